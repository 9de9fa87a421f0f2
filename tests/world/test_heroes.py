"""The ready-made heroes against appendix B."""

import pytest

from newsies_solo.rules.creation import starting_chits
from newsies_solo.rules.sheet import Attribute, Skill, pace_at
from newsies_solo.world.new_paris import new_paris
from tests.legal_sheets import faults

HEROES = new_paris().heroes


def test_there_are_six_and_all_share_a_birthday():
    assert list(HEROES) == ["danny", "mary", "james", "anne", "fred", "billy"]
    assert {hero.birthday for hero in HEROES.values()} == {(7, 4)}


@pytest.mark.parametrize(
    ("who", "age", "pace", "chits", "dice"),
    [
        ("danny", 14, 4, 6, "3wd 3wd 3wd 3wd+1d 3wd 2wd+1d"),
        ("mary", 12, 4, 8, "2wd 3wd 2wd+1d 3wd 3wd 3wd+1d"),
        ("james", 12, 4, 8, "3wd 3wd 2wd 4wd 3wd 4wd"),
        ("anne", 10, 3, 10, "3wd 3wd 3wd 3wd 2wd 3wd"),
        ("fred", 14, 4, 6, "3wd+1d 4wd 4wd 2wd 3wd 2wd"),
        ("billy", 11, 3, 9, "2wd 2wd 4wd 3wd 4wd 3wd"),
    ],
)
def test_figures(who, age, pace, chits, dice):
    sheet = HEROES[who].sheet
    assert (sheet.age, starting_chits(sheet.age)) == (age, chits)
    assert sheet.pace == pace == pace_at(age)
    assert [str(sheet.pool(attribute)) for attribute in Attribute] == dice.split()


@pytest.mark.parametrize(
    ("who", "good", "bad"),
    [
        (
            "danny",
            "theater sweet_tongue shooting crafts healing streetwise observation stealth",
            "pickpockets locks vehicles shooting",
        ),
        (
            "mary",
            "theater languages sweet_tongue shooting stealth pickpockets",
            "fisticuffs healing academics locks vehicles throwing",
        ),
        (
            "james",
            "academics languages sweet_tongue mechanics observation swimming",
            "athletics running dodging locks pickpockets theater",
        ),
        (
            "anne",
            "healing theater mechanics languages",
            "pickpockets locks vehicles shooting throwing observation fisticuffs",
        ),
        (
            "fred",
            "fisticuffs athletics running dodging streetwise stealth observation swimming",
            "languages stealth vehicles healing",
        ),
        (
            "billy",
            "stealth observation running sweet_tongue streetwise",
            "fisticuffs academics languages vehicles theater throwing",
        ),
    ],
)
def test_skills(who, good, bad):
    sheet = HEROES[who].sheet
    assert (list(sheet.good_at), list(sheet.bad_at)) == (good.split(), bad.split())


@pytest.mark.parametrize(
    ("who", "clothes", "cents", "items"),
    [
        ("danny", "B", 180, "whistle football bicycle"),
        ("mary", "C", 210, "whistle double_headed_coin harmonica"),
        ("james", "A", 210, "magnifying_glass bicycle baseball cat whistle sweater map"),
        ("anne", "D", 150, "doll flute bowl magnifying_glass pen_and_ink matches"),
        ("fred", "C", 190, "map hammer tokens"),
        ("billy", "E", 0, ""),
    ],
)
def test_belongings(who, clothes, cents, items):
    hero = HEROES[who]
    assert (hero.clothes, hero.cents, list(hero.items)) == (clothes, cents, items.split())


def test_the_printed_sheets_stand_even_where_they_break_the_creation_rules():
    assert {who: faults(hero.sheet) for who, hero in HEROES.items()} == {
        "danny": ["bad_at"],  # Shooting is on both lists.
        "mary": ["points"],  # 20 points at twelve.
        "james": [],
        "anne": ["bad_at"],  # Locks is printed twice, so seven of eight.
        "fred": ["bad_at"],  # Stealth is on both lists.
        "billy": ["bad_at"],  # Six of seven.
    }


def test_a_skill_on_both_lists_is_good():
    assert str(HEROES["danny"].sheet.pool(Skill.SHOOTING)) == "3d"
    assert str(HEROES["fred"].sheet.pool(Skill.STEALTH)) == "4d"


def test_who_can_read_and_who_has_a_sponsor():
    assert [who for who, hero in HEROES.items() if not hero.can_read] == ["mary", "billy"]
    assert [who for who, hero in HEROES.items() if hero.sponsored] == ["james"]


@pytest.mark.parametrize("who", HEROES)
def test_two_other_heroes_come_along_and_cover_gaps(who):
    hero = HEROES[who]
    assert len(set(hero.friends) - {who}) == len(hero.friends) == 2
    friends = [HEROES[friend] for friend in hero.friends]
    assert any(child.can_read for child in (hero, *friends))
    gaps = {skill for skill in Skill if hero.sheet.rating(skill) < 0}
    assert any(gaps & set(friend.sheet.good_at) for friend in friends)
