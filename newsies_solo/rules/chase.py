"""Movement, and the gap in a chase (6.5)."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.rules.checks import Outcome, judge
from newsies_solo.rules.combat import REACH
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import Hand, Odds, chance, spread

RUNNING_TN = 10
AWAY = 20
"""A gap of this many yards ends a chase."""


class Going(Named):
    ON_FOOT = "on_foot"
    SWIMMING = "swimming"
    BICYCLE = "bicycle"
    HORSELESS_CARRIAGE = "horseless_carriage"
    LIGHT_CARRIAGE = "light_carriage"
    HORSE = "horse"
    HEAVY_CARRIAGE = "heavy_carriage"

    def pace(self, on_foot: int) -> int:
        return {
            Going.ON_FOOT: on_foot,
            Going.SWIMMING: max(0, on_foot - 2),
            Going.BICYCLE: 2 * on_foot,
            Going.HORSELESS_CARRIAGE: 13,
            Going.LIGHT_CARRIAGE: 14,
            Going.HORSE: 15,
            Going.HEAVY_CARRIAGE: 10,
        }[self]


def yards_run(pace: int, outcome: Outcome) -> int:
    """One pace, doubled by a success and tripled by a spectacular one. A fumbler then falls."""
    return pace * (1, 1, 2, 3)[outcome]


def caught(gap: int) -> bool:
    return gap < REACH


def away(gap: int) -> bool:
    return gap >= AWAY


class Runner(NamedTuple):
    """Someone in a chase. One with no dice to roll can only walk."""

    pace: int
    hand: Hand | None
    gap: int = 0


@lru_cache(maxsize=1 << 10)
def _strides(pace: int, hand: Hand | None) -> dict[int, int]:
    """In how many ways the dice give each distance."""
    if hand is None:
        return {pace: 1}
    ways: Counter[int] = Counter()
    for tally, count in spread(hand[0]).items():
        ways[yards_run(pace, judge(tally, RUNNING_TN, hand[1]))] += count
    return ways


@lru_cache(maxsize=1 << 10)
def _slowest(pack: tuple[Runner, ...]) -> dict[int, int]:
    last = _strides(pack[-1].pace, pack[-1].hand)
    if len(pack) == 1:
        return last
    ways: Counter[int] = Counter()
    for yards, count in _slowest(pack[:-1]).items():
        for other, also in last.items():
            ways[min(yards, other)] += count * also
    return ways


@lru_cache(maxsize=1 << 12)
def escape_odds(
    pack: tuple[Runner, ...], chasers: tuple[Runner, ...], to_refuge: int | None
) -> Odds:
    """The odds that a pack, moving with its slowest, ends the turn safe or still uncaught."""
    clear = every = 0
    for yards, count in _slowest(pack).items():
        safe, escapes, ways = to_refuge is not None and yards >= to_refuge, count, count
        for pace, hand, gap in chasers:
            strides = _strides(pace, hand)
            escapes *= sum(
                [n for run, n in strides.items() if safe or not caught(gap + yards - run)]
            )
            ways *= sum(strides.values())
        clear, every = clear + escapes, every + ways
    return chance(Fraction(clear, every))
