"""The foes' victory check: whether they have the nerve to go on (6.8)."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.fight import roster
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.events import Rolled, Throw
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.party import theft
from newsies_solo.rules.checks import judge
from newsies_solo.rules.combat import Losses, Nerve, nerve_after, victory_check_due
from newsies_solo.rules.dice import THREE_DICE
from newsies_solo.rules.monsters import FEARLESS
from newsies_solo.scenario.language.grammar import Subject

_THE_OTHER_SIDE = Subject("the other side", foe=True)


def _losses(field: Battlefield, blows: list[Blow], *, foes: bool) -> Losses:
    bruises = injuries = 0
    for blow in blows:
        role = field.by_id[blow.victim.id].stance.role if blow.victim.id in field.by_id else None
        if role is not Role.STRAY and (role is Role.FOE) == foes:
            after = blow.wound.applied(blow.before, field.context.state.clock, blow.favor)
            if after.injury > blow.before.injury:
                injuries += 1
            if after.bruises + after.toy_bruises > blow.before.bruises + blow.before.toy_bruises:
                bruises += 1
    return Losses(bruises, injuries)


def check_for_victory(field: Battlefield) -> None:
    """The sixth step of a turn. Foes are hopeless once more of them are beaten than stand."""
    beaten = sum(
        one.person.condition.down or one.person.gone
        for one in field.everyone
        if one.stance.role is Role.FOE and not one.standing
    )
    if victory_check_due(
        _losses(field, field.blows, foes=True),
        _losses(field, field.blows, foes=False),
        foes_surprised=field.fight.surprised is Role.FOE,
        serious=field.fight.serious,
        hopeless=beaten > len(field.foes),
    ):
        try_their_nerve(field, 0, field.key(None, "nerve"))


def _can_lose_heart(foe: Combatant) -> bool:
    return not foe.stance.relentless and foe.person.sheet.nature not in FEARLESS


def try_their_nerve(field: Battlefield, harder: int, key: str) -> None:
    context = field.context
    wavering = [foe for foe in field.foes if _can_lose_heart(foe)]
    if not wavering:
        return
    who = context.subject(wavering[0].person) if len(wavering) == 1 else _THE_OTHER_SIDE
    roll, tn = context.roll(THREE_DICE, key), field.spec.nerve + harder
    outcome = judge(roll.tally, tn)
    context.tell(Rolled(Throw(who, "Nerve", roll), tn, outcome))
    nerve, people = nerve_after(outcome), [foe.person for foe in wavering]
    if nerve is Nerve.HOLDS:
        context.note(FightIncident.NERVE_HELD, people)
    elif nerve is Nerve.BREAKS:
        context.note(FightIncident.NERVE_BROKE, people)
        wavering = [foe for foe in field.of_role(Role.FOE) if _can_lose_heart(foe)]
    else:
        context.note(FightIncident.ROUTED, people)
        theft.recover(context, [person.id for person in people])
    for foe in wavering if nerve is not Nerve.HOLDS else ():
        roster.withdraw(field, foe)
