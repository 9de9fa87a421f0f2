"""The foes' victory check, and what they do when the police come (6.8)."""

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.fight import roster
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.events import Rolled, Throw
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.party import theft
from newsies_solo.rules.checks import bonus_of, judge
from newsies_solo.rules.combat import Losses, Nerve, nerve_after, victory_check_due
from newsies_solo.rules.dice import THREE_DICE
from newsies_solo.rules.monsters import FEARLESS
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.language.grammar import Subject


def _losses(field: Battlefield, blows: list[Blow], *, foes: bool) -> Losses:
    bruises = injuries = 0
    for blow in blows:
        role = field.by_id[blow.victim.id].stance.role if blow.victim.id in field.by_id else None
        if role is not Role.STRAY and (role is Role.FOE) == foes:
            after = blow.wound.applied(blow.before, field.context.state.clock, blow.favor)
            injuries += after.injury > blow.before.injury
            bruises += (
                after.bruises + after.toy_bruises > blow.before.bruises + blow.before.toy_bruises
            )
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
    who = context.subject(wavering[0].person) if len(wavering) == 1 else Subject("the other side")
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


def police_arrive(field: Battlefield, constables: int, key: str) -> None:
    """Those who are down are taken, and each constable races one more: thieves first."""
    context, foes = field.context, field.of_role(Role.FOE)
    staying = [foe for foe in foes if foe.stance.relentless and foe.standing]
    bolting = [foe for foe in foes if foe not in staying]
    catchable = [foe for foe in bolting if not (foe.stance.slippery or foe.person.sheet.flies)]
    caught = [foe for foe in catchable if not foe.standing]
    thieves = {stolen.thief for stolen in context.state.thefts}
    racing = sorted((f for f in catchable if f.standing), key=lambda f: f.stance.id not in thieves)
    for foe in racing[: 0 if staying else constables]:
        if _loses_the_race(field, foe, f"{key}/{foe.stance.id}"):
            caught.append(foe)
    if escaped := [foe for foe in bolting if foe not in caught]:
        context.note(FightIncident.BOLTED, [foe.person for foe in escaped])
    for foe in escaped:
        roster.withdraw(field, foe)
    roster.arrest(field, caught)
    if staying:
        context.note(FightIncident.STOOD_GROUND, [foe.person for foe in staying])
        for constable in roster.enlist_constables(field, constables):
            constable.stance.at = staying[0].stance.at + 1


def _loses_the_race(field: Battlefield, foe: Combatant, key: str) -> bool:
    context = field.context
    constable = roster.a_constable(context.world)
    theirs = rolling.unseen_throw(context, foe.person, Skill.RUNNING, f"{key}/runs")
    ours = rolling.unseen_throw(context, constable, Skill.RUNNING, f"{key}/chased")
    goal = rolling.against(theirs, bonus_of(ours.modifiers))
    outcome = goal.judge(ours.roll.tally)
    context.tell(Rolled(ours, None, outcome, theirs, tied=goal.ties(ours.roll.tally)))
    return outcome.passed
