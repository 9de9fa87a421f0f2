"""Why money or chits have moved, and why a routine has stopped. wording/ has the words.

A routine in progress saves these values, so none of them may change, even one that reads as words.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from newsies_solo.rules.chits import Deed
from newsies_solo.rules.year import Festivity


class MoneyReason(StrEnum):
    SAVINGS_AT_THE_LODGE = auto()
    SAVINGS_AT_THE_BANK = auto()

    BUNDLE = auto()
    CREDIT = auto()
    SALES = auto()
    WAGES = auto()
    ODD_JOBS = "odd jobs"
    BOOTS = "blacking boots"
    BUSKING = auto()
    BEGGING = auto()
    STEALING = "picking pockets"
    WORK = auto()
    """Older saves have every trade under this one."""
    AN_ARTICLE = auto()

    RENT = auto()
    A_FRIENDS_RENT = auto()
    THE_LODGES_LOAN = auto()
    SCHOOL = auto()
    SPARE_HOURS = auto()
    LOCKER = auto()
    MEALS = auto()
    CLOTHES = auto()
    FARES = auto()
    A_FINE = auto()

    A_STROKE_OF_LUCK = auto()
    ROBBED = auto()
    RECOVERED = auto()
    SPECIAL_EDITIONS = auto()
    APRIL_FOOLS = auto()
    CHRISTMAS_PRESENTS = auto()
    A_CHRISTMAS_STOCKING = auto()
    A_PARTING_GIFT = auto()
    A_SHARE_AT_SEVENTEEN = auto()
    TAKEN_ALONG = auto()
    BROUGHT_ALONG = auto()


@dataclass(frozen=True)
class _ByName:
    """Two of different kinds are never equal, as two tuples would be."""

    name: str


class ForAWare(_ByName):
    pass


class AfterAChoice(NamedTuple):
    label: str


class AtAPlace(_ByName):
    pass


class ForWork(NamedTuple):
    days: int
    post: str


class UnderACircumstance(_ByName):
    pass


MoneyCause = MoneyReason | UnderACircumstance | ForAWare | AfterAChoice | AtAPlace | ForWork
"""All but the first hold a scenario's or a world's own words, so they are told and never saved."""


class ChitReason(StrEnum):
    FUMBLE = auto()
    A_LOST_GAMBLE = auto()
    TRYING_AGAIN = auto()
    SHARING = auto()
    REWARD = auto()
    ANGEL = auto()
    HUNGER = auto()
    COLD = auto()
    HOMELESS = auto()
    A_SEASON = auto()
    A_TALKING_TO = auto()
    BIRTHDAY = auto()
    JOINING_THE_PACK = auto()
    LUCK_SWAPPED = auto()
    A_DEDUCTION = auto()
    A_SECRET = auto()
    BLACKMAIL = auto()
    AN_EXPOSURE = auto()
    A_HARD_TASK = auto()
    A_RANK_MADE_SAFE = auto()
    A_RANK_BOUGHT = auto()
    A_STROKE_OF_LUCK = auto()


ChitCause = ChitReason | Deed | Festivity


class StopReason(StrEnum):
    NONE = ""
    DEATH = "there has been a death"
    DEBT = "the Lodge wants its money"
    RUN_DOWN = auto()
    NO_BED = "somebody has no bed"
