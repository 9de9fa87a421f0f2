"""The stock cast against appendix A."""

import pytest

from newsies_solo.rules.dice import parse_pool
from newsies_solo.rules.sheet import Attribute, Skill
from newsies_solo.world.ids import CONSTABLE, NURSE
from newsies_solo.world.new_paris import new_paris

CAST = new_paris().cast
# Pace, then Strength, Health, Agility, Education, Eyes & Ears and Charisma.
BLOCKS = {
    "adult": (5, "4d 4d 3d 3wd 3wd 3wd"),
    "boy": (4, "4wd 3wd 3d 3wd 3wd 3wd"),
    "bully": (4, "2wd+2d 4wd 3d 1wd 3wd 2wd"),
    "veteran_pickpocket": (5, "3wd 2wd 4wd 3wd 4wd 4wd"),
    "young_pickpocket": (5, "2wd 2wd 4wd 2wd 4wd 3wd"),
    "mechanical_guard": (4, "6d 6d 3d - - -"),
    "dog": (5, "2d+1wd 3d 4d 1wd 3d 2wd"),
    "cat": (4, "3wd 3wd 5d 1wd 3d 3wd"),
    "horse": (15, "3wd 3wd 5d 1wd 3d 3wd"),
    "zombie": (3, "4d 6d 2wd 1wd 2wd 1fd"),
    "giant_spider": (4, "3d 4d 4d 1wd 3d 3fd"),
    "apollinarian": (5, "4d 4d 3d 3wd 3wd 3wd+1d"),
}


@pytest.mark.parametrize("who", BLOCKS)
def test_pace_and_dice(who):
    sheet, (pace, dice) = CAST[who].sheet, BLOCKS[who]
    printed = [[] if text == "-" else sorted(parse_pool(text)) for text in dice.split()]
    assert [sorted(sheet.pool(attribute)) for attribute in Attribute] == printed
    assert sheet.pace == pace


@pytest.mark.parametrize(
    ("who", "good", "bad"),
    [
        ("adult", "crafts", ""),
        ("boy", "", ""),
        (
            "bully",
            "fisticuffs dodging throwing athletics",
            "academics running healing theater sweet_tongue",
        ),
        (
            "veteran_pickpocket",
            "running athletics dodging pickpockets locks theater",
            "academics vehicles mechanics",
        ),
        ("young_pickpocket", "running dodging", "academics vehicles mechanics"),
        ("mechanical_guard", "", "fisticuffs dodging"),
        ("zombie", "fisticuffs", " ".join(skill for skill in Skill if skill != "fisticuffs")),
    ],
)
def test_skills(who, good, bad):
    sheet = CAST[who].sheet
    assert (set(sheet.good_at), set(sheet.bad_at)) == (set(good.split()), set(bad.split()))


@pytest.mark.parametrize(
    ("who", "good"),
    [
        ("dog", "dodging observation fisticuffs running"),
        ("cat", "dodging observation fisticuffs athletics"),
        ("horse", "running"),
        ("giant_spider", "fisticuffs dodging running athletics observation streetwise"),
    ],
)
def test_beasts_are_bad_at_human_skills(who, good):
    sheet = CAST[who].sheet
    assert set(sheet.good_at) == set(good.split())
    assert {"shooting", "locks", "academics", "vehicles", "sweet_tongue"} <= set(sheet.bad_at)


@pytest.mark.parametrize(
    ("who", "age", "clothes", "cents", "items"),
    [
        ("adult", 33, "B", 300, ("watch", "tokens")),
        ("boy", 12, "C", 20, ("baseball",)),
        ("bully", 13, "C", 30, ("baseball_cap", "slingshot")),
        ("veteran_pickpocket", 14, "B", 30, ()),
        ("young_pickpocket", 10, "D", 5, ()),
    ],
)
def test_what_people_have(who, age, clothes, cents, items):
    one = CAST[who]
    assert (one.sheet.age, one.clothes, one.cents, one.items) == (age, clothes, cents, items)


def test_a_big_dogs_teeth_are_lethal_and_a_cats_are_not():
    assert [CAST[who].weapon.stats.kind for who in ("dog", "cat")] == ["lethal", "non_lethal"]


def test_a_constable_is_an_average_adult():
    assert CAST[CONSTABLE].sheet == CAST["adult"].sheet


def test_the_nurse_is_good_at_healing():
    assert CAST[NURSE].sheet.rating(Skill.HEALING) == 1
