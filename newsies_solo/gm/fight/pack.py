"""What the children do: the hero's order, and the friends' standing order."""

from newsies_solo.gm.fight import attacks, flight
from newsies_solo.gm.fight.field import Act, Combatant, Field
from newsies_solo.gm.fight.state import Role, Standing


def attack(field: Field, child: Combatant, act: Act, foe: Combatant) -> None:
    edge = attacks.edge_over(field, child, foe) if act is Act.STRIKE else ()
    child.intend(act, foe, edge, unseen=attacks.is_off_guard(foe, child))


def best_target(field: Field, child: Combatant, act: Act) -> Combatant | None:
    """Whoever is holding somebody; failing that, the one whom it is easiest to hit."""
    foes = field.foes
    if act is Act.SHOOT:
        foes = [foe for foe in foes if attacks.missile_of(field, child, foe)]
    if len(foes) < 2:
        return foes[0] if foes else None
    holders = [foe for foe in foes if foe.captive]
    return min(
        holders or foes,
        key=lambda foe: (
            act is Act.STRIKE and not child.can_walk_to(foe),
            not (foe.captive and foe.captive is field.escort),
            not attacks.is_off_guard(foe, child),
            -foe.person.condition.bruises - foe.person.condition.toy_bruises,
            child.yards_to(foe),
        ),
    )


def captives(field: Field) -> list[Combatant]:
    """Those of the party who are held, the escort first."""
    return [one for one in reversed(field.party) if one.stance.held_by]


def may_shield(field: Field, child: Combatant) -> bool:
    escort = field.escort
    return bool(
        escort and escort.present and not escort.stance.held_by and child.can_walk_to(escort)
    )


def shield(field: Field, child: Combatant) -> None:
    if escort := field.escort:
        child.intend(Act.SHIELD, escort)
        child.stance.at = escort.stance.at


def _unoccupied(field: Field) -> list[Combatant]:
    """The children who have nothing else to do this turn, and so follow the standing order."""
    if field.fight.standing is Standing.KEEP_CLEAR or field.fight.surprised is Role.CHILD:
        return []
    return [child for child in field.children if child.act is Act.WAIT and child.free]


def look_after_friends(field: Field) -> None:
    held, guarding = captives(field), field.fight.standing is Standing.GUARD
    for child in _unoccupied(field) if held or guarding else ():
        if held:
            child.intend(Act.PULL, held[0])
        elif may_shield(field, child) and all(one.act is not Act.SHIELD for one in field.children):
            shield(field, child)


def pick_targets(field: Field) -> None:
    for child in _unoccupied(field):
        pelts = field.fight.standing is not Standing.FIGHT and has_a_missile(field, child)
        act = Act.SHOOT if pelts else Act.STRIKE
        if foe := best_target(field, child, act):
            attack(field, child, act, foe)


def has_a_missile(field: Field, child: Combatant) -> bool:
    return any(attacks.missile_of(field, child, foe) for foe in field.foes)


def run(field: Field) -> None:
    runners = flight.able_to_flee(field)
    for one in runners:
        one.intend(Act.RUN)
    field.leaving_escort = field.escort is not None and field.escort not in runners


def blockades(field: Field) -> list[tuple[Combatant, Combatant]]:
    """Each free child, and the foe whose way they would get in: the escort's pursuers first."""
    foes = [foe for foe in field.foes if foe.free and not foe.captive]
    foes.sort(key=lambda foe: not foe.stance.after_escort)
    foes = [foe for foe in foes if foe.stance.after_escort] or foes
    children = [child for child in field.children if child.free]
    return [(child, foes[place % len(foes)]) for place, child in enumerate(children) if foes]


def cover(field: Field) -> None:
    if field.escort:
        field.escort.intend(Act.RUN)
        field.escort_alone = True
    for child, foe in blockades(field):
        child.intend(Act.BLOCK, foe)
