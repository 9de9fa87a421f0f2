"""The fourth step of a turn: closing in, running away and giving chase (6.5)."""

from newsies_solo.gm import harm, rolling
from newsies_solo.gm.events import Ran, Rolled, Throw
from newsies_solo.gm.fight.field import Act, Combatant, Field
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.fight.state import Role
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules import chase
from newsies_solo.rules.checks import Outcome, Target, bonus_of, judge
from newsies_solo.rules.odds import Hand, Odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weapons import Accident

_CLOSE_WORK = (Act.STRIKE, Act.GRAB, Act.STRIP, Act.PULL, Act.SHIELD)


def able_to_flee(field: Field) -> list[Combatant]:
    """Those who can move, and the helpless whom they are near enough to carry."""
    carriers = [child for child in field.children if child.mobile]
    return [
        one
        for one in field.party
        if one.mobile
        or (
            not (one.stance.held_by or one.person.able)
            and any(child.can_walk_to(one) for child in carriers)
        )
    ]


def _pursuers(field: Field) -> list[Combatant]:
    return [foe for foe in field.foes if foe.free and not (foe.captive or foe.surprised)]


def _hand(one: Combatant) -> Hand:
    pool, bonus = one.person.hand(Skill.RUNNING)
    return (one.person.sheet.flying if one.person.sheet.flies else pool), bonus


def _must_walk(runners: list[Combatant]) -> bool:
    return any(one.person.condition.down for one in runners)


def escape_odds(field: Field, runners: list[Combatant]) -> Odds:
    """The odds of ending this turn safe, or out of everybody's reach."""
    walking, rear = _must_walk(runners), max(one.stance.at for one in runners)
    return chase.escape_odds(
        tuple(
            [
                chase.Runner(one.person.sheet.pace, None if walking else _hand(one))
                for one in runners
            ]
        ),
        tuple(
            [
                chase.Runner(foe.person.sheet.pace, _hand(foe), foe.stance.at - rear)
                for foe in _pursuers(field)
            ]
        ),
        field.to_safety(runners),
    )


def move(field: Field, order: list[Combatant]) -> Procedure[None]:
    runners = [one for one in field.party if one.act is Act.RUN and not one.stance.held_by]
    chasers = []
    if any(one.mobile for one in runners):
        yield from _flee(field, runners)
        if field.to_safety(runners) == 0:
            return
        chasers = [foe for foe in _pursuers(field) if not foe.stuck and foe.act is not Act.STRIP]
        if field.escort_alone:
            chasers = [foe for foe in chasers if foe.target is field.escort]
        yield from _give_chase(field, chasers, runners)
    closing = []
    for one in order:
        target = one.target
        moves = one.act in _CLOSE_WORK or (one.act is Act.SHOOT and one.stance.role is Role.FOE)
        if target and moves and one.free and not one.stuck and one not in chasers:
            yield from _close_in(field, one, target)
            if one.act in _CLOSE_WORK and not one.reaches(target):
                closing.append(one.person)
    if closing:
        field.play.note(FightIncident.CLOSED_IN, closing)


def _run(field: Field, one: Combatant) -> Procedure[rolling.Result]:
    play, person, key = field.play, one.person, field.key(one, "running")
    modifiers = person.modifiers(Skill.RUNNING)
    if person.sheet.flies:
        roll = play.roll(person.sheet.flying, key)
        outcome = judge(roll.tally, chase.RUNNING_TN, bonus_of(modifiers))
        flight = Throw(play.subject(person), "Flying", roll, modifiers)
        return rolling.Result(Rolled(flight, chase.RUNNING_TN, outcome))
    goal = Target(chase.RUNNING_TN, bonus_of(modifiers))
    return (
        yield from rolling.attempt(play, rolling.Task(person, Skill.RUNNING, modifiers, goal, key))
    )


def _stumble(field: Field, one: Combatant, result: rolling.Result) -> Procedure[None]:
    play = field.play
    rolling.conclude(play, one.person, result, tell=False)
    if result.rolled.outcome is Outcome.FUMBLE:
        play.note(FightIncident.FELL, one.person)
        stats, key = Accident.RUNNING_FALL.stats(), field.key(one, "fall")
        fall = harm.strike(
            play, one.person, stats, key, source="the fall", merciful=True, attack=False
        )
        field.record((yield from fall))


def _dash(
    field: Field, group: list[Combatant], *, walking: bool = False
) -> Procedure[list[tuple[Combatant, int, rolling.Result | None]]]:
    strides: list[tuple[Combatant, int, rolling.Result | None]] = []
    for one in group:
        result = None if walking else (yield from _run(field, one))
        pace = one.person.sheet.pace
        strides.append(
            (one, chase.yards_run(pace, result.rolled.outcome) if result else pace, result)
        )
    return strides


def _tell(
    field: Field,
    strides: list[tuple[Combatant, int, rolling.Result | None]],
    *,
    fleeing: bool,
    gap: int,
) -> Procedure[None]:
    runners = [
        (field.play.subject(one.person), yards, result.rolled if result else None)
        for one, yards, result in strides
    ]
    field.play.tell(Ran(tuple(runners), fleeing, gap))
    for one, _, result in strides:
        if result:
            yield from _stumble(field, one, result)


def _flee(field: Field, runners: list[Combatant]) -> Procedure[None]:
    """A pack that stays together moves with its slowest, and walks if one of it is down."""
    strides = yield from _dash(field, runners, walking=_must_walk(runners))
    yards = min(yards for _, yards, _ in strides)
    for one in runners:
        field.retreat(one, yards)
    field.got_away = True
    on_foot = [stride for stride in strides if stride[0].person.able]
    yield from _tell(field, on_foot, fleeing=True, gap=field.gap(runners))


def _give_chase(
    field: Field, chasers: list[Combatant], runners: list[Combatant]
) -> Procedure[None]:
    if not chasers:
        return
    strides = yield from _dash(field, chasers)
    rear = max(runners, key=lambda one: one.stance.at)
    for foe, yards, _ in strides:
        _step_toward(foe, foe.target or rear, yards)
    gap = min(foe.yards_to(one) for foe in chasers for one in runners)
    yield from _tell(field, strides, fleeing=False, gap=gap)


def _close_in(field: Field, one: Combatant, target: Combatant) -> Procedure[None]:
    """An ambusher chooses how close to be (6.2.2). Somebody with a missile only walks."""
    if target.surprised and one.act in _CLOSE_WORK:
        _step_toward(one, target, one.yards_to(target))
    elif one.can_walk_to(target) or one.act is Act.SHOOT:
        _step_toward(one, target, one.person.sheet.pace)
    else:
        result = yield from _run(field, one)
        _step_toward(one, target, chase.yards_run(one.person.sheet.pace, result.rolled.outcome))
        if not result.told:
            field.play.tell(result.rolled)
        yield from _stumble(field, one, result)


def _step_toward(one: Combatant, target: Combatant, yards: int) -> None:
    step = min(yards, max(0, one.yards_to(target) - 1))
    one.stance.at += step if target.stance.at > one.stance.at else -step
