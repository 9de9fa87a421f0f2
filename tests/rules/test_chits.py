from fractions import Fraction
from random import Random

import pytest

from newsies_solo.rules import chits
from newsies_solo.rules.chits import Deed, Gloom
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import chance
from newsies_solo.rules.weather import Weather


def test_the_tables_of_earning_and_losing():
    assert {deed: chits.WORTH[deed] for deed in Deed} == {
        "kindness": 1,
        "helping_a_rival": 2,
        "helping_an_enemy": 3,
        "generosity": 2,
        "honesty": 2,
        "winning_a_competition": 1,
        "saving_a_life": 3,
        "heroic_feat": 2,
        "helped_by_a_stranger": 2,
        "stealing": -3,
        "begging": -1,
        "losing_a_competition": -1,
        "cowardice": -2,
    }
    assert sorted(chits.FIRST_TIME_ONLY) == ["begging", "stealing"]


def test_kindness_pays_on_a_five_or_six():
    assert [die for die in range(1, 7) if chits.kindness_pays(die)] == [5, 6]


@pytest.mark.parametrize(("held", "change", "left"), [(5, 2, 7), (15, 3, 16), (2, -3, 0)])
def test_chits_stay_between_none_and_the_cap(held, change, left):
    assert chits.adjusted(held, change, cap=16) == left


def test_with_no_chits_one_try_in_six_is_given_up_and_one_is_harder():
    usual, harder = chance(Fraction(1, 2)), chance(Fraction(1, 4))
    assert chits.odds_without_chits(usual, harder) == chance(
        (4 * usual.success + harder.success) / 6
    )


@pytest.mark.parametrize(
    ("good_at", "used_chits", "loss"),
    [(False, False, 0), (True, False, 1), (False, True, 1), (True, True, 2)],
)
def test_what_a_fumble_costs(good_at, used_chits, loss):
    assert chits.fumble_loss(good_at=good_at, used_chits=used_chits) == loss


@pytest.mark.parametrize(
    ("weather", "hunger", "cold_from_a_to_e"),
    [
        (Weather.HOT, 1, [0, 0, 0, 0, 0]),
        (Weather.WARM, 1, [0, 0, 0, 0, 0]),
        (Weather.COOL, 1, [0, 0, 0, 0, 0]),
        (Weather.COLD, 2, [0, 0, 0, 0, 1]),
        (Weather.FROZEN, 2, [0, 0, 0, 2, 2]),
    ],
)
def test_a_days_hardship(weather, hunger, cold_from_a_to_e):
    assert chits.hunger_loss(weather) == hunger
    assert [chits.cold_loss(weather, clothes) for clothes in Grade] == cold_from_a_to_e


def test_a_week_without_a_bed_costs_one():
    assert chits.HOMELESS_WEEK == 1


@pytest.mark.parametrize(
    ("starting", "held", "lost"), [(10, 0, 0), (10, 5, 0), (10, 6, 1), (10, 20, 8), (4, 9, 4)]
)
def test_a_season_uses_half_of_the_luck_that_is_to_spare(starting, held, lost):
    assert chits.used_by_a_season(held, starting) == lost


def test_hardship_costs_at_most_five_a_season():
    assert [chits.capped_hardship(2, lost) for lost in (0, 3, 4, 5, 6)] == [2, 2, 1, 0, 0]


def test_a_reward_goes_first_to_whoever_has_fewest_and_room():
    assert chits.deal(7, held=[0, 5, 3], caps=[16, 16, 16]) == [5, 0, 2]
    assert chits.deal(4, held=[11, 14], caps=[12, 20]) == [1, 3]


def test_a_reward_is_lost_only_when_everybody_is_full():
    random = Random(53)
    for _ in range(200):
        caps = [random.randint(12, 22) for _ in range(random.randint(1, 4))]
        held = [random.randint(0, cap) for cap in caps]
        reward = random.randint(0, 18)
        gained = chits.deal(reward, held, caps)
        assert sum(gained) == min(reward, sum(caps) - sum(held))
        assert all(had + got <= cap for had, got, cap in zip(held, gained, caps, strict=True))


def test_the_no_chits_table():
    assert [chits.gloom(die) for die in range(1, 7)] == [
        Gloom.SURE_TO_FAIL,
        Gloom.ANGEL_SMILES,
        Gloom.GIVES_UP,
        *[Gloom.NO_EFFECT] * 3,
    ]
    assert chits.SULK_MINUTES == 5


def test_the_angel_smiles_once_a_day():
    assert chits.gloom(2, angel_smiled_today=True) is Gloom.NO_EFFECT
    assert chits.gloom(3, angel_smiled_today=True) is Gloom.GIVES_UP
