import pytest

from newsies_solo.rules.weapons import DEBRIS_DODGE_TN, Accident, Weapon

NORMAL, SHORT, EXTREMELY_SHORT = 10, 5, 2
# Kind, damage rank, skill, and yards to each point of target number.
WEAPONS = {
    "unarmed": ("non_lethal", "STR+0", "fisticuffs", None),
    "animal": ("non_lethal", "STR+0", "fisticuffs", None),
    "dangerous_animal": ("lethal", "STR+0", "fisticuffs", None),
    "stick": ("non_lethal", "STR+1", "fisticuffs", None),
    "stone": ("non_lethal", "STR-1", "throwing", SHORT),
    "knife": ("lethal", "STR+1", "fisticuffs", None),
    "thrown_knife": ("lethal", "STR+0", "throwing", SHORT),
    "derringer": ("lethal", 13, "shooting", SHORT),
    "revolver": ("extreme", 15, "shooting", SHORT),
    "rifle": ("extreme", 15, "shooting", NORMAL),
    "shotgun": ("extreme", 18, "shooting", SHORT),
    "blowpipe": ("toy", 9, "shooting", SHORT),
    "slingshot": ("toy", 10, "shooting", SHORT),
    "tomato": ("toy", 10, "throwing", SHORT),
    "cake": ("toy", 15, "throwing", EXTREMELY_SHORT),
    "rolled_newspaper": ("toy", "STR+0", "fisticuffs", None),
    "needle": ("toy", 0, "fisticuffs", None),
    # Harmless to all but a zombie (A.4.1).
    "candle": ("toy", 0, "fisticuffs", None),
    "salt": ("toy", 0, "throwing", EXTREMELY_SHORT),
}


@pytest.mark.parametrize("weapon", Weapon)
def test_the_weapons_table(weapon):
    stats = weapon.stats
    rank = f"STR{stats.rank:+}" if stats.by_strength else stats.rank
    assert (stats.kind, rank, stats.skill, stats.range) == WEAPONS[weapon]


@pytest.mark.parametrize(
    ("accident", "feet", "kind", "rank"),
    [
        ("fall", 2, "lethal", 0),
        ("fall", 3, "lethal", 2),
        ("fall", 20, "lethal", 12),
        ("small_fire", 0, "lethal", 13),
        ("large_fire", 0, "extreme", 13),
        ("carriage", 0, "lethal", 13),
        ("debris", 0, "lethal", 12),
        ("bicycle_fall", 0, "non_lethal", 12),
        ("running_fall", 0, "non_lethal", 9),
    ],
)
def test_accidents(accident, feet, kind, rank):
    stats = Accident(accident).stats(feet)
    assert (stats.kind, stats.rank, stats.by_strength) == (kind, rank, False)


def test_debris_is_dodged_on_eleven():
    assert DEBRIS_DODGE_TN == 11
