"""A scenario's choices and stunts: how they are offered, and what picking one does."""

import re
from typing import NamedTuple

from newsies_solo.gm.checks import checks
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import foreseen, minutes_foreseen
from newsies_solo.gm.cover.warnings import with_suspicion
from newsies_solo.gm.day import clock, selling_menu
from newsies_solo.gm.health import illness
from newsies_solo.gm.knacks import pips
from newsies_solo.gm.knacks import rolling as knacks
from newsies_solo.gm.knacks.lessons import Enrollment
from newsies_solo.gm.knacks.plans import KnackPlan
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Option, Procedure
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.party import chits, purse
from newsies_solo.gm.ranks import terms as ranks
from newsies_solo.gm.secrets import leverage
from newsies_solo.gm.story.beats import Way, run_beat
from newsies_solo.gm.story.forfeits import forfeit
from newsies_solo.rules.chits import SULK_MINUTES, Gloom
from newsies_solo.rules.money import chip_in
from newsies_solo.scenario.format.activities import Selling
from newsies_solo.scenario.format.beats import Beat, Choice

_WORDS = {
    "id",
    "label",
    "when",
    "once",
    "fallback",
    "needs",
    "closed",
    "risk",
    "toll",
    "text",
    "goal",
    "ask",
}
_LEADS_STRAIGHT_ON = _WORDS | {"goto", "call", "back", "end", "branches"}
_TERMS = {
    *("needs", "cost", "cost_each", "outlay", "chit_cost", "lesson"),
    *("minutes", "risk", "toll", "chits", "also", "pips", "share_pips"),
}
"""The keys that `_on_its_terms` reads. Most choices have none of them."""
_SELLS_AT_ONCE = _LEADS_STRAIGHT_ON | {"sell", "chance", "choices"}
_CHITS = re.compile(r"(?i)\bchits?\b")


class CarriedOut(NamedTuple):
    """`busy` holds those who took part; nobody, if the player drew back."""

    busy: tuple[Person, ...] = ()
    move: Move | None = None


def _price(context: Context, choice: Choice) -> int:
    if not (choice.cost or choice.cost_each or choice.lesson):
        return 0
    each = foreseen(context, choice.cost_each) * len(context.party) if choice.cost_each else 0
    fee = Enrollment(context, choice, choice.lesson).fee if choice.lesson else 0
    return foreseen(context, choice.cost) + each + fee


def _short_of(context: Context, shared: int, own: int) -> str:
    """The pack's pockets pay first, and the hero must still have enough for the outlay."""
    if why_not := purse.cannot_spend(context, shared, context.children):
        return why_not
    if not own:
        return ""
    pockets = [child.cents for child in context.children]
    # If the pockets cannot meet it, the hero may be left to find all that they lack.
    share = (chip_in(shared, pockets) or [shared - sum(pockets[1:])])[0]
    hero = context.hero
    if (lacking := own + share - hero.means) <= 0:
        return ""
    why = "and the bank is shut" if hero.wealth >= own + share else "savings and all"
    return f"you are {context.money(lacking)} short, {why}"


def offer(context: Context, choice: Choice, path: str) -> Option | None:
    """None for a choice that is hidden. ChoiceMenu adds what belongs to a check or a knack."""
    if choice.once and path in context.progress.chosen:
        return None
    if choice.when and not context.holds(choice.when):
        return None
    if context.scenario.factions and ranks.is_pointless(context, choice):
        return None
    words = choice.label.fixed_line or context.line(choice.label)
    if choice.keys.isdisjoint(_TERMS):
        option = Option(path, words)
    elif (option := _on_its_terms(context, choice, path, words)).why_not:
        return option
    if context.scenario.covers:
        option = with_suspicion(context, option, choice)
    if context.scenario.factions and (option := ranks.with_terms(context, option, choice)).why_not:
        return option
    if choice.target:
        return leverage.with_terms(context, option, choice)
    if choice.treat:
        option = option._replace(note=illness.outlook(context, choice, choice.treat))
    if choice.lesson:
        return Enrollment(context, choice, choice.lesson).on_the_menu(option)
    may_sell = context.state.bundles and choice.keys <= _LEADS_STRAIGHT_ON
    if may_sell and (sale := _sale_begun_by(context, choice)):
        return selling_menu.with_takings(context, option, sale)
    if (kind := choice.rolls) and (with_odds := context.wiring.rolls[kind].offer):
        return with_odds(context, option, getattr(choice, kind))
    return option


