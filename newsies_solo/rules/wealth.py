"""Prices, quality and how much a child can carry (chapter 4)."""

from collections.abc import Iterable
from typing import NamedTuple

from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute, Sheet

SMALL_THINGS = 12
HANDFUL = 12
FIRST_BANK_DEPOSIT = 500
"""13.6.3"""


class Rating(NamedTuple):
    """In cents. The dearest things have no upper limit."""

    least: int
    most: int | None


RATINGS = {
    Grade.A: Rating(1000, None),
    Grade.B: Rating(500, 1500),
    Grade.C: Rating(100, 600),
    Grade.D: Rating(20, 150),
    Grade.E: Rating(1, 30),
}


def rating_of(cents: int) -> Grade:
    """The dearest rating whose minimum the price reaches, as in the price table (4.3, 4.4)."""
    return next((grade for grade, one in RATINGS.items() if cents >= one.least), Grade.E)


def asking_price(
    listed: int, two_dice: int, inflation: int, *, markup: int = 0, or_more: bool = False
) -> int:
    """Up to a quarter off or on, and the shop's markup, within the rating; then inflation (4.3).

    `or_more` is for a price that the table gives as a minimum. The rates are in percent.
    """
    least, most = RATINGS[rating_of(listed)]
    varied = listed * (100 + 5 * (two_dice - 7)) * (100 + markup) // 100**2
    price = max(listed if or_more else least, min(varied, most or varied))
    return max(1, price * (100 + inflation) // 100)


def inflation_after(percent: int, two_dice: int) -> int:
    """Rolled each season. Prices sometimes rise, and rarely fall (4.3)."""
    return max(-20, percent + {2: -5, 10: 5, 11: 5, 12: 10}.get(two_dice, 0))


HARD_TIMES = Modifier("hard times", -1)
"""To selling, for the season in which prices rise (4.3)."""


def tool_bonus(quality: Grade) -> int:
    """What a tool's quality adds to work done with it: as clothes do to selling (4.2.3, 9.3)."""
    return {Grade.A: 2, Grade.B: 1, Grade.C: 0, Grade.D: -1, Grade.E: -2}[quality]


def pockets_for(copies: int) -> int:
    """How many small objects so many of one kind count as. A ruling on 4.2.2."""
    return -(-copies // HANDFUL)


def can_carry(sheet: Sheet, large: Iterable[bool], *, has_bag: bool) -> bool:
    """`large` says, for each thing, whether it is too big for a pocket (4.2.2)."""
    sizes = list(large)
    arms = len(sheet.pool(Attribute.STRENGTH)) * (2 if has_bag else 1)
    return sum(sizes) <= arms and (has_bag or sizes.count(False) <= SMALL_THINGS)
