"""Weapons and other sources of harm (6.4.1, 6.7.1)."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.rules.checks import judge
from newsies_solo.rules.harm import Harm, Lethality, harm_from
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import Hand, spread
from newsies_solo.rules.sheet import Skill

# Yards of distance for each point added to the target number.
NORMAL_RANGE = 10
SHORT_RANGE = 5
EXTREMELY_SHORT_RANGE = 2

DEBRIS_DODGE_TN = 11


class Weapon(Named):
    UNARMED = "unarmed"
    ANIMAL = "animal"
    DANGEROUS_ANIMAL = "dangerous_animal"
    STICK = "stick"
    STONE = "stone"
    KNIFE = "knife"
    THROWN_KNIFE = "thrown_knife"
    DERRINGER = "derringer"
    REVOLVER = "revolver"
    RIFLE = "rifle"
    SHOTGUN = "shotgun"
    BLOWPIPE = "blowpipe"
    SLINGSHOT = "slingshot"
    TOMATO = "tomato"
    CAKE = "cake"
    ROLLED_NEWSPAPER = "rolled_newspaper"
    NEEDLE = "needle"
    CANDLE = "candle"
    SALT = "salt"

    @property
    def stats(self) -> "Stats":
        return _WEAPONS[self]


class Stats(NamedTuple):
    """The damage rank is `rank`, on top of a Strength roll if `by_strength`."""

    kind: Lethality
    rank: int
    by_strength: bool = False
    skill: Skill = Skill.FISTICUFFS
    range: int | None = None
    bullet: bool = False


_TOY, _NON_LETHAL, _LETHAL, _EXTREME = Lethality
_WEAPONS = {
    Weapon.UNARMED: Stats(_NON_LETHAL, 0, True),
    Weapon.ANIMAL: Stats(_NON_LETHAL, 0, True),
    Weapon.DANGEROUS_ANIMAL: Stats(_LETHAL, 0, True),
    Weapon.STICK: Stats(_NON_LETHAL, 1, True),
    Weapon.STONE: Stats(_NON_LETHAL, -1, True, Skill.THROWING, SHORT_RANGE),
    Weapon.KNIFE: Stats(_LETHAL, 1, True),
    Weapon.THROWN_KNIFE: Stats(_LETHAL, 0, True, Skill.THROWING, SHORT_RANGE),
    Weapon.DERRINGER: Stats(_LETHAL, 13, False, Skill.SHOOTING, SHORT_RANGE, bullet=True),
    Weapon.REVOLVER: Stats(_EXTREME, 15, False, Skill.SHOOTING, SHORT_RANGE, bullet=True),
    Weapon.RIFLE: Stats(_EXTREME, 15, False, Skill.SHOOTING, NORMAL_RANGE, bullet=True),
    Weapon.SHOTGUN: Stats(_EXTREME, 18, False, Skill.SHOOTING, SHORT_RANGE, bullet=True),
    Weapon.BLOWPIPE: Stats(_TOY, 9, False, Skill.SHOOTING, SHORT_RANGE),
    Weapon.SLINGSHOT: Stats(_TOY, 10, False, Skill.SHOOTING, SHORT_RANGE),
    Weapon.TOMATO: Stats(_TOY, 10, False, Skill.THROWING, SHORT_RANGE),
    Weapon.CAKE: Stats(_TOY, 15, False, Skill.THROWING, EXTREMELY_SHORT_RANGE),
    Weapon.ROLLED_NEWSPAPER: Stats(_TOY, 0, True),
    # A needle is harmless but for what it is loaded with (16).
    Weapon.NEEDLE: Stats(_TOY, 0),
    # So are these two, except to a zombie (A.4.1).
    Weapon.CANDLE: Stats(_TOY, 0),
    Weapon.SALT: Stats(_TOY, 0, False, Skill.THROWING, EXTREMELY_SHORT_RANGE),
}


@lru_cache(maxsize=1 << 10)
def harm_odds(weapon: Stats, strength: Hand | None, health: Hand) -> Mapping[Harm, Fraction]:
    """The chance of each harm that a hit may do (6.7.1)."""
    ranks = [(weapon.rank, 1)]
    if weapon.by_strength and strength:
        bonus = weapon.rank + strength[1]
        ranks = [(tally.total + bonus, count) for tally, count in spread(strength[0]).items()]
    ways: Counter[Harm] = Counter()
    for rank, count in ranks:
        for tally, also in spread(health[0]).items():
            ways[harm_from(weapon.kind, judge(tally, rank, health[1]))] += count * also
    return {harm: Fraction(count, ways.total()) for harm, count in ways.items()}


class Accident(Named):
    FALL = "fall"
    SMALL_FIRE = "small_fire"
    LARGE_FIRE = "large_fire"
    CARRIAGE = "carriage"
    DEBRIS = "debris"
    BICYCLE_FALL = "bicycle_fall"
    RUNNING_FALL = "running_fall"

    def stats(self, feet: int = 0) -> Stats:
        """A fall's rank is 2 for every full 3 feet."""
        return Stats(_LETHAL, 2 * (feet // 3)) if self is Accident.FALL else _ACCIDENTS[self]


_ACCIDENTS = {
    Accident.SMALL_FIRE: Stats(_LETHAL, 13),
    Accident.LARGE_FIRE: Stats(_EXTREME, 13),
    Accident.CARRIAGE: Stats(_LETHAL, 13),
    Accident.DEBRIS: Stats(_LETHAL, 12),
    Accident.BICYCLE_FALL: Stats(_NON_LETHAL, 12),
    Accident.RUNNING_FALL: Stats(_NON_LETHAL, 9),
}
