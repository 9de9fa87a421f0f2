"""Exact odds, by counting the ways that dice can fall."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import gcd, lcm, prod
from typing import NamedTuple

from newsies_solo.rules.checks import (
    Goal,
    Outcome,
    Target,
    TeamTarget,
    contest_outcome,
    contest_score,
    contest_standing,
)
from newsies_solo.rules.dice import FACES, NO_DICE, Pool, Roll, Tally

Hand = tuple[Pool, int]
"""Somebody's dice and the sum of their modifiers."""

_CACHE = 1 << 14
_OUTCOMES = tuple(Outcome)


class Odds(NamedTuple):
    """The chance of each outcome, as whole numbers in lowest terms. Make one with `from_ways`."""

    ways: tuple[int, ...]
    """By outcome."""
    every: int
    passing: float

    @staticmethod
    def from_ways(ways: Sequence[int]) -> "Odds":
        common = gcd(*ways)
        lowest = tuple([count // common for count in ways])
        every = sum(lowest)
        return Odds(lowest, every, sum(lowest[Outcome.SUCCESS :]) / every)

    def of(self, outcome: Outcome) -> Fraction:
        return Fraction(self.ways[outcome], self.every)

    @property
    def fumble(self) -> Fraction:
        return self.of(Outcome.FUMBLE)

    @property
    def failure(self) -> Fraction:
        return self.of(Outcome.FAILURE)

    @property
    def success(self) -> Fraction:
        return self.of(Outcome.SUCCESS)

    @property
    def spectacular(self) -> Fraction:
        return self.of(Outcome.SPECTACULAR)

    @property
    def exactly_passing(self) -> Fraction:
        return Fraction(sum(self.ways[Outcome.SUCCESS :]), self.every)


@lru_cache(maxsize=1024)
def spread(pool: Pool) -> Mapping[Tally, int]:
    """In how many ways the pool gives each tally."""
    if not pool:
        return {NO_DICE: 1}
    last = [Roll(Pool(pool[-1:]), (face,)).tally for face in FACES]
    ways: Counter[Tally] = Counter()
    for tally, count in spread(Pool(pool[:-1])).items():
        for other in last:
            ways[tally.joined(other)] += count
    return ways


@lru_cache(maxsize=_CACHE)
def _ways(goal: Goal, pool: Pool, kept: Tally) -> tuple[int, ...]:
    ways = [0] * len(_OUTCOMES)
    for tally, count in spread(pool).items():
        ways[goal.judge(tally if kept is NO_DICE else kept.joined(tally))] += count
    return tuple(ways)


@lru_cache(maxsize=_CACHE)
def odds(goal: Goal, pool: Pool, kept: Tally = NO_DICE) -> Odds:
    """The odds of rolling a pool, beside any dice that already lie on the table."""
    return Odds.from_ways(_ways(goal, pool, kept))


@lru_cache(maxsize=_CACHE)
def check_odds(tn: int, hand: Hand) -> Odds:
    """The odds of a basic check (3.2.2)."""
    return odds(Target(tn, hand[1]), hand[0])


@lru_cache(maxsize=_CACHE)
def team_odds(tn: int, leader: Hand, helpers: tuple[Hand, ...]) -> Odds:
    """The odds of teamwork, before anybody rolls (3.4)."""
    (pool, bonus), ways = leader, [0] * len(_OUTCOMES)
    for given, weight in _help_from(helpers).items():
        goal = TeamTarget(tn, bonus + given.bonus, given.helper_fumbled, given.helpers_all_sixes)
        for outcome, count in enumerate(_ways(goal, pool, NO_DICE)):
            ways[outcome] += count * weight
    return Odds.from_ways(ways)


@lru_cache(maxsize=1024)
def _help_from(helpers: tuple[Hand, ...]) -> Mapping[TeamTarget, int]:
    """In how many ways they make each change to a goal, whatever its target and its leader."""
    if not helpers:
        return {TeamTarget(0): 1}
    pool, bonus = helpers[-1]
    goals: Counter[TeamTarget] = Counter()
    for goal, weight in _help_from(helpers[:-1]).items():
        for tally, count in spread(pool).items():
            goals[goal.helped(tally, bonus)] += weight * count
    return goals


@lru_cache(maxsize=_CACHE)
def contest_odds(own: Hand, other: Hand, minimum: int | None = None) -> Odds:
    """The odds of winning a contest outright, before either side rolls (3.3)."""
    ways = [0] * len(_OUTCOMES)
    for standing, ours, count in _scores(own, minimum):
        for _, theirs, weight in _scores(other, minimum):
            ways[contest_outcome(standing, ours, theirs)] += count * weight
    return Odds.from_ways(ways)


@lru_cache(maxsize=1024)
def _scores(hand: Hand, minimum: int | None) -> list[tuple[Outcome, int | None, int]]:
    """Each standing and score that a contestant can have, and in how many ways."""
    pool, bonus = hand
    return [
        (contest_standing(tally, bonus, minimum), contest_score(tally, bonus, minimum), count)
        for tally, count in spread(pool).items()
    ]


@lru_cache(maxsize=_CACHE)
def higher_total_odds(own: Hand, other: Hand) -> Odds:
    """The odds that one plain total beats another; a tie does not (6.2.1, 6.6)."""
    ways = [0] * len(_OUTCOMES)
    for ours, count in spread(own[0]).items():
        for theirs, weight in spread(other[0]).items():
            beaten = ours.total + own[1] > theirs.total + other[1]
            ways[Outcome.SUCCESS if beaten else Outcome.FAILURE] += count * weight
    return Odds.from_ways(ways)


def mixed(cases: Sequence[tuple[Odds, int]]) -> Odds:
    """The odds of a roll that another decides the terms of: each case, and its ways to come up."""
    every, ways = lcm(*[one.every for one, _ in cases]), [0] * len(_OUTCOMES)
    for one, weight in cases:
        scale = weight * every // one.every
        for outcome, count in enumerate(one.ways):
            ways[outcome] += count * scale
    return Odds.from_ways(ways)


def percent(chance: float) -> str:
    """Only what is certain rounds to 0% or 100%."""
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def chance(probability: Fraction) -> Odds:
    """The odds of something that either happens or does not."""
    happens, every = probability.as_integer_ratio()
    return Odds.from_ways((0, every - happens, happens, 0))


CERTAIN = chance(Fraction(1))
IMPOSSIBLE = chance(Fraction(0))


def all_pass(each: Sequence[Odds]) -> Odds:
    """The odds of the worst outcome among several separate checks."""
    at_least = [prod([sum(one.ways[floor:]) for one in each]) for floor in _OUTCOMES]
    return Odds.from_ways([this - better for this, better in pairwise([*at_least, 0])])
