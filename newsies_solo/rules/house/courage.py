"""Meeting something dreadful for the first time."""

from fractions import Fraction

from newsies_solo.rules.dice import FACES
from newsies_solo.rules.odds import Odds, chance

COURAGE_TN = 4
_STEADIER_FROM = 13


def courage_bonus(age: int) -> int:
    return 2 if age >= _STEADIER_FROM else 1


def stands_firm(die: int, age: int) -> bool:
    return die + courage_bonus(age) >= COURAGE_TN


def courage_odds(age: int) -> Odds:
    return chance(Fraction(sum(stands_firm(die, age) for die in FACES), 6))
