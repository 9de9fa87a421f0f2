"""Movement, and the gap in a chase (6.5)."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.rules.checks import Outcome, Target
from newsies_solo.rules.combat import REACH
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import Hand, Odds, chance, odds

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


def _strides(runner: Runner) -> dict[int, Fraction]:
    if runner.hand is None:
        return {runner.pace: Fraction(1)}
    rolled = odds(Target(RUNNING_TN, runner.hand[1]), runner.hand[0])
    strides: dict[int, Fraction] = defaultdict(Fraction)
    for outcome in Outcome:
        strides[yards_run(runner.pace, outcome)] += rolled.of(outcome)
    return strides


@lru_cache(maxsize=1 << 12)
def escape_odds(
    pack: tuple[Runner, ...], chasers: tuple[Runner, ...], to_refuge: int | None
) -> Odds:
    """The odds that a pack, moving with its slowest, ends the turn safe or still uncaught."""
    slowest = _strides(pack[0])
    for runner in pack[1:]:
        before, slowest = slowest, defaultdict(Fraction)
        for yards, likely in before.items():
            for other, also in _strides(runner).items():
                slowest[min(yards, other)] += likely * also
    clear = Fraction(0)
    for yards, likely in slowest.items():
        if to_refuge is None or yards < to_refuge:
            for chaser in chasers:
                strides = _strides(chaser).items()
                likely *= sum(p for run, p in strides if not caught(chaser.gap + yards - run))
        clear += likely
    return chance(clear)
