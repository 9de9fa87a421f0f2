"""Rolls a knack: its further dice, the one re-roll, a near miss, and an appraisal."""

from dataclasses import replace

from newsies_solo.gm.checks import checks, near_misses
from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.checks.figures import as_it_came_out
from newsies_solo.gm.checks.plans import Plan
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.sums import foreseen
from newsies_solo.gm.knacks.pips import name_of
from newsies_solo.gm.knacks.plans import KnackAttempt, KnackPlan
from newsies_solo.gm.knacks.promises import KnackPromise
from newsies_solo.gm.model.events import Judged, KnackRolled, Throw
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import RollFigures
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.house import knacks
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.knacks import KnackRoll
from newsies_solo.scenario.language.grammar import capital

_FAVOR = Favor.REROLL


def pay_for(context: Context, plan: KnackPlan) -> None:
    if plan.price:
        payer = chits.payer_for(context, plan.person)
        chits.spend(context, payer, plan.price, ChitReason.TRYING_AGAIN)


def roll_unchosen(context: Context, beat: Beat, roll: KnackRoll, path: str) -> Procedure[Verdict]:
    """Where no menu asked, it is tried the better way. If there is no way, it is failed."""
    knack, check = KnackAttempt(context, beat, roll, path), beat.check
    if check and not knack.beats(Attempt(context, beat, check, path, chosen=False)):
        verdict = yield from checks.roll_unchosen(context, beat, check, path)
        return _with_an_appraisal(context, roll, verdict)
    if not knack.plans:
        return Verdict(Outcome.FAILURE)
    return (yield from roll_plan(context, beat, roll, knack.plans[0], path))


def roll_plan(
    context: Context, beat: Beat, roll: KnackRoll, plan: Plan | KnackPlan, path: str
) -> Procedure[Verdict]:
    """Whichever way the player chose."""
    if isinstance(plan, Plan):
        verdict = yield from checks.roll_plan(context, beat, plan, path)
    else:
        context.state.actor = plan.person.id
        verdict = yield from _roll(context, beat, plan, path)
        context.tell(Judged(path, verdict.outcome))
        checks.count_the_try(context, verdict, path)
    return _with_an_appraisal(context, roll, verdict)


def _roll(context: Context, beat: Beat, plan: KnackPlan, path: str) -> Procedure[Verdict]:
    key = f"{context.next_key(path)}/knack"
    for place, target in enumerate(knacks.targets(plan.pips)):
        if (face := (yield from _die(context, plan, place, f"{key}/{place}"))) <= target:
            break
    context.tell(Settled(KnackPromise.KNACK, face <= target))
    answer = KEEP
    for may_reroll in (True, False):
        prompt = _after_a_failure(context, beat, plan, (face, target), path, may_reroll=may_reroll)
        answer = (yield prompt) if prompt else KEEP
        if answer != _FAVOR:
            break
        chits.buy(context, chits.payer_for(context, plan.person), _FAVOR, _FAVOR.price, plan.person)
        face = yield from _die(context, plan, place, f"{key}/again")
        context.tell(Settled(KnackPromise.LAST_DIE_AGAIN, face <= target))
    figures = RollFigures(face, target, face, target - face, knack=plan.knack)
    if answer != KEEP:
        place = int(OptionId.parse(answer).argument)
        return Verdict(Outcome.SUCCESS, near_miss=place, figures=figures)
    return Verdict(Outcome.SUCCESS if face <= target else Outcome.FAILURE, figures=figures)


def _die(context: Context, plan: KnackPlan, place: int, key: str) -> Procedure[int]:
    target = knacks.targets(plan.pips)[place]
    purpose = f"{name_of(context.scenario, plan.knack)} knack"
    if place:
        purpose += f" (the pips past {place * knacks.PIPS_ON_A_DIE})"
    if plan.secret:
        die = context.roll(ONE_DIE, key)
        words = f"{purpose} for {context.called(plan.person)}, needing {target} or less"
        context.show_roll(words, die, "success" if die.total <= target else "failure", secret=True)
    else:
        die = yield from roll_for(context, plan.person, ONE_DIE, key, purpose)
        throw = Throw(context.subject(plan.person), purpose, die)
        context.tell(KnackRolled(throw, target))
    return die.total


def _after_a_failure(
    context: Context,
    beat: Beat,
    plan: KnackPlan,
    last_die: tuple[int, int],
    path: str,
    *,
    may_reroll: bool,
) -> Prompt | None:
    """What can still be done about it, if anything. `last_die` is its face and its target."""
    face, target = last_die
    if face <= target or plan.secret or context.unattended:
        return None
    offers = near_misses.offers_within(
        context, beat, plan.person, lambda within: face <= knacks.stretched(target, within)
    )
    payer, is_near = chits.payer_for(context, plan.person), bool(offers)
    holding = ""
    if may_reroll and payer.chits >= _FAVOR.price:
        holding = f"{capital(chits.holding(context, payer))}."
        odds, promise = knacks.knack_odds(target), KnackPromise.LAST_DIE_AGAIN
        die = f"last die, the {face}" if plan.pips > knacks.PIPS_ON_A_DIE else face
        offers.append(
            Option(_FAVOR.value, f"Re-roll the {die}", odds, chits=_FAVOR.price, promise=promise)
        )
    if not offers:
        return None
    if is_near:
        keep, question = "Take the failure", f"A near miss. Succeed at a price? {holding}".rstrip()
    else:
        keep, question = "Keep the chits", f"{holding} Spend one on this roll?"
    return Prompt("favor", Topic.FAVOR, question, (Option(KEEP, keep), *offers), KEEP, about=path)


def _with_an_appraisal(context: Context, roll: KnackRoll, verdict: Verdict) -> Verdict:
    if roll.worth is None or not verdict.outcome.passed:
        return verdict
    figures = as_it_came_out(verdict)
    margin = figures.margin if figures.knack else knacks.margin_in_pips(figures.margin)
    guess = knacks.appraised(foreseen(context, roll.worth), margin)
    return verdict._replace(figures=replace(figures, appraisal=guess))
