"""Passing as one of a trade, finding contacts, and drawing recruits."""

from fractions import Fraction

from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import FACES, ONE_DIE, TWO_DICE, Pool
from newsies_solo.rules.odds import Odds, chance
from newsies_solo.rules.sheet import Sheet, Skill

TASK_TN = 4
"""On one die, which is 3 in 6."""
REACTION_TN = 7
TRADES_FOR_TWO_DICE = 3
USUAL_LIMIT, HIGHEST_LIMIT = 6, 12
"""Of suspicion."""


def patter(sheet: Sheet) -> Modifier:
    """What Sweet Tongue adds to an expert's task, and to a reaction."""
    rating = sheet.rating(Skill.SWEET_TONGUE)
    return Modifier(f"{'bad' if rating < 0 else 'good'} at Sweet Tongue", rating)


def task_dice(trades: int) -> Pool:
    """Of two, the better counts."""
    return TWO_DICE if trades >= TRADES_FOR_TWO_DICE else ONE_DIE


def passes_as_an_expert(die: int, bonus: int) -> bool:
    return die + bonus >= TASK_TN


def task_odds(bonus: int, trades: int) -> Odds:
    failing = Fraction(sum(not passes_as_an_expert(die, bonus) for die in FACES), 6)
    return chance(1 - failing ** len(task_dice(trades)))


def suspicion_after(suspicion: int, change: int, limit: int) -> int:
    return max(0, min(limit, suspicion + change))


def will_deal(total: int, bonus: int) -> bool:
    return total + bonus >= REACTION_TN


def reaction_odds(bonus: int) -> Odds:
    ways = sum(will_deal(one + other, bonus) for one in FACES for other in FACES)
    return chance(Fraction(ways, 36))


def recruits_drawn(die: int, following: int, rank: int) -> int:
    """A following never grows past its head's rank. If the rank falls, nobody leaves."""
    return max(0, min(die, rank - following))
