"""Runs a beat, in the order that the scenario format promises."""

from datetime import datetime, timedelta

from newsies_solo.gm import checks, clock, effects
from newsies_solo.gm.approach import choose_plan
from newsies_solo.gm.case import battles, casebook, searching
from newsies_solo.gm.city import justice
from newsies_solo.gm.city.encounters import by_chance
from newsies_solo.gm.fight import effects as fight_effects
from newsies_solo.gm.lead import settle_lead
from newsies_solo.gm.one_die import settle_on_one_die
from newsies_solo.gm.plans import Plan
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.gm.state import Move
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.beats import FIGHT_KEYS, Beat


def run_beat(play: Play, beat: Beat, path: str, plan: Plan | None = None) -> Procedure[Move | None]:
    """`path` names the beat within its scenario. `plan` is how the player chose to try it."""
    yield from open_beat(play, beat, path, plan)
    return (yield from resolve(play, beat, path, plan))


def open_beat(play: Play, beat: Beat, path: str, plan: Plan | None = None) -> Procedure[None]:
    """Text, time and effects."""
    play.allowance.run_a_beat()
    free_until = None if play.state.fight else play.state.free_until
    if free_until and _when_it_ends(play, beat, plan) > free_until:
        raise clock.OutOfTime
    effects.set_the_stage(play, beat)
    play.narrate(beat.text)
    if beat.minutes or beat.until:
        yield from clock.pass_time(play, _when_it_ends(play, beat, plan))
    effects.apply(play, beat, path)
    if beat.accident or beat.blow or beat.poison:
        yield from effects.inflict(play, beat, path)
    for culprit in effects.people(play, beat.to) if beat.crime else ():
        if culprit.is_player:
            yield from justice.judge(play, culprit, Grade(beat.crime or ""))
    if beat.ponder:
        yield from casebook.ponder(play, beat.ponder)
        casebook.verify(play, beat)
    if play.state.fight:
        if not FIGHT_KEYS.isdisjoint(beat.keys):
            fight_effects.apply(play, beat, path)
    elif beat.part or beat.only or beat.regroup or beat.make:
        settle_lead(play)
    for number, further in enumerate(beat.also):
        if play.holds(further.when):
            yield from run_beat(play, further, f"{path}.also.{number}")


def _when_it_ends(play: Play, beat: Beat, plan: Plan | None) -> datetime:
    minutes = plan.terms.tempo.minutes(beat.minutes) if plan else beat.minutes
    end = (play.state.waiting_until or play.state.clock) + timedelta(minutes=minutes)
    if beat.until is None:
        return end
    if isinstance(beat.until, datetime):
        return max(end, play.dated(beat.until))
    return max(end, clock.next_meant(end, beat.until))


def resolve(play: Play, beat: Beat, path: str, plan: Plan | None = None) -> Procedure[Move | None]:
    """The check and its outcome, the branches, and where the story goes."""
    move = None
    if beat.rolls:
        verdict = yield from _roll(play, beat, path, plan)
        name, outcome = beat.outcome(verdict.outcome, tied=verdict.tied)
        if outcome and play.holds(outcome.when):
            move = yield from run_beat(play, outcome, f"{path}.{name}")
    if move is None:
        for number, branch in enumerate(beat.branches):
            if play.holds(branch.when):
                move = yield from run_beat(play, branch, f"{path}.branches.{number}")
                break
    if move and move.leaves:
        return move
    call = move.call if move else by_chance(play, beat.chance) if beat.chance else beat.call
    if not (beat.jumps or call):
        return None
    return Move(call=call, goto=beat.goto, back=beat.back, end=beat.end)


def _roll(play: Play, beat: Beat, path: str, plan: Plan | None) -> Procedure[checks.Verdict]:
    """A check that nobody can attempt is failed."""
    if beat.one_die:
        return checks.Verdict((yield from settle_on_one_die(play, beat.one_die, path)))
    if beat.search:
        return checks.Verdict((yield from searching.make_search(play, beat.search, path)))
    if beat.wills:
        return checks.Verdict((yield from battles.battle(play, beat.wills, path)))
    if plan is None and beat.check:
        plan = yield from choose_plan(play, beat, beat.check, path, chosen=False)
        if plan:
            checks.pay_for(play, plan)
    if plan is None:
        return checks.Verdict(Outcome.FAILURE)
    return (yield from checks.roll_plan(play, plan, path))
