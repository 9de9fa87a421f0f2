from datetime import date

import pytest

from newsies_solo.rules import year
from newsies_solo.rules.sheet import Sheet, Skill
from newsies_solo.rules.year import Festivity


@pytest.mark.parametrize(
    ("mardi_gras", "thanksgiving"),
    [
        ("1900-02-27", "1900-11-29"),
        ("1901-02-19", "1901-11-28"),
        ("1902-02-11", "1902-11-27"),
        ("1903-02-24", "1903-11-26"),
        ("1904-02-16", "1904-11-24"),
        ("1905-03-07", "1905-11-30"),
        ("1908-03-03", "1908-11-26"),
    ],
)
def test_the_movable_feasts(mardi_gras, thanksgiving):
    number = int(mardi_gras[:4])
    assert str(Festivity.MARDI_GRAS.date_in(number)) == mardi_gras
    assert str(Festivity.THANKSGIVING.date_in(number)) == thanksgiving


def test_the_seven_festivities_come_round_in_order():
    day, kept = date(1901, 1, 1), []
    for _ in range(8):
        day, _ = year.next_festivity(day)
        kept.append(f"{day:%m-%d}")
    assert kept == ["02-19", "04-01", "07-04", "10-31", "11-28", "12-25", "12-31", "02-11"]


@pytest.mark.parametrize(
    ("birthday", "kept"),
    [((7, 4), "1901-06-01"), ((2, 29), "1900-12-01"), ((10, 1), "1901-09-01")],
)
def test_a_birthday_is_kept_when_its_season_next_begins(birthday, kept):
    assert str(year.next_birthday(birthday, date(1900, 9, 3))) == kept


def test_a_point_buys_a_weak_die_or_makes_one_normal_up_to_four_dice_or_six_from_fifteen():
    def strengths(age, dice):
        found = year.improvements(Sheet(age=age, strength=dice), schooled=True)
        return {str(pool) for attribute, pool in found if attribute == "strength"}

    assert strengths(14, "3wd") == {"4wd", "2wd+1d"}
    assert strengths(14, "4d") == set()
    assert strengths(15, "5d") == {"1wd+5d"}
    assert strengths(15, "6d") == set()


def test_a_skill_point_is_one_step():
    once = year.trained(Sheet(bad_at=[Skill.LOCKS]), Skill.LOCKS)
    assert (once.rating(Skill.LOCKS), year.trained(once, Skill.LOCKS).rating(Skill.LOCKS)) == (0, 1)


def test_pace_grows_with_age():
    assert year.a_year_older(Sheet(age=14, pace=4)).pace == 5


def test_presents_take_at_least_a_tenth():
    assert [year.presents_cost(cents) for cents in (0, 1, 100, 101)] == [0, 1, 10, 11]
