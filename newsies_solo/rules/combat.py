"""Surprise, initiative, attacks and the victory check (6.2 to 6.4, 6.6, 6.8)."""

from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.rules.checks import Modifier, Outcome, Target, bonus_of, judge
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import Hand, Odds, chance, odds, spread
from newsies_solo.rules.weapons import Stats

REACH = 2
"""Close combat is at less than this many yards."""
NERVE_TN = 11


class Setting(Named):
    """Circumstances that add to, or take from, the Observation of the ambushed (6.2.1)."""

    NIGHT = "night"
    RAIN = "rain"
    FAMILIAR = "familiar"
    MAIN_STREET = "main_street"
    UNAWARE = "unaware"
    SEWERS = "sewers"
    ALLEY = "alley"

    @property
    def modifier(self) -> Modifier:
        return Modifier(self.label.lower(), _SURPRISE[self])


_SURPRISE = {
    Setting.NIGHT: -3,
    Setting.RAIN: -2,
    Setting.FAMILIAR: 1,
    Setting.MAIN_STREET: 2,
    Setting.UNAWARE: -5,
    Setting.SEWERS: -3,
    Setting.ALLEY: -1,
}


class Footing(Named):
    """Circumstances that add to, or take from, an attack in close combat (6.6)."""

    LOW_LIGHT = "low_light"
    CRAMPED = "cramped"
    HIGH_GROUND = "high_ground"
    SURPRISE = "surprise"
    FROM_BEHIND = "from_behind"
    FROM_THE_SIDE = "from_the_side"

    @property
    def modifier(self) -> Modifier:
        return Modifier(self.label.lower(), _ATTACK[self])


_ATTACK = {
    Footing.LOW_LIGHT: -1,
    Footing.CRAMPED: -2,
    Footing.HIGH_GROUND: -2,
    Footing.SURPRISE: 3,
    Footing.FROM_BEHIND: 5,
    Footing.FROM_THE_SIDE: 1,
}


def initiative_rank(total: int, *, player: bool, age: int) -> tuple[int, bool, int]:
    """Sorts first whoever acts first: by Running, then players, then the younger (6.3)."""
    return (-total, not player, age)


def ranged_shifts(weapon: Stats, yards: int, *, tiny_target: bool = False) -> tuple[Modifier, ...]:
    """What raises the target number of a missile (6.4.1)."""
    if weapon.range is None:
        raise ValueError("This weapon has no range.")
    distance = Modifier("distance", yards // weapon.range)
    return (distance, Modifier("tiny", 2)) if tiny_target else (distance,)


def ranged_tn(weapon: Stats, yards: int, *, tiny_target: bool = False) -> int:
    """6.4.1"""
    return 6 + bonus_of(ranged_shifts(weapon, yards, tiny_target=tiny_target))


def dodge_tn(weapon: Stats, attack_total: int) -> int:
    """6.4.2"""
    return attack_total * 2 if weapon.bullet else attack_total


def lands(attack_total: int, dodge_total: int) -> bool:
    """Close combat compares plain totals, and a tie misses (6.6)."""
    return attack_total > dodge_total


@lru_cache(maxsize=1 << 12)
def shot_odds(weapon: Stats, tn: int, shooter: Hand, dodger: Hand | None) -> Odds:
    """The odds that a missile is on target and is not dodged. One who is not looking cannot."""
    hit = Fraction(0)
    for tally, count in spread(shooter[0]).items():
        if not judge(tally, tn, shooter[1]).passed:
            continue
        if dodger is None:
            hit += count
        else:
            dodge = odds(Target(dodge_tn(weapon, tally.total + shooter[1]), dodger[1]), dodger[0])
            hit += count * (1 - dodge.exactly_passing)
    return chance(hit / 6 ** len(shooter[0]))


class Losses(NamedTuple):
    """What one side suffered in a turn."""

    bruises: int = 0
    injuries: int = 0


def victory_check_due(
    foes: Losses, pack: Losses, *, foes_surprised: bool, serious: bool, hopeless: bool
) -> bool:
    """A fight is serious once a deadly weapon has been used in it (6.8)."""
    return (
        foes_surprised
        or hopeless
        or foes.injuries > pack.injuries
        or (not serious and foes.bruises > pack.bruises)
    )


class Nerve(Enum):
    HOLDS = auto()
    BREAKS = auto()
    """They leave with their belongings and their injured."""
    ROUTS = auto()
    """They drop everything, and leave their injured behind."""


def nerve_after(three_dice: Outcome) -> Nerve:
    """6.8"""
    if three_dice.passed:
        return Nerve.HOLDS
    return Nerve.ROUTS if three_dice is Outcome.FUMBLE else Nerve.BREAKS
