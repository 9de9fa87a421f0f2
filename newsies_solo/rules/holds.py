"""Seizing, holding and breaking free. The book has no rule, so these are contests (3.3, 3.4)."""

from collections import Counter
from functools import lru_cache

from newsies_solo.rules.checks import Target, helper_share
from newsies_solo.rules.odds import Hand, Odds, contest_odds, mixed, odds, spread
from newsies_solo.rules.sheet import Attribute, Sheet, Skill, Trait

BRUISES_BEFORE_A_ROBBERY = 2
TURNS_TO_ARREST = 1
TURNS_TO_CARRY_OFF = 2


def better_of(sheet: Sheet, *traits: Trait) -> Trait:
    """The one with the better dice; the first, if they are alike."""
    return max(traits, key=lambda trait: odds(Target(11), sheet.pool(trait)).passing)


def struggle_trait(sheet: Sheet) -> Trait:
    """A child may wrench free or wriggle free. The holder always rolls Strength."""
    return better_of(sheet, Attribute.STRENGTH, Skill.ATHLETICS)


def blocking_trait(sheet: Sheet) -> Trait:
    """For getting in somebody's way, against their Dodging."""
    return better_of(sheet, Skill.DODGING, Skill.ATHLETICS)


@lru_cache(maxsize=1 << 12)
def struggle_odds(leader: Hand, helpers: tuple[Hand, ...], holder: Hand) -> Odds:
    """The odds of breaking a hold, with each helper adding half their total."""
    shares = Counter({0: 1})
    for pool, bonus in helpers:
        before, shares = shares, Counter()
        for share, ways in before.items():
            for tally, count in spread(pool).items():
                shares[share + helper_share(tally, bonus)] += ways * count
    pool, bonus = leader
    return mixed(
        [(contest_odds((pool, bonus + share), holder), ways) for share, ways in shares.items()]
    )
