import pytest

from newsies_solo.rules.checks import (
    Outcome,
    PlainTotal,
    Rival,
    TeamTarget,
    Tempo,
    contest_score,
    helper_share,
    judge,
)
from newsies_solo.rules.dice import Tally

FUMBLE, FAILURE, SUCCESS, SPECTACULAR = Outcome
ONES = Tally(3, all_ones=True, all_sixes=False)
SIXES = Tally(15, all_ones=False, all_sixes=True)


def total(points):
    return Tally(points, all_ones=False, all_sixes=False)


@pytest.mark.parametrize(
    ("points", "outcome"),
    [(4, FUMBLE), (5, FAILURE), (11, FAILURE), (12, SUCCESS), (19, SUCCESS), (20, SPECTACULAR)],
)
def test_margins_at_target_twelve_include_modifiers(points, outcome):
    assert judge(total(points), 12) is outcome
    assert judge(total(points + 5), 12, bonus=-5) is outcome
    assert outcome.passed is (points >= 12)


def test_all_ones_and_all_sixes_override_the_total():
    assert judge(ONES, 2, bonus=20) is FUMBLE
    assert judge(SIXES, 40, bonus=-8) is SPECTACULAR


@pytest.mark.parametrize(("points", "bonus", "share"), [(7, 0, 4), (8, 0, 4), (8, -3, 3)])
def test_a_helper_adds_half_rounded_up(points, bonus, share):
    assert helper_share(total(points), bonus) == share


def test_a_battered_helper_never_subtracts():
    assert helper_share(total(4), -8) == 0


def test_each_helper_is_rounded_up_separately():
    goal = TeamTarget(16).helped(total(7)).helped(total(7))
    assert (goal.judge(total(7)), goal.judge(total(8))) == (FAILURE, SUCCESS)


def test_one_members_ones_fumble_the_team():
    assert TeamTarget(10).helped(ONES).helped(total(14)).judge(total(14)) is FUMBLE
    assert TeamTarget(10).helped(total(14)).judge(ONES) is FUMBLE


def test_a_low_roll_that_would_fumble_alone_does_not_fumble_the_team():
    assert TeamTarget(16).helped(total(4)).judge(total(14)) is SUCCESS


def test_it_takes_everybodys_sixes_to_lift_the_team():
    assert TeamTarget(25).helped(SIXES).judge(SIXES) is SPECTACULAR
    assert TeamTarget(25).helped(total(14)).judge(SIXES) is FAILURE
    assert TeamTarget(25).helped(SIXES).judge(total(14)) is FAILURE


@pytest.mark.parametrize(
    ("tally", "minimum", "score"),
    [
        (total(4), None, 4),
        (total(23), None, 23),
        (ONES, None, None),
        (SIXES, None, 30),
        (total(14), 15, None),
        (total(15), 15, 15),
        (total(23), 15, 46),
    ],
)
def test_contest_scores(tally, minimum, score):
    assert contest_score(tally, minimum=minimum) == score


def test_doubling_never_makes_a_score_worse():
    assert contest_score(SIXES, bonus=-17) == -2


def test_a_contest_is_won_only_by_the_higher_score():
    rival = Rival(10)
    assert [rival.judge(total(points)) for points in (9, 10, 11)] == [FAILURE, FAILURE, SUCCESS]
    assert [rival.ties(total(points)) for points in (9, 10, 11)] == [False, True, False]


def test_a_fumbler_loses_even_to_a_rival_who_is_out():
    assert Rival(None).judge(total(4)) is SUCCESS
    assert Rival(None).judge(ONES) is FUMBLE
    assert not Rival(None).ties(ONES)


def test_both_may_miss_the_minimum():
    assert Rival(None, minimum=15).judge(total(14)) is FAILURE


def test_a_plain_total_knows_no_fumble_and_no_triumph():
    assert PlainTotal(8, bonus=5).judge(ONES) is SUCCESS
    assert PlainTotal(30).judge(SIXES) is FAILURE


@pytest.mark.parametrize(
    ("tempo", "tn", "minutes"),
    [("rushed", 20, 30), ("brisk", 11, 40), ("usual", 10, 60), ("slow", 5, 180)],
)
def test_an_hours_task_of_target_ten(tempo, tn, minutes):
    assert (Tempo(tempo).target(10), Tempo(tempo).minutes(60)) == (tn, minutes)


def test_a_little_care_takes_one_off_and_a_little_longer():
    assert Tempo.CAREFUL.target(10) == 9
    assert 60 < Tempo.CAREFUL.minutes(60) < 120


def test_haste_never_makes_a_task_take_no_time():
    assert Tempo.RUSHED.minutes(1) == 1
