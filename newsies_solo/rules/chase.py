"""Movement, and the gap in a chase (6.5)."""

from collections import Counter
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from newsies_solo.rules.checks import Outcome, judge
from newsies_solo.rules.combat import REACH
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import Hand, spread
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weapons import Accident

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
        if self is Going.ON_FOOT:
            return on_foot
        if self is Going.SWIMMING:
            return max(0, on_foot - 2)
        return 2 * on_foot if self is Going.BICYCLE else _PACES[self]

    @cached_property
    def carries_all(self) -> bool:
        """Whether one driver's roll moves everybody."""
        return self not in _ALONE

    @cached_property
    def skill(self) -> Skill:
        """What is rolled to go faster, and for initiative (6.3)."""
        return _ALONE[self][0] if self in _ALONE else Skill.VEHICLES

    @property
    def mishap(self) -> Accident | None:
        """What follows a fumble. A swimmer only swallows some water."""
        return _ALONE[self][1] if self in _ALONE else Accident.CARRIAGE


_PACES = {
    Going.HORSELESS_CARRIAGE: 13,
    Going.LIGHT_CARRIAGE: 14,
    Going.HORSE: 15,
    Going.HEAVY_CARRIAGE: 10,
}
_ALONE = {
    Going.ON_FOOT: (Skill.RUNNING, Accident.RUNNING_FALL),
    Going.SWIMMING: (Skill.SWIMMING, None),
    Going.BICYCLE: (Skill.RIDING_BICYCLES, Accident.BICYCLE_FALL),
    Going.HORSE: (Skill.VEHICLES, Accident.BICYCLE_FALL),
}


def yards_run(pace: int, outcome: Outcome) -> int:
    """One pace, doubled by a success and tripled by a spectacular one. A fumbler then falls."""
    return pace * (1, 1, 2, 3)[outcome]


def caught(gap: int) -> bool:
    return gap < REACH


def passes(start: int, end: int, spot: int) -> bool:
    """Whether going from start to end comes within reach of the spot on the way."""
    return start - REACH < spot < end + REACH or end - REACH < spot < start + REACH


def away(gap: int) -> bool:
    return gap >= AWAY


class Runner(NamedTuple):
    """Someone in a chase. One with no dice to roll can only walk."""

    pace: int
    hand: Hand | None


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


def pack_strides(pack: tuple[Runner, ...]) -> dict[int, Fraction]:
    """The chance of each distance, for a pack that moves with its slowest."""
    ways = _slowest(pack)
    every = sum(ways.values())
    return {yards: Fraction(count, every) for yards, count in ways.items()}
