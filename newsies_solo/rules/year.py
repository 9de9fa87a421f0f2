"""Birthdays, growing up, and the seven festivities (chapter 8)."""

from collections.abc import Iterator
from datetime import date, timedelta
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache

from newsies_solo.rules.creation import MOST_DICE
from newsies_solo.rules.dice import Die, Pool
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import chance
from newsies_solo.rules.sheet import Attribute, Sheet, Skill, pace_at
from newsies_solo.rules.weather import season_of

GROWN_UP = 15
RETIREMENT = 17
UNKNOWN_BIRTHDAY = (7, 4)
"""The month and day that are kept by a child who does not know them."""
MOST_DICE_GROWN_UP = 6
SCHOOL_DAYS = 100
"""Lessons since the last birthday that count as attending regularly (4.1)."""
SPECIAL_EDITION_CENTS = 100
"""With six dice more, at Christmas and at Mardi Gras."""
PRESENTS_PERCENT = 10


def next_season(day: date) -> date:
    """The first day of the season after this one."""
    months = day.year * 12 + day.month // 3 * 3 + 2
    return date(months // 12, months % 12 + 1, 1)


def begins_a_season(day: date) -> bool:
    return day.day == 1 and day.month % 3 == 0


def next_birthday(birthday: tuple[int, int], after: date) -> date:
    """A birthday is kept at the start of its season (8.1.1)."""
    day = next_season(after)
    while season_of(day) is not season_of(date(2000, *birthday)):
        day = next_season(day)
    return day


def skill_points(adventures_won: int) -> int:
    """8.1.1"""
    return 1 + adventures_won


def a_year_older(sheet: Sheet) -> Sheet:
    age = sheet.age + 1
    return sheet.model_copy(update={"age": age, "pace": max(sheet.pace, pace_at(age))})


def improvements(sheet: Sheet, *, schooled: bool) -> Iterator[tuple[Attribute, Pool]]:
    """What one attribute point can buy: a weak die, or a weak die made normal (8.1.2, 8.1.4)."""
    most = MOST_DICE_GROWN_UP if sheet.age >= GROWN_UP else MOST_DICE
    for attribute in Attribute:
        pool = sheet.pool(attribute)
        if attribute is Attribute.EDUCATION and not schooled:
            continue
        if len(pool) < most:
            yield attribute, Pool(sorted((*pool, Die.WEAK)))
        if Die.WEAK in pool:
            rest = list(pool)
            rest.remove(Die.WEAK)
            yield attribute, Pool(sorted((*rest, Die.NORMAL)))


def trained(sheet: Sheet, skill: Skill) -> Sheet:
    """A skill point: from bad to not bad, or from not bad to good (8.1.3)."""
    good = sheet.good_at + (skill,) * (sheet.rating(skill) == 0)
    bad = tuple(one for one in sheet.bad_at if one is not skill)
    return sheet.model_copy(update={"good_at": good, "bad_at": bad})


def wears_out(die: int) -> bool:
    """Rolled for each thing on a birthday (8.1.4)."""
    return die % 2 == 1


class Festivity(Named):
    NEW_YEAR = "new_year"
    MARDI_GRAS = "mardi_gras"
    APRIL_FOOLS = "april_fools"
    JULY_FOURTH = "july_fourth"
    HALLOWEEN = "halloween"
    THANKSGIVING = "thanksgiving"
    CHRISTMAS = "christmas"

    def date_in(self, year: int) -> date:
        if self is Festivity.MARDI_GRAS:
            return _easter(year) - timedelta(days=47)
        if self is Festivity.THANKSGIVING:
            last = date(year, 11, 30)
            return last - timedelta(days=(last.weekday() - 3) % 7)
        return date(year, *_FIXED[self])


_FIXED = {
    Festivity.NEW_YEAR: (12, 31),
    Festivity.APRIL_FOOLS: (4, 1),
    Festivity.JULY_FOURTH: (7, 4),
    Festivity.HALLOWEEN: (10, 31),
    Festivity.CHRISTMAS: (12, 25),
}


def _easter(year: int) -> date:
    """By the Gregorian computus."""
    golden, century = year % 19, year // 100
    epact = (century - century // 4 - (8 * century + 13) // 25 + 19 * golden + 15) % 30
    full_moon = date(year, 3, 21) + timedelta(
        epact - (epact == 29 or (epact == 28 and golden > 10))
    )
    return full_moon + timedelta(7 - full_moon.isoweekday() % 7)


@lru_cache(maxsize=64)
def next_festivity(after: date) -> tuple[date, Festivity]:
    days = ((one.date_in(year), one) for year in (after.year, after.year + 1) for one in Festivity)
    return min(day for day in days if day[0] > after)


def is_white_christmas(day: date) -> bool:
    """It always snows from the dawn of the 24th (8.2.4)."""
    return (day.month, day.day) in ((12, 24), (12, 25))


class Prank(Enum):
    """What comes of April Fools' Day (8.2.1)."""

    CHITS = auto()
    MONEY = auto()
    CLOTHES_FOUND = auto()
    BEDRAGGLED = auto()
    LUCK_SWAP = auto()
    LEAD = auto()
    BRUISED = auto()
    THING_LOST = auto()
    CONTACT = auto()
    HURT = auto()
    ROBBED = auto()


class Risk(Named):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


_PRANKS = {
    Risk.LOW: (
        (Prank.CHITS, -1), (Prank.CLOTHES_FOUND, 0), (Prank.BEDRAGGLED, 0),
        (Prank.MONEY, 100), (Prank.LUCK_SWAP, 0), (Prank.CHITS, 1),
    ),
    Risk.MEDIUM: (
        (Prank.CHITS, -2), (Prank.LEAD, 0), (Prank.BRUISED, 0),
        (Prank.MONEY, 300), (Prank.MONEY, 1000), (Prank.CHITS, 2),
    ),
    Risk.HIGH: (
        (Prank.CHITS, -4), (Prank.CONTACT, 0), (Prank.HURT, 0),
        (Prank.THING_LOST, 0), (Prank.ROBBED, 0), (Prank.CHITS, 4),
    ),
}  # fmt: skip


def prank_for(risk: Risk, die: int) -> tuple[Prank, int]:
    """With the chits or the cents that it brings."""
    return _PRANKS[risk][die - 1]


NEW_YEAR_INDOORS, NEW_YEAR_OUT = 1, 4
SAFE_AT_NEW_YEAR = chance(Fraction(5, 6))
CHRISTMAS_CHITS = 3


def assaulted_at_new_year(die: int) -> bool:
    """8.2.4"""
    return die == 6


def presents_cost(cents: int) -> int:
    """At least a tenth of a child's money goes on Christmas presents (8.2.4)."""
    return -(-cents * PRESENTS_PERCENT // 100)
