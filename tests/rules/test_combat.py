import pytest

from newsies_solo.rules import combat
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.combat import Footing, Losses, Nerve, Setting
from newsies_solo.rules.weapons import Weapon


def test_the_surprise_table():
    assert dict(setting.modifier for setting in Setting) == {
        "night": -3,
        "rain": -2,
        "familiar": 1,
        "main street": 2,
        "unaware": -5,
        "sewers": -3,
        "alley": -1,
    }


def test_the_close_combat_table():
    assert dict(footing.modifier for footing in Footing) == {
        "low light": -1,
        "cramped": -2,
        "high ground": -2,
        "surprise": 3,
        "from behind": 5,
        "from the side": 1,
    }


def test_ties_go_to_the_dodger():
    assert [combat.lands(10, dodge) for dodge in (9, 10, 11)] == [True, False, False]


def test_initiative_goes_by_total_then_to_players_then_to_the_younger():
    ranks = {
        "slow child": combat.initiative_rank(6, player=True, age=9),
        "little foe": combat.initiative_rank(10, player=False, age=9),
        "big child": combat.initiative_rank(10, player=True, age=14),
        "little child": combat.initiative_rank(10, player=True, age=10),
        "quick foe": combat.initiative_rank(11, player=False, age=33),
    }
    order = ["quick foe", "little child", "big child", "little foe", "slow child"]
    assert sorted(ranks, key=ranks.get) == order


@pytest.mark.parametrize(
    ("weapon", "yards", "tn"),
    [
        (Weapon.RIFLE, 9, 6),
        (Weapon.RIFLE, 10, 7),
        (Weapon.RIFLE, 100, 16),
        (Weapon.STONE, 4, 6),
        (Weapon.STONE, 14, 8),
        (Weapon.CAKE, 1, 6),
        (Weapon.CAKE, 7, 9),
    ],
)
def test_only_full_stretches_of_distance_count(weapon, yards, tn):
    assert combat.ranged_tn(weapon.stats, yards) == tn
    assert combat.ranged_tn(weapon.stats, yards, tiny_target=True) == tn + 2


def test_a_stick_is_no_missile():
    with pytest.raises(ValueError, match="no range"):
        combat.ranged_tn(Weapon.STICK.stats, 3)


def test_only_bullets_are_twice_as_hard_to_dodge():
    doubled = {weapon for weapon in Weapon if combat.dodge_tn(weapon.stats, 9) == 18}
    assert doubled == {"derringer", "revolver", "rifle", "shotgun"}
    assert combat.dodge_tn(Weapon.BLOWPIPE.stats, 9) == 9


@pytest.mark.parametrize(
    ("foes", "pack", "circumstance", "due"),
    [
        (Losses(), Losses(), None, False),
        (Losses(), Losses(bruises=3), "foes_surprised", True),
        (Losses(), Losses(), "hopeless", True),
        (Losses(bruises=2), Losses(bruises=1), None, True),
        (Losses(bruises=1), Losses(bruises=1), None, False),
        (Losses(bruises=2), Losses(), "serious", False),
        (Losses(injuries=1), Losses(bruises=3), "serious", True),
        (Losses(injuries=1), Losses(injuries=1), None, False),
    ],
)
def test_when_the_victory_check_is_due(foes, pack, circumstance, due):
    flags = {name: name == circumstance for name in ("foes_surprised", "serious", "hopeless")}
    assert combat.victory_check_due(foes, pack, **flags) is due


def test_what_the_victory_check_does():
    nerves = [combat.nerve_after(outcome) for outcome in Outcome]
    assert nerves == [Nerve.ROUTS, Nerve.BREAKS, Nerve.HOLDS, Nerve.HOLDS]
