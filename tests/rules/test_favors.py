import pytest

from newsies_solo.rules import favors
from newsies_solo.rules.checks import Outcome, Rival, Target, TeamTarget
from newsies_solo.rules.dice import Roll, parse_pool
from newsies_solo.rules.favors import GAMBLES, Favor

DOUBLE, TRIPLE = GAMBLES[Favor.DOUBLE_OR_NOTHING], GAMBLES[Favor.TRIPLE_OR_NOTHING]


def roll(dice, *faces):
    return Roll(parse_pool(dice), faces)


def test_the_sixteen_prices():
    assert {favor: favor.price for favor in Favor} == {
        "something_nice": 1,
        "clue": 1,
        "missed_me": 1,
        "reroll": 1,
        "still_breathing": 1,
        "double_or_nothing": 1,
        "something_cool": 1,
        "found_it": 1,
        "hero": 1,
        "extra_weak_die": 2,
        "just_hurt": 3,
        "something_helpful": 3,
        "extra_swell_die": 3,
        "triple_or_nothing": 3,
        "just_a_scratch": 4,
        "cant_touch_me": 5,
    }
    assert len({favor.label for favor in Favor}) == 16


def test_cool_feats_drop_to_twelve_and_heroic_ones_to_ten():
    assert favors.LOWERED_TN == {Favor.SOMETHING_COOL: 12, Favor.HERO: 10}


@pytest.mark.parametrize(
    ("cents", "pounds", "price"),
    [(0, 0, 1), (100, 5, 1), (101, 5, 2), (100, 5.5, 2), (250, 6, 3), (150, 16, 4)],
)
def test_a_found_thing_costs_by_price_or_weight_whichever_is_more(cents, pounds, price):
    assert favors.found_price(cents, pounds) == price


@pytest.mark.parametrize(
    ("count", "size", "price"), [(1, 4, 1), (2, 2, 2), (3, 4, 3), (4, 4, 3), (4, 5, 4), (6, 6, 3)]
)
def test_a_reroll_is_a_chit_a_die_or_three_for_all(count, size, price):
    assert favors.reroll_price(count, size) == price


def test_the_cheapest_reroll_takes_the_lowest_die():
    cheapest = favors.rerolls(Target(12), roll("3wd", 5, 1, 4))[0]
    assert (cheapest.places, cheapest.price) == ((1,), 1)
    assert cheapest.odds.passing == pytest.approx(4 / 6)


def test_no_reroll_is_offered_when_none_could_help():
    doomed = TeamTarget(10).helped(roll("2wd", 1, 1).tally)
    assert favors.rerolls(doomed, roll("3wd", 1, 2, 3)) == ()


def test_a_very_large_pool_can_still_be_rolled_again_whole():
    offers = favors.rerolls(Target(40), roll("12d", *[1] * 12))
    assert [(len(offer.places), offer.price) for offer in offers] == [(12, 3)]


def test_ones_and_sixes_are_judged_on_the_final_pool():
    after_ones = favors.extra_die_odds(Target(5), roll("2d", 1, 1), Favor.EXTRA_SWELL_DIE)
    after_sixes = favors.extra_die_odds(Target(16), roll("2d", 6, 6), Favor.EXTRA_WEAK_DIE)
    assert after_ones.success == 1
    assert after_sixes.spectacular * 6 == 1


def test_a_gamble_multiplies_the_dice_and_then_adds_modifiers():
    five = roll("2d", 2, 3).tally
    assert DOUBLE.outcome(Target(7, -3), five, die=2) is Outcome.SUCCESS
    assert DOUBLE.outcome(Target(14, 3), five, die=2) is Outcome.FAILURE
    assert TRIPLE.multiplied(five).total == 15


def test_an_odd_die_loses_the_gamble_and_is_a_fumble():
    nine = roll("2d", 4, 5).tally
    outcomes = [DOUBLE.outcome(Rival(12), nine, die) for die in range(1, 7)]
    assert outcomes == [Outcome.FUMBLE, Outcome.SUCCESS] * 3
    assert (DOUBLE.forfeit, TRIPLE.forfeit) == (2, 4)


def test_no_gamble_rescues_all_ones():
    assert TRIPLE.outcome(Target(6), roll("3d", 1, 1, 1).tally, die=2) is Outcome.FUMBLE
