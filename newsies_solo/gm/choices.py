"""A scenario's choices and stunts: how they are offered, and what picking one does."""

from typing import NamedTuple

from newsies_solo.gm import checks, chits, clock, plans, purse, selling
from newsies_solo.gm.beats import run_beat
from newsies_solo.gm.case import battles, searching
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.promises import RollPromise, Settled
from newsies_solo.gm.prompts import Option, Procedure, Trial
from newsies_solo.gm.state import Move
from newsies_solo.gm.trials import with_plan
from newsies_solo.rules import one_die
from newsies_solo.rules.chits import SULK_MINUTES, Gloom
from newsies_solo.scenario.activities import Selling
from newsies_solo.scenario.beats import Beat, Check, Choice

_WORDS = {"id", "label", "when", "once", "needs", "closed", "risk", "text", "goal", "ask"}
_LEADS_STRAIGHT_ON = _WORDS | {"goto", "call", "back", "end", "branches"}
_SELLS_AT_ONCE = _LEADS_STRAIGHT_ON | {"sell", "chance", "choices"}


class Picked(NamedTuple):
    """`busy` holds those who took part; nobody, if the player drew back."""

    busy: tuple[Person, ...] = ()
    move: Move | None = None


def _price(play: Play, choice: Choice) -> int:
    return choice.cost + (choice.cost_each * len(play.party) if choice.cost_each else 0)


def offer(play: Play, choice: Choice, path: str) -> Option | None:
    """None for a choice that is hidden."""
    if (choice.once and path in play.progress.chosen) or not play.holds(choice.when):
        return None
    words, cents = play.line(choice.label), _price(play, choice)
    why_not = "" if play.holds(choice.needs) else play.line(choice.closed) or "not now"
    if cents and not why_not:
        why_not = purse.short_of(cents, play.children)
    if why_not:
        return Option(path, words, cents=cents, why_not=why_not)
    risk = play.line(choice.risk)
    option = Option(path, words, cents=cents, minutes=choice.minutes, risk=risk)
    if sale := _sale_begun_by(play, choice):
        return selling.with_first_hour(play, option, sale)
    if choice.one_die:
        trial = Trial("", "One die", choice.one_die)
        odds = one_die.odds_of(choice.one_die)
        return option._replace(odds=odds, trial=trial, promise=RollPromise.ONE_DIE)
    if choice.search:
        return searching.with_terms(play, option, choice.search)
    if choice.wills:
        return battles.with_odds(play, option, choice.wills)
    return _with_odds(play, option, choice.check) if choice.check else option


def _sale_begun_by(play: Play, choice: Choice) -> Selling | None:
    """The selling that it leads straight to, with nothing between that could change the odds."""
    if not play.state.bundles or play.state.fight or not (name := _next_scene(play, choice)):
        return None
    scene = play.scenario.scenes[name]
    return scene.sell if scene.keys <= _SELLS_AT_ONCE else None


def _next_scene(play: Play, beat: Beat) -> str | None:
    """None if the beat does more than talk, or if picking it could change where it leads."""
    if not beat.keys <= _LEADS_STRAIGHT_ON:
        return None
    for branch in beat.branches:
        if branch.when and not branch.when.subjects.isdisjoint({"chosen", "actor"}):
            return None
        if play.holds(branch.when):
            return _next_scene(play, branch)
    return beat.call or beat.goto


def _with_odds(play: Play, option: Option, check: Check) -> Option:
    if plans.barred(play, check, option.id):
        return Option(option.id, option.label, why_not="there is no second try")
    offered = plans.plans(play, check, option.id, plans.USUAL, chosen=True)
    if not offered:
        why_not = "nobody is good at Languages" if check.language else "nobody here can"
        return Option(option.id, option.label, why_not=why_not)
    best = offered[0]
    if not plans.affordable(play, best):
        return Option(option.id, option.label, why_not="another try takes a chit")
    return with_plan(play, option, best)


def carry_out(play: Play, choice: Choice, path: str, plan: plans.Plan | None) -> Procedure[Picked]:
    """Once the player can no longer draw back."""
    if plan:
        gloom = chits.gloom_of(play, plan.leader.person, path) if plan.may_lose_heart else None
        if gloom is Gloom.GIVES_UP:
            play.tell(Settled(plan.promise, False))
            yield from clock.pass_minutes(play, SULK_MINUTES)
            return Picked()
        checks.pay_for(play, plan)
        plan = plan.disheartened() if gloom is Gloom.SURE_TO_FAIL else plan
    hero = play.hero
    play.state.actor = plan.leader.person.id if plan and not plan.check.by else play.state.lead
    if cents := _price(play, choice):
        purse.pay(play, play.children, cents, play.occasion)
    play.telling = play.progress.chosen[path] = play.progress.chosen.get(path, 0) + 1
    move = yield from run_beat(play, choice, path, plan)
    if plan and not plan.check.by:
        return Picked(tuple(roller.person for roller in (plan.leader, *plan.others)), move)
    return Picked((hero,), move)
