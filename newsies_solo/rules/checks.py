"""Checks, contests, teamwork and tempo (3.2 to 3.5).

Each kind of roll has a goal: a value that judges the dice. Favors and odds work on any goal.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from newsies_solo.rules.dice import Tally
from newsies_solo.rules.names import Named

MARGIN = 7


class Outcome(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    SPECTACULAR = 3

    @cached_property
    def passed(self) -> bool:
        return self >= Outcome.SUCCESS


class Modifier(NamedTuple):
    name: str
    amount: int


_AMOUNT = attrgetter("amount")


def bonus_of(modifiers: Iterable[Modifier]) -> int:
    return sum(map(_AMOUNT, modifiers)) if modifiers else 0


def judge(tally: Tally, tn: int, bonus: int = 0) -> Outcome:
    """A basic check. All ones and all sixes override the total (3.2.2 to 3.2.4)."""
    if tally.all_ones:
        return Outcome.FUMBLE
    if tally.all_sixes:
        return Outcome.SPECTACULAR
    total = tally.total + bonus
    if total < tn - MARGIN:
        return Outcome.FUMBLE
    if total > tn + MARGIN:
        return Outcome.SPECTACULAR
    return Outcome.SUCCESS if total >= tn else Outcome.FAILURE


@dataclass(frozen=True, slots=True)
class Target:
    """The goal of a basic check."""

    tn: int
    bonus: int = 0

    def judge(self, tally: Tally) -> Outcome:
        return judge(tally, self.tn, self.bonus)


def is_near_miss(goal: "Goal", tally: Tally, within: int) -> bool:
    """A plain failure that this much more would have turned. The book leaves it to the GM."""
    better = tally._replace(total=tally.total + within)
    return goal.judge(tally) is Outcome.FAILURE and goal.judge(better).passed


def helper_share(tally: Tally, bonus: int = 0) -> int:
    """Half of a helper's own total, rounded up. Help never subtracts (3.4)."""
    return max(0, -(-(tally.total + bonus) // 2))


@dataclass(frozen=True, slots=True)
class TeamTarget:
    """The leader's goal, once the helpers have rolled (3.4)."""

    tn: int
    bonus: int = 0
    helper_fumbled: bool = False
    helpers_all_sixes: bool = True

    def helped(self, tally: Tally, bonus: int = 0) -> "TeamTarget":
        return TeamTarget(
            self.tn,
            self.bonus + helper_share(tally, bonus),
            self.helper_fumbled or tally.all_ones,
            self.helpers_all_sixes and tally.all_sixes,
        )

    def judge(self, tally: Tally) -> Outcome:
        """One member's ones fumble the group; it takes everybody's sixes to lift it."""
        if self.helper_fumbled:
            return Outcome.FUMBLE
        if tally.all_sixes and not self.helpers_all_sixes:
            tally = tally._replace(all_sixes=False)
        return judge(tally, self.tn, self.bonus)


def contest_standing(tally: Tally, bonus: int, minimum: int | None) -> Outcome:
    """With no minimum, only all ones and all sixes are anything special (3.3)."""
    if minimum is not None:
        return judge(tally, minimum, bonus)
    if tally.all_ones:
        return Outcome.FUMBLE
    return Outcome.SPECTACULAR if tally.all_sixes else Outcome.SUCCESS


def contest_score(tally: Tally, bonus: int = 0, minimum: int | None = None) -> int | None:
    """A contestant's total, doubled if spectacular; None for one who is out of it (3.3)."""
    standing = contest_standing(tally, bonus, minimum)
    if not standing.passed:
        return None
    total = tally.total + bonus
    return max(total, 2 * total) if standing is Outcome.SPECTACULAR else total


def contest_outcome(standing: Outcome, own: int | None, other: int | None) -> Outcome:
    """From the two scores. A tie is no win, so it is a failure."""
    return standing if own is None or other is None or own > other else Outcome.FAILURE


@dataclass(frozen=True, slots=True)
class Rival:
    """The goal of a contest, once the other side has rolled: a higher score (3.3)."""

    score: int | None
    bonus: int = 0
    minimum: int | None = None

    def judge(self, tally: Tally) -> Outcome:
        """`ties` tells a tie from any other failure."""
        standing = contest_standing(tally, self.bonus, self.minimum)
        return contest_outcome(standing, contest_score(tally, self.bonus, self.minimum), self.score)

    def ties(self, tally: Tally) -> bool:
        own = contest_score(tally, self.bonus, self.minimum)
        return own is not None and own == self.score


@dataclass(frozen=True, slots=True)
class PlainTotal:
    """The goal of a roll in which only the total counts, as in close combat (6.6)."""

    tn: int
    bonus: int = 0

    def judge(self, tally: Tally) -> Outcome:
        return Outcome.SUCCESS if tally.total + self.bonus >= self.tn else Outcome.FAILURE


Goal = Target | TeamTarget | Rival | PlainTotal


class Tempo(Named):
    """Quick and dirty, or slow and neat (3.5)."""

    RUSHED = "rushed"
    BRISK = "brisk"
    USUAL = "usual"
    CAREFUL = "careful"
    SLOW = "slow"

    def target(self, tn: int) -> int:
        if self is Tempo.RUSHED:
            return tn * 2
        return tn + _TN_SHIFTS[self]

    def minutes(self, usual: int) -> int:
        """Rounded up to the minute."""
        return -(-usual * _SIXTHS_OF_THE_TIME[self] // 6)


_TN_SHIFTS = {Tempo.BRISK: 1, Tempo.USUAL: 0, Tempo.CAREFUL: -1, Tempo.SLOW: -5}
_SIXTHS_OF_THE_TIME = {
    Tempo.RUSHED: 3,
    Tempo.BRISK: 4,
    Tempo.USUAL: 6,
    Tempo.CAREFUL: 8,
    Tempo.SLOW: 18,
}
