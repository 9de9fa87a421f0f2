"""When the likeliest child is not plainly the right one to try, so that the player should say."""

from newsies_solo.gm.checks import plans
from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.checks.plans import Plan
from newsies_solo.gm.context.context import Context
from newsies_solo.scenario.analysis.graph import beats_in
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import capital, counted

NEARLY_AS_LIKELY = 0.8
"""The share of the best odds that another child must have, to be worth a thought."""
NEARLY_SURE = 0.9
"""From here up, what a failure would cost is not worth a question."""


def trade_in(attempt: Attempt, offered: list[Plan]) -> str:
    """A sentence on what speaks against the first plan, if another is spared that."""
    context, (best, *others) = attempt.context, offered
    least = best.odds.passing * NEARLY_AS_LIKELY
    for other in others:
        if other.odds.passing <= least or not plans.affordable(context, other):
            continue
        if drawback := _drawback(context, attempt.beat, best, other):
            return f"{capital(drawback)}."
    return ""


def _drawback(context: Context, beat: Beat, best: Plan, other: Plan) -> str:
    person, instead = best.leader.person, other.leader.person
    if best.price > other.price:
        return f"it would cost {context.called(person)} {counted(best.price, 'chit')}"
    if best.odds.passing >= NEARLY_SURE:
        return ""
    who, verb = context.called(person), context.subject(person).verb
    if person.condition.injury > instead.condition.injury and _may_harm_the_roller(beat):
        return f"{who} {verb('is')} Hurt already, and this could do more harm"
    if not plans.chits_left(context, best) and plans.chits_left(context, other):
        return f"{who} would have no chits to mend a failure"
    return ""


def _may_harm_the_roller(beat: Beat) -> bool:
    return any(
        (one.accident or one.blow or one.poison) and not one.breaks and one.to in (None, "actor")
        for one in beats_in(beat)
    )