def _on_its_terms(context: Context, choice: Choice, path: str, words: str) -> Option:
    """With its price, time, risk and gains, or closed for want of something."""
    shared = _price(context, choice)
    own = foreseen(context, choice.outlay) if choice.outlay else 0
    cents = shared + own
    if choice.needs and not context.holds(choice.needs):
        return Option(path, words, cents=cents, why_not=context.line(choice.closed) or "not now")
    if choice.lesson and (why_not := Enrollment(context, choice, choice.lesson).why_not):
        return Option(path, words, why_not=why_not)
    if cents and (why_not := _short_of(context, shared, own)):
        return Option(path, words, cents=cents, why_not=why_not)
    if choice.chit_cost and (why_not := chits.lacking(context.hero, choice.chit_cost)):
        return Option(path, words, cents=cents, why_not=why_not)
    risk = context.line(choice.risk) if choice.risk else ""
    toll = context.line(choice.toll) if choice.toll else ""
    # An author who speaks of the chits has said it already.
    may_forfeit = (choice.chits or choice.also) and not _CHITS.search(f"{words} {risk} {toll}")
    return Option(
        path,
        words,
        cents=cents,
        chits=choice.chit_cost,
        minutes=minutes_foreseen(context, choice.minutes),
        risk=risk,
        toll=toll,
        forfeit=forfeit(context, choice) if may_forfeit else "",
        teaches=pips.promised(context, choice) if choice.pips or choice.share_pips else "",
    )


def _sale_begun_by(context: Context, choice: Choice) -> Selling | None:
    """The selling that it leads straight to, with nothing between that could change the odds."""
    if context.state.fight or not (name := _next_scene(context, choice)):
        return None
    scene = context.scenario.scenes[name]
    return scene.sell if scene.keys <= _SELLS_AT_ONCE else None


def _next_scene(context: Context, beat: Beat) -> str | None:
    """None if the beat does more than talk, or if picking it could change where it leads."""
    if not beat.keys <= _LEADS_STRAIGHT_ON:
        return None
    for branch in beat.branches:
        if branch.when and not branch.when.subjects.isdisjoint({"chosen", "actor"}):
            return None
        if context.holds(branch.when):
            return _next_scene(context, branch)
    return beat.call or beat.goto


def carry_out(
    context: Context, choice: Choice, path: str, plan: Way | None
) -> Procedure[CarriedOut]:
    """Once the player can no longer draw back."""
    cents = _price(context, choice)  # Before anything changes, so that it is what the menu said.
    outlay = foreseen(context, choice.outlay) if choice.outlay else 0
    lesson = Enrollment(context, choice, choice.lesson) if choice.lesson else None
    if isinstance(plan, KnackPlan):
        knacks.pay_for(context, plan)
    elif plan:
        gloom = chits.gloom_of(context, plan.leader.person, path) if plan.may_lose_heart else None
        if gloom is Gloom.GIVES_UP:
            context.tell(Settled(plan.promise, False))
            yield from clock.pass_minutes(context, SULK_MINUTES)
            return CarriedOut()
        checks.pay_for(context, plan)
        plan = plan.disheartened() if gloom is Gloom.SURE_TO_FAIL else plan
    busy = _rollers(plan) or (context.hero,)
    context.state.actor = busy[0].id
    if cents:
        purse.spend(context, context.children, cents, purse.occasion(context))
    if outlay:
        purse.pay_with_savings(context, [context.hero], outlay, purse.occasion(context))
    if choice.chit_cost:
        chits.spend(context, context.hero, choice.chit_cost, ChitReason.A_STROKE_OF_LUCK)
    if choice.has_rank_terms:
        ranks.pay(context, choice)
    context.telling = context.progress.chosen[path] = context.progress.chosen.get(path, 0) + 1
    if choice.target:
        leverage.press(context, choice)
    move = yield from run_beat(context, choice, path, plan)
    if lesson:
        lesson.begin()
    return CarriedOut(busy, move)


def _rollers(plan: Way | None) -> tuple[Person, ...]:
    """Those on the pack's side, with the leader first."""
    if isinstance(plan, KnackPlan):
        return (plan.person,)
    if plan is None or plan.check.by:
        return ()
    return tuple(roller.person for roller in (plan.leader, *plan.others))
