"""Who may spoil the hero's order, and who waits until it has been tried.

Each child whom the order needs has at most one assailant, who acts in the book's sequence and is
counted in the odds. Any other attack on those concerned comes just after the hero's go.
"""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import flight, holds, movement

_ATTACKS = (Intent.SHOOT, Intent.STRIKE, Intent.GRAB)


def _concerned(field: Battlefield) -> tuple[list[Combatant], list[Combatant]]:
    """Those who carry out the hero's order, and those whom they are up against."""
    hero, target = field.hero, field.hero.target
    if hero.act is Intent.RUN:
        runners = flight.runners(field)
        return runners, flight.pursuers(field) + movement.strays_after(field, runners)
    if target is None:
        return [], []
    if hero.act is Intent.PULL and target.holder:
        return holds.team_of(field, target), [target.holder]
    if hero.act is Intent.BLOCK:
        return holds.blockers_of(field, target), [target]
    return ([hero], [target]) if hero.act in _ATTACKS else ([], [])


def assailant(field: Battlefield, victim: Combatant) -> Combatant | None:
    for one in field.everyone:
        if one.target is victim and one.act in _ATTACKS:
            return one
    return None


def threats(field: Battlefield) -> list[tuple[Combatant, Combatant]]:
    """The assailants who may act before the order is tried, each with their victim."""
    return [
        (one, child)
        for child in _concerned(field)[0]
        if (one := assailant(field, child))
        and (one.act is Intent.SHOOT or field.hero.act is Intent.STRIKE)
    ]


def waiting(field: Battlefield) -> list[Combatant]:
    ours, theirs = _concerned(field)
    counted = [one for child in ours if (one := assailant(field, child))]
    spared = {*ours, *theirs, *counted}
    return [
        one
        for one in field.everyone
        if one.act in _ATTACKS and one.target in spared and one not in (field.hero, *counted)
    ]
