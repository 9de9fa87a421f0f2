"""A whole scene settled on one die (3.9)."""

from fractions import Fraction

from newsies_solo.rules.odds import Odds, chance

REROLL_PRICE = 2
"""Chits from each player character. No other favor applies."""


def passes(die: int, needed: int) -> bool:
    return die >= needed


def odds_of(needed: int) -> Odds:
    return chance(Fraction(7 - needed, 6))
