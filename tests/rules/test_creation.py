import pytest

from newsies_solo.rules import creation
from newsies_solo.rules.sheet import Sheet, Skill
from tests.legal_sheets import faults

SKILLS = list(Skill)


def child(**changes):
    """A twelve-year-old who has spent all 19 points."""
    legal = {
        "age": 12,
        "strength": "3wd",
        "health": "3wd",
        "agility": "3wd",
        "education": "3wd",
        "eyes_and_ears": "3wd",
        "charisma": "2wd+1d",
        "good_at": SKILLS[:6],
        "bad_at": SKILLS[6:12],
    }
    return Sheet(**legal | changes)


def test_heroes_begin_at_nine_to_fourteen():
    assert list(creation.AGES) == [9, 10, 11, 12, 13, 14]


@pytest.mark.parametrize(
    ("age", "points", "good", "bad", "chits"), [(9, 16, 3, 9, 11), (14, 21, 8, 4, 6)]
)
def test_the_young_are_luckier_and_the_old_abler(age, points, good, bad, chits):
    assert creation.attribute_points(age) == points
    assert (creation.good_skill_count(age), creation.bad_skill_count(age)) == (good, bad)
    assert creation.starting_chits(age) == chits


def test_the_clothes_table():
    assert "".join(creation.starting_clothes(total) for total in range(2, 13)) == "ABBCCDDDDEE"


@pytest.mark.parametrize(
    ("sheet", "faces"),
    [
        (Sheet(good_at=["academics"]), [1, 2, 3, 4, 5, 6]),
        (Sheet(), [2, 4, 6]),
        (Sheet(bad_at=["academics"]), []),
    ],
)
def test_who_can_read(sheet, faces):
    assert [die for die in range(1, 7) if creation.can_read(sheet, die)] == faces


@pytest.mark.parametrize(
    ("changes", "broken"),
    [
        ({}, []),
        ({"charisma": "1wd"}, []),
        ({"charisma": "1wd+2d"}, ["points"]),
        ({"charisma": None}, ["dice_count"]),
        ({"charisma": "5wd", "health": "2wd"}, ["dice_count"]),
        ({"charisma": "1sd"}, ["dice_kind"]),
        ({"charisma": "1fd"}, ["dice_kind"]),
        ({"good_at": SKILLS[:5]}, ["good_at"]),
        ({"good_at": [*SKILLS[:5], SKILLS[0]]}, ["good_at"]),
        ({"bad_at": SKILLS[6:13]}, ["bad_at"]),
        ({"bad_at": SKILLS[5:11]}, ["bad_at"]),
        ({"age": 15, "good_at": SKILLS[:9], "bad_at": SKILLS[9:12]}, ["age"]),
    ],
)
def test_each_broken_rule_is_named(changes, broken):
    assert faults(child(**changes)) == broken
