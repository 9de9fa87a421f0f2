"""Knacks: tricks of a trade, counted in pips and rolled on one die, low."""

from fractions import Fraction
from functools import cache
from math import prod

from newsies_solo.rules.odds import Odds, chance

MOST_PIPS = 20
PIPS_ON_A_DIE = 5
"""So a 6 always fails."""
BOXING = "boxing"
STARTING_PIPS = {
    "locks": 0, "traps": 0, "climbing": 3, "moving_quietly": 0, "hiding": 0, "pockets": 0,
    "listening": 1, "secret_doors": 1, "reading_codes": 0, "appraisal": 0, BOXING: 0,
}  # fmt: skip
"""The knacks that every scenario means the same thing by."""
DAYS_FOR_A_PIP, DAYS_FOR_AN_APPRENTICE = 7, 2
_PIPS_FOR_A_BOXERS_BONUS = 3
_POINTS_TO_A_PIP = 3
"""A skill's total is of about three dice, so three of its points weigh as much as one pip."""


def targets(pips: int) -> tuple[int, ...]:
    """The most that each die may show. The next is rolled only if the one before has failed."""
    full, rest = divmod(max(0, pips), PIPS_ON_A_DIE)
    return (PIPS_ON_A_DIE,) * full + ((rest,) if rest else ())


def stretched(target: int, within: int) -> int:
    """The most that the last die may show, for a near miss that allows a check so many points."""
    return min(PIPS_ON_A_DIE, target - (-within // _POINTS_TO_A_PIP))


def chance_of(pips: int, within: int = 0) -> Fraction:
    """Of success or, with `within`, of that or a near miss."""
    if pips <= 0:
        return Fraction(0)
    *earlier, last = targets(pips)
    dice = (*earlier, stretched(last, within))
    return 1 - Fraction(prod(6 - target for target in dice), 6 ** len(dice))


@cache
def knack_odds(pips: int, within: int = 0) -> Odds:
    return chance(chance_of(pips, within))


def margin_in_pips(points: int) -> int:
    """What the margin of a skill's check would be for a knack."""
    return points // _POINTS_TO_A_PIP


def appraised(cents: int, margin: int) -> int:
    """The first digit of a value, and one more for each point of margin. The rest are noughts."""
    unknown: int = 10 ** max(0, len(str(cents)) - 1 - margin)
    return cents // unknown * unknown


def boxing_bonus(pips: int) -> int:
    return pips // _PIPS_FOR_A_BOXERS_BONUS


def can_teach(teachers_pips: int, pupils_pips: int) -> bool:
    return teachers_pips > pupils_pips


def fee_for_the_next(pips: int, first_fee: int) -> int:
    """The third pip costs three times what the first does."""
    return first_fee * (pips + 1)
