"""Success at a price: what a scenario offers after a check that has only just failed."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import Goal, is_near_miss
from newsies_solo.rules.dice import Tally
from newsies_solo.scenario.format.beats import Beat, NearMiss

NEAR_MISS = "near_miss"
"""The verb of an offer's id. Its argument is the near miss's place in the beat."""


def _payable(context: Context, beat: Beat, roller: Person, spent: int = 0) -> dict[int, NearMiss]:
    """By their places. `spent` is what the pack must pay before it rolls."""
    if not beat.near_miss:
        return {}
    state, cents = context.state, purse.total(context.children) - spent
    actor, state.actor = state.actor, roller.id
    found = {
        place: one
        for place, one in enumerate(beat.near_miss)
        if one.cost <= cents and context.holds(one.when)
    }
    state.actor = actor
    return found


def leeway(context: Context, beat: Beat, roller: Person, spent: int) -> int:
    """By how much the check may be failed, and still be had at some price."""
    return max((one.within for one in _payable(context, beat, roller, spent).values()), default=0)


def offers(context: Context, beat: Beat, roller: Person, goal: Goal, tally: Tally) -> list[Option]:
    return [
        Option(
            str(OptionId(NEAR_MISS, str(place))),
            context.line(one.label),
            cents=one.cost,
            minutes=one.minutes,
            note="it succeeds",
        )
        for place, one in _payable(context, beat, roller).items()
        if is_near_miss(goal, tally, one.within)
    ]
