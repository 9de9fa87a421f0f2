"""Holds a new character's sheet against chapter 2."""

from newsies_solo.rules.creation import (
    AGES,
    DIE_PRICES,
    MOST_DICE,
    attribute_points,
    bad_skill_count,
    good_skill_count,
)
from newsies_solo.rules.sheet import Attribute


def faults(sheet):
    """The parts of a new character's sheet that break the rules. A legal sheet has none."""
    pools = [sheet.pool(attribute) for attribute in Attribute]
    dice = [die for pool in pools for die in pool]
    good, bad = set(sheet.good_at), set(sheet.bad_at)
    legal = {
        "age": sheet.age in AGES,
        "dice_count": all(1 <= len(pool) <= MOST_DICE for pool in pools),
        "dice_kind": all(die in DIE_PRICES for die in dice),
        "points": sum(DIE_PRICES.get(die, 0) for die in dice) <= attribute_points(sheet.age),
        "good_at": len(good) == good_skill_count(sheet.age),
        "bad_at": len(bad) == bad_skill_count(sheet.age) and not good & bad,
    }
    return [part for part, holds in legal.items() if not holds]
