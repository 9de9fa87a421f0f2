"""How the circumstances of a life add up. The book has only inflation; the rest is a ruling."""

from collections.abc import Sequence
from typing import NamedTuple

from newsies_solo.rules.names import Named

LEAST_PERCENT, MOST_PERCENT = -100, 500


class Shut(Named):
    BANK = "bank"
    SCHOOL = "school"


class Times(NamedTuple):
    """How things stand. The numbers are percents, on or off."""

    prices: int = 0
    rent: int = 0
    bundles: int = 0
    sales: int = 0
    trades: int = 0
    wages: int = 0
    harsh: bool = False
    shut: frozenset[Shut] = frozenset()


ORDINARY = Times()
PERCENTS = ("prices", "rent", "bundles", "sales", "trades", "wages")


def together(each: Sequence[Times]) -> Times:
    """Percents are added, not compounded, so the player can do the sum."""
    sums = {name: max(LEAST_PERCENT, sum(getattr(one, name) for one in each)) for name in PERCENTS}
    shut = frozenset(place for one in each for place in one.shut)
    return Times(**sums, harsh=any(one.harsh for one in each), shut=shut)


def changed(amount: int, percent: int) -> int:
    """To the nearest whole one."""
    return (amount * (100 + percent) + 50) // 100
