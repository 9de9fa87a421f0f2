"""Buying and selling papers (9.3, 13.4)."""

from datetime import datetime, time
from fractions import Fraction
from functools import lru_cache
from math import erfc, exp, sqrt, tau
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from newsies_solo.rules.checks import Modifier, Outcome, Target
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.dice import ONE_DIE, Pool, parse_pool
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import Hand, odds, spread
from newsies_solo.rules.weather import Weather

BUNDLE = 100
DRESS_CODE = Grade.B
_MORNING_RUSH = range(7, 9)
_WEATHER = {Weather.HOT: 2, Weather.COLD: -2, Weather.FROZEN: -4}
_CLOTHES = {Grade.A: 2, Grade.B: 1, Grade.D: -1, Grade.E: -2}
_SALES = {
    Outcome.FUMBLE: (Pool(), 0),
    Outcome.FAILURE: (ONE_DIE, 0),
    Outcome.SUCCESS: (parse_pool("4sd"), 0),
    Outcome.SPECTACULAR: (parse_pool("4sd"), 12),
}


class Paper(BaseModel):
    """A newspaper. Prices are in cents; weekdays count from Monday, which is 0."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    name: str
    price: int
    bundle_price: int
    reliability: Grade
    quality: Grade
    good_in: tuple[str, ...] = ()
    bad_in: tuple[str, ...] = ()
    weekday: int | None = None
    out_at: time = time(0)
    rush_hour: int = 15
    fancy: bool = False
    street_buys: int = BUNDLE
    """In a life: how many copies of each bundle can find a buyer."""

    def __hash__(self) -> int:
        """It keys caches, and pydantic's own hash is slow."""
        return hash(self.name)

    @property
    def tn(self) -> int:
        return 8 + self.price

    def not_on_sale(self, now: datetime) -> Literal["day", "hour"] | None:
        if self.weekday not in (None, now.weekday()):
            return "day"
        return "hour" if now.time() < self.out_at else None

    def is_rush(self, hour: int) -> bool:
        return hour in _MORNING_RUSH or hour == self.rush_hour

    def refuses(self, clothes: Grade, *, sponsored: bool) -> Literal["clothes", "sponsor"] | None:
        """Why a fancy paper will not sell this child a bundle."""
        if self.fancy and not clothes.at_least(DRESS_CODE):
            return "clothes"
        return "sponsor" if self.fancy and not sponsored else None


@lru_cache(maxsize=1 << 12)
def sale_modifiers(
    paper: Paper,
    *,
    district: str,
    weather: Weather,
    clothes: Grade,
    hour: int,
    extra: bool = False,
    stale: bool = False,
) -> tuple[Modifier, ...]:
    """Everything that adds to an hour's Sweet Tongue roll, by the hour in which it starts."""
    dress = _CLOTHES.get(clothes, 0)
    if stale:
        timing = Modifier("yesterday's paper", -12)
    elif hour in _MORNING_RUSH:
        timing = Modifier("morning rush", 1)
    elif hour == paper.rush_hour:
        timing = Modifier("evening edition", 1)
    else:
        timing = Modifier("past noon", -1 if hour >= 12 else 0)
    modifiers = (
        Modifier("good district", 2 if district in paper.good_in else 0),
        Modifier("bad district", -2 if district in paper.bad_in else 0),
        Modifier(f"{weather} weather", _WEATHER.get(weather, 0)),
        Modifier(f"{clothes} clothes", 2 * dress if paper.fancy and dress < 0 else dress),
        Modifier("extra edition", int(extra)),
        timing,
    )
    return tuple(modifier for modifier in modifiers if modifier.amount)


def sales_dice(outcome: Outcome) -> tuple[Pool, int]:
    """The dice of papers sold in the hour, and the papers added to them."""
    return _SALES[outcome]


def papers_sold(outcome: Outcome, dice_total: int, held: int, percent: int = 0) -> int:
    """`percent` is what the circumstances put on or take off."""
    return min(held, changed(dice_total + _SALES[outcome][1], percent))


class Demand(NamedTuple):
    """How many papers would be bought from sellers who did not run out."""

    mean: float = 0
    variance: float = 0

    def plus(self, other: "Demand") -> "Demand":
        return Demand(self.mean + other.mean, self.variance + other.variance)

    def changed_by(self, percent: int) -> "Demand":
        factor = 1 + percent / 100
        return Demand(self.mean * factor, self.variance * factor * factor)

    def met_from(self, held: int) -> float:
        """About how many of so many are sold. Bad luck loses sales that good luck cannot add."""
        if not self.variance:
            return min(self.mean, held)
        deviation = sqrt(self.variance)
        over = (self.mean - held) / deviation
        # The mean of what a bell curve has above `held`.
        unmet = deviation * (exp(-over * over / 2) / sqrt(tau) + over * erfc(-over / sqrt(2)) / 2)
        return max(0, self.mean - unmet)


@lru_cache(maxsize=1 << 12)
def hourly_demand(tn: int, seller: Hand) -> Demand:
    rolled = odds(Target(tn, seller[1]), seller[0])
    mean = squares = Fraction(0)
    for outcome, (pool, added) in _SALES.items():
        ways = [(tally.total + added, count) for tally, count in spread(pool).items()]
        each_way = rolled.of(outcome) / 6 ** len(pool)
        mean += each_way * sum(papers * count for papers, count in ways)
        squares += each_way * sum(papers * papers * count for papers, count in ways)
    return Demand(float(mean), float(squares - mean * mean))


def mean_sales(tn: int, seller: Hand) -> float:
    """Papers sold in an average hour by someone who does not run out."""
    return hourly_demand(tn, seller).mean
