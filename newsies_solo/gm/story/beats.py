"""Runs a beat, in the order that the scenario format promises."""

from datetime import datetime, timedelta

from newsies_solo.gm.checks import checks
from newsies_solo.gm.checks.figures import as_it_came_out
from newsies_solo.gm.checks.plans import Plan
from newsies_solo.gm.city.encounters import by_chance
from newsies_solo.gm.context import free_time, sums
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import clock
from newsies_solo.gm.knacks import rolling as knacks
from newsies_solo.gm.knacks.plans import KnackPlan
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.party import purse
from newsies_solo.gm.story import inputs
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.beats import Beat

Way = Plan | KnackPlan
"""How the player has chosen to try a roll."""


def run_beat(
    context: Context, beat: Beat, path: str, plan: Way | None = None
) -> Procedure[Move | None]:
    """`path` names the beat within its scenario. `plan` is how the player chose to try it."""
    yield from open_beat(context, beat, path, plan)
    return (yield from resolve(context, beat, path, plan))


def open_beat(context: Context, beat: Beat, path: str, plan: Way | None = None) -> Procedure[None]:
    """Text, time, any question, and effects."""
    context.allowance.run_a_beat()
    context.deadlines_today = None
    free_until = None if context.state.fight else context.state.free_until
    minutes = (yield from _minutes(context, beat, path, plan)) if beat.minutes else 0
    if free_until and _when_it_ends(context, beat, minutes) > free_until:
        raise free_time.OutOfTime
    before, after = context.wiring.effects.of(beat)
    for effect in before:
        yield from effect.run(context, beat, path) or ()
    if beat.text:
        context.narrate(beat.text)
    if beat.minutes or beat.until:
        yield from clock.pass_time(context, _when_it_ends(context, beat, minutes))
    if beat.input:
        yield from inputs.ask(context, beat.input, beat.to)
    for effect in after:
        yield from effect.run(context, beat, path) or ()
    for number, further in enumerate(beat.also):
        if context.holds(further.when):
            yield from run_beat(context, further, f"{path}.also.{number}")


def _minutes(context: Context, beat: Beat, path: str, plan: Way | None) -> Procedure[int]:
    occasion = sums.Occasion(f"{path}.minutes", "minutes")
    minutes = yield from sums.amount(context, beat.minutes, occasion, limits.MINUTES)
    return plan.terms.tempo.minutes(minutes) if isinstance(plan, Plan) else minutes


def _when_it_ends(context: Context, beat: Beat, minutes: int) -> datetime:
    end = (context.state.waiting_until or context.state.clock) + timedelta(minutes=minutes)
    if beat.until is None:
        return end
    if isinstance(beat.until, datetime):
        return max(end, context.dated(beat.until))
    return max(end, clock.next_meant(end, beat.until))


def resolve(
    context: Context, beat: Beat, path: str, plan: Way | None = None
) -> Procedure[Move | None]:
    """The check and its outcome, the branches, and where the story goes."""
    move = None
    if beat.rolls:
        verdict = yield from _roll(context, beat, beat.rolls, path, plan)
        context.progress.last_roll = as_it_came_out(verdict)
        move = yield from _reckon(context, beat, verdict, path)
        name, outcome = beat.outcome(verdict.outcome, tied=verdict.tied)
        if move is None and outcome and context.holds(outcome.when):
            move = yield from run_beat(context, outcome, f"{path}.{name}")
    if move is None:
        for number, branch in enumerate(beat.branches):
            if context.holds(branch.when):
                move = yield from run_beat(context, branch, f"{path}.branches.{number}")
                break
    if move and move.leaves:
        return move
    call = move.call if move else by_chance(context, beat.chance) if beat.chance else beat.call
    if not (beat.jumps or call):
        return None
    return Move(call=call, goto=beat.goto, back=beat.back, end=beat.end)


def _reckon(context: Context, beat: Beat, verdict: Verdict, path: str) -> Procedure[Move | None]:
    """The price of a near miss, or the stakes of a lost gamble."""
    if verdict.near_miss is not None:
        price = beat.near_miss[verdict.near_miss]
        if cents := sums.foreseen(context, price.cost):
            purse.spend(context, context.children, cents, purse.occasion(context))
        return (yield from run_beat(context, price, f"{path}.near_miss.{verdict.near_miss}"))
    if verdict.gambled_away and (lost := beat.lost_gamble) and context.holds(lost.when):
        return (yield from run_beat(context, lost, f"{path}.lost_gamble"))
    return None


def _roll(
    context: Context, beat: Beat, kind: str, path: str, plan: Way | None
) -> Procedure[Verdict]:
    if plan and beat.knack:
        return knacks.roll_plan(context, beat, beat.knack, plan, path)
    if isinstance(plan, Plan):
        return checks.roll_plan(context, beat, plan, path)
    return context.wiring.rolls[kind].resolve(context, beat, getattr(beat, kind), path)
