"""How far somebody gets in a turn, on foot or otherwise, and what a fumble does to them (6.5)."""

from newsies_solo.gm.checks import rolling, tasks
from newsies_solo.gm.checks.tasks import Result
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.health import harm
from newsies_solo.gm.model.events import Rolled, Throw
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules import chase, monsters
from newsies_solo.rules.checks import Outcome, bonus_of, judge
from newsies_solo.rules.combat import REACH
from newsies_solo.rules.harm import GRAVE_STAND_TN, GRAVE_WALK_TN
from newsies_solo.rules.odds import Hand
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.weapons import Accident

_MISHAPS = {
    None: FightIncident.FLOUNDERED,
    Accident.RUNNING_FALL: FightIncident.FELL,
    Accident.BICYCLE_FALL: FightIncident.THROWN,
    Accident.CARRIAGE: FightIncident.CRASHED,
}


def hand(one: Combatant) -> Hand:
    """What they roll to go faster."""
    pool, bonus = one.person.hand(one.going.skill)
    return (one.person.sheet.flying if one.person.sheet.flies else pool), bonus


def destination(one: Combatant, goal: int, yards: int) -> int:
    """Where so many yards toward the goal leave them: at most a yard short of it."""
    start = one.stance.at
    step = min(yards, max(0, abs(goal - start) - 1))
    end = start + step if goal > start else start - step
    if tether := monsters.TETHER.get(one.person.sheet.nature):
        return max(min(start, -tether), min(end, max(start, tether)))
    return end


def yards_without_a_roll(one: Combatant, target: Combatant, goal: int) -> int | None:
    """None if they must hurry. An ambusher chooses how close to be (6.2.2); a shooter walks."""
    yards = abs(goal - one.stance.at)
    if one.act is Intent.SHOOT:
        return one.pace
    return yards if target.surprised or yards < REACH + one.pace else None


def hurry(field: Battlefield, one: Combatant) -> Procedure[Result]:
    context, person, key, skill = (
        field.context,
        one.person,
        field.key(one, "running"),
        one.going.skill,
    )
    if person.sheet.flies:
        modifiers, roll = person.modifiers(skill), context.roll(person.sheet.flying, key)
        outcome = judge(roll.tally, chase.RUNNING_TN, bonus_of(modifiers))
        flight = Throw(context.subject(person), "Flying", roll, modifiers)
        return Result(Rolled(flight, chase.RUNNING_TN, outcome))
    task = tasks.against_a_number(person, skill, chase.RUNNING_TN, key)
    return (yield from rolling.attempt(context, task))


def stumble(
    field: Battlefield, one: Combatant, result: Result, riders: list[Combatant]
) -> Procedure[None]:
    """Winds up a roll to hurry. A fumble's mishap befalls all the `riders`."""
    context, accident = field.context, one.going.mishap
    rolling.conclude(context, one.person, result, tell=False)
    if result.rolled.outcome is not Outcome.FUMBLE:
        return
    context.note(_MISHAPS[accident], [rider.person for rider in riders])
    if accident is None:
        return
    source = "the crash" if accident is Accident.CARRIAGE else "the fall"
    for rider in riders:
        stats, key = accident.stats(), field.key(rider, "fall")
        fall = harm.strike(
            context, rider.person, stats, key, source=source, merciful=True, attack=False
        )
        field.record((yield from fall))


def stagger(field: Battlefield, one: Combatant) -> Procedure[int]:
    """The yards made by one who is Grave: a roll to get up, and one for each pace (6.7.2)."""
    context, person = field.context, one.person

    def manages(tn: int, purpose: str) -> Procedure[bool]:
        task = tasks.against_a_number(person, Attribute.HEALTH, tn, field.key(one, purpose))
        return (yield from rolling.check(context, task)).outcome.passed

    if not one.stance.upright:
        one.stance.upright = yield from manages(GRAVE_STAND_TN, "standing")
        context.note(
            FightIncident.GOT_UP if one.stance.upright else FightIncident.CANNOT_RISE, person
        )
    if not one.stance.upright:
        return 0
    if (yield from manages(GRAVE_WALK_TN, "walking")):
        return one.pace
    context.note(FightIncident.CANNOT_WALK, person)
    return 0
