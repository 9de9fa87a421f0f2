"""The fourth step of a turn: everybody moves (6.5).

Whoever comes within reach of their target at any moment of it is engaged, and has their blow.
"""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import flight, gait
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules import chase

_CLOSE_WORK = (Intent.STRIKE, Intent.GRAB, Intent.STRIP, Intent.PULL, Intent.SHIELD)


def closes_in(one: Combatant) -> bool:
    moves = one.act in _CLOSE_WORK or (one.act is Intent.SHOOT and one.stance.role is Role.FOE)
    return moves and one.free and not one.stuck


def strays_after(field: Battlefield, runners: list[Combatant]) -> list[Combatant]:
    return [one for one in field.of_role(Role.STRAY) if one.target in runners and closes_in(one)]


def move(field: Battlefield, order: list[Combatant]) -> Procedure[bool]:
    """Whether anybody ran, and is now safe or out of reach."""
    runners, chasers = flight.runners(field), []
    if runners:
        yield from flight.flee(field, runners)
    for one in order:
        one.engaged = one.target is not None and one.reaches(one.target)
    if runners and field.to_safety(runners) == 0:
        return True
    strays = strays_after(field, runners)
    if runners and (chasers := flight.pursuers(field)):
        yield from flight.give_chase(field, chasers, runners)
    yield from _close_in(field, [one for one in _moving_order(field, order) if one not in chasers])
    caught = any(one.reaches(runner) for one in chasers + strays for runner in runners)
    return bool(runners) and not caught


def _moving_order(field: Battlefield, order: list[Combatant]) -> list[Combatant]:
    """A hero who means to hit somebody sees where they go, and is the next to move."""
    hero = field.hero
    if hero.act is not Intent.STRIKE:
        return order
    return sorted(order, key=lambda one: (one is not hero.target, one is not hero))


def _close_in(field: Battlefield, order: list[Combatant]) -> Procedure[None]:
    staying, closing = [], []
    for one in order:
        if not (one.target and closes_in(one)):
            continue
        if one.engaged:
            staying.append(one)
        else:
            yield from _approach(field, one, one.target)
            closing.append(one)
    for one in staying:
        if one.target:
            one.go_to(gait.destination(one, one.target.stance.at, one.pace))
    short = [one for one in closing if one.act in _CLOSE_WORK and not one.engaged]
    if others := [one.person for one in short if one is not field.hero]:
        field.context.note(FightIncident.CLOSED_IN, others)


def _approach(field: Battlefield, one: Combatant, target: Combatant) -> Procedure[None]:
    goal = target.stance.at
    if (yards := gait.yards_without_a_roll(one, target, goal)) is not None:
        one.go_to(gait.destination(one, goal, yards))
        return
    result = yield from gait.hurry(field, one)
    one.go_to(gait.destination(one, goal, chase.yards_run(one.pace, result.rolled.outcome)))
    if not result.told:
        field.context.tell(result.rolled)
    yield from gait.stumble(field, one, result, [one])
