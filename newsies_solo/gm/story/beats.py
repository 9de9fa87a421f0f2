"""Runs a beat, in the order that the scenario format promises."""

from datetime import datetime, timedelta

from newsies_solo.gm.checks import checks
from newsies_solo.gm.checks.approach import choose_plan
from newsies_solo.gm.checks.one_die import settle_on_one_die
from newsies_solo.gm.checks.plans import Plan
from newsies_solo.gm.city import justice
from newsies_solo.gm.city.encounters import by_chance
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import clock
from newsies_solo.gm.fight import effects as fight_effects
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.mystery import battles, casebook, searching
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.gm.story import effects
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.beats import FIGHT_KEYS, Beat


def run_beat(
    context: Context, beat: Beat, path: str, plan: Plan | None = None
) -> Procedure[Move | None]:
    """`path` names the beat within its scenario. `plan` is how the player chose to try it."""
    yield from open_beat(context, beat, path, plan)
    return (yield from resolve(context, beat, path, plan))


def open_beat(context: Context, beat: Beat, path: str, plan: Plan | None = None) -> Procedure[None]:
    """Text, time and effects."""
    context.allowance.run_a_beat()
    free_until = None if context.state.fight else context.state.free_until
    if free_until and _when_it_ends(context, beat, plan) > free_until:
        raise clock.OutOfTime
    effects.set_the_stage(context, beat)
    context.narrate(beat.text)
    if beat.minutes or beat.until:
        yield from clock.pass_time(context, _when_it_ends(context, beat, plan))
    effects.apply(context, beat, path)
    if beat.accident or beat.blow or beat.poison:
        yield from effects.inflict(context, beat, path)
    for culprit in effects.people(context, beat.to) if beat.crime else ():
        if culprit.is_player:
            yield from justice.judge(context, culprit, Grade(beat.crime or ""))
    if beat.ponder:
        yield from casebook.ponder(context, beat.ponder)
        casebook.verify(context, beat)
    if context.state.fight:
        if not FIGHT_KEYS.isdisjoint(beat.keys):
            fight_effects.apply(context, beat, path)
    elif beat.part or beat.only or beat.regroup or beat.make:
        settle_lead(context)
    for number, further in enumerate(beat.also):
        if context.holds(further.when):
            yield from run_beat(context, further, f"{path}.also.{number}")


def _when_it_ends(context: Context, beat: Beat, plan: Plan | None) -> datetime:
    minutes = plan.terms.tempo.minutes(beat.minutes) if plan else beat.minutes
    end = (context.state.waiting_until or context.state.clock) + timedelta(minutes=minutes)
    if beat.until is None:
        return end
    if isinstance(beat.until, datetime):
        return max(end, context.dated(beat.until))
    return max(end, clock.next_meant(end, beat.until))


def resolve(
    context: Context, beat: Beat, path: str, plan: Plan | None = None
) -> Procedure[Move | None]:
    """The check and its outcome, the branches, and where the story goes."""
    move = None
    if beat.rolls:
        verdict = yield from _roll(context, beat, path, plan)
        name, outcome = beat.outcome(verdict.outcome, tied=verdict.tied)
        if outcome and context.holds(outcome.when):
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


def _roll(context: Context, beat: Beat, path: str, plan: Plan | None) -> Procedure[checks.Verdict]:
    """A check that nobody can attempt is failed."""
    if beat.one_die:
        return checks.Verdict((yield from settle_on_one_die(context, beat.one_die, path)))
    if beat.search:
        return checks.Verdict((yield from searching.make_search(context, beat.search, path)))
    if beat.wills:
        return checks.Verdict((yield from battles.battle(context, beat.wills, path)))
    if plan is None and beat.check:
        plan = yield from choose_plan(context, beat, beat.check, path, chosen=False)
        if plan:
            checks.pay_for(context, plan)
    if plan is None:
        return checks.Verdict(Outcome.FAILURE)
    return (yield from checks.roll_plan(context, plan, path))
