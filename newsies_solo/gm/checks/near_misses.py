"""Success at a price: what a scenario offers after a check that has only just failed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import foreseen, minutes_foreseen
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import Goal, is_near_miss
from newsies_solo.rules.dice import Tally
from newsies_solo.scenario.format.beats import Beat, NearMiss

NEAR_MISS = "near_miss"
"""The verb of an offer's id. Its argument is the near miss's place in the beat."""


class _Priced(NamedTuple):
    way: NearMiss
    cents: int
    minutes: int


def _payable(context: Context, beat: Beat, roller: Person, spent: int = 0) -> dict[int, _Priced]:
    """By their places. `spent` is what the pack must pay before it rolls."""
    if not beat.near_miss:
        return {}
    state, cents = context.state, purse.to_spend(context, context.children) - spent
    actor, state.actor = state.actor, roller.id
    found = {
        place: _Priced(one, cost, minutes_foreseen(context, one.minutes))
        for place, one in enumerate(beat.near_miss)
        if (cost := foreseen(context, one.cost)) <= cents and context.holds(one.when)
    }
    state.actor = actor
    return found


def leeway(context: Context, beat: Beat, roller: Person, spent: int) -> int:
    """By how much the check may be failed, and still be had at some price."""
    payable = _payable(context, beat, roller, spent).values()
    return max((one.way.within for one in payable), default=0)


def offers(context: Context, beat: Beat, roller: Person, goal: Goal, tally: Tally) -> list[Option]:
    return offers_within(context, beat, roller, partial(is_near_miss, goal, tally))


def offers_within(
    context: Context, beat: Beat, roller: Person, is_near: Callable[[int], bool]
) -> list[Option]:
    """`is_near` is asked of each one's `within`."""
    return [
        Option(
            str(OptionId(NEAR_MISS, str(place))),
            context.line(one.label),
            cents=cents,
            minutes=minutes,
            note="it succeeds",
        )
        for place, (one, cents, minutes) in _payable(context, beat, roller).items()
        if is_near(one.within)
    ]
