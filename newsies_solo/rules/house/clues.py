"""Ratings, specialities and extra clues, after the Nachtberg variant of GUMSHOE."""

from collections.abc import Sequence
from fractions import Fraction

from newsies_solo.rules.dice import FACES
from newsies_solo.rules.odds import Odds, chance
from newsies_solo.rules.sheet import Sheet, Skill

CLUE_TN = 4
DEDUCTION_CHITS = 1


def rating(sheet: Sheet, skill: Skill, speciality: Skill | None = None) -> int:
    """0 if bad at it, 1 if not bad, 2 if good; and 1 more in a speciality."""
    return sheet.rating(skill) + 1 + (skill is speciality)


def may_specialize(sheet: Sheet, skill: Skill) -> bool:
    return rating(sheet, skill) >= 1


def finds_extra_clues(die: int, rated: int, difficulty: int) -> bool:
    return die + rated - difficulty >= CLUE_TN


def search_odds(rated: int, difficulty: int) -> Odds:
    return chance(Fraction(sum(finds_extra_clues(die, rated, difficulty) for die in FACES), 6))


def pool_size(sheet: Sheet, skill: Skill) -> int:
    """The points that each act brings. A speciality adds none."""
    return rating(sheet, skill)


def clue_price(points: int, *, speciality: bool) -> int:
    return points - speciality


def combine(price: int, pools: Sequence[int]) -> list[int] | None:
    """What each friend pays, the first paying first. None if they cannot make it up."""
    if sum(pools) < price:
        return None
    return [max(0, min(pool, price - sum(pools[:place]))) for place, pool in enumerate(pools)]
