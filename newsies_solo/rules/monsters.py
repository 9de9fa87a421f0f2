"""What the monsters can do, and what can be done to them (A.4)."""

from newsies_solo.rules.harm import Lethality, Poison
from newsies_solo.rules.sheet import Nature
from newsies_solo.rules.weapons import Stats, Weapon

SALT = "salt"
VENOM = {Nature.GIANT_SPIDER: Poison.GREEN}
"""What a bite delivers (A.4.2)."""
BANES = {Nature.ZOMBIE: {"candles": Weapon.CANDLE, SALT: Weapon.SALT}}
"""Goods that are weapons against one kind of monster only (A.4.1)."""
FEARLESS = frozenset({Nature.APOLLINARIAN})
"""These make no victory check (A.4.3)."""
TETHER = {Nature.APOLLINARIAN: 35}
"""Yards from the middle of its acre to the edge, which it cannot pass (A.4.3)."""

# The book calls a sword extremely lethal and gives it no rank, so it has a knife's.
_SWORD = Stats(Lethality.EXTREME, 1, by_strength=True)


def stats_against(weapon: Weapon, nature: Nature) -> Stats:
    """A candle is a sword to a zombie (A.4.1)."""
    return _SWORD if (weapon, nature) == (Weapon.CANDLE, Nature.ZOMBIE) else weapon.stats


def poison_against(weapon: Weapon, nature: Nature) -> Poison | None:
    """Salt is red poison to a zombie (A.4.1)."""
    return Poison.RED if (weapon, nature) == (Weapon.SALT, Nature.ZOMBIE) else None
