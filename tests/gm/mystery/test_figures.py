"""Every figure of the house rules is explained, and is the chance of what it says.

Danny is 13 or more, and good at Observation and Theater. Mary is 12.
"""

import pytest

from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.rules.harm import HealthState, Injury
from newsies_solo.wording.casebook import casebook
from newsies_solo.wording.options import details
from tests.gm.mystery.test_clues import CASE
from tests.gm.mystery.test_courage import CRYPT, TWOS
from tests.gm.mystery.test_wills import RULES, dice, porter
from tests.samples import texts

NARROWLY_LOST = dice("them", "tie") | {"/theater": "4", "theater/rival": "544"}


def beside(table, option):
    return " · ".join(span.text for span in details(table.option(option)))


def settled(table, promise):
    return [one.came_true for one in table.of(Settled) if one.promise is promise]


def test_a_disposition_says_which_way_is_better(play):
    table = play(RULES, porter(9)).answer("keep", "start.tip")
    assert "7, unfriendly (lower is better)" in table.lines()[-1]
    assert "Dispositions (lower is better)" in texts(casebook(table.game.view().case))
    assert "The last roll must make 12." in table.answer("start.press").prompt.question


def test_a_search_names_all_that_is_added_to_its_die(play):
    table = play("rolled_clues specialities", CASE).answer("keep")
    words = beside(table, "start.look")
    assert "67%" in words
    assert "+2 rating, +1 speciality, −2 difficulty" in words
    assert "one die, to make 4" in words


def test_a_price_in_points_explains_itself(play):
    assert "3 points of Observation, and you have only 2" in beside(
        play("spent_clues", CASE), "start.pry"
    )
    assert "2 points of Observation (1 off for a speciality)" in beside(
        play("spent_clues specialities", CASE).answer("keep"), "start.pry"
    )


def test_a_second_try_at_courage_says_what_it_needs_and_what_for(play):
    words = beside(play("courage", CRYPT, "mary", dice=TWOS), "reroll")
    assert words == "One die for 4 · 67% · roll +1 age · 1 chit · to stand firm"


def test_a_battle_names_where_it_starts_and_each_sides_training_and_harm(play):
    hurt = {"danny": {"condition": HealthState(injury=Injury.HURT)}}
    table = play(RULES, porter(7), changes=hurt).answer("child:danny", "theater", "keep")
    words = beside(table.answer("start.blab"), "start.press")
    assert "disposition 7, unfriendly, and knows a secret of yours; odds are for " in words
    assert "roll −" in words
    table.answer("start.press")
    assert "2 easier if you win it, 2 harder if you lose" in beside(table, "awareness")


def test_a_chit_offer_in_a_battle_shows_the_whole_battles_odds_with_it_and_without(play):
    table = play(RULES, porter(5), dice=NARROWLY_LOST).answer("child:danny", "theater", "keep")
    keep, *favors = table.answer("start.press", "awareness").prompt.options
    assert "for the whole battle" in table.prompt.question
    assert 0 < keep.odds.passing < min(one.odds.passing for one in favors)


def test_a_secret_shows_the_last_roll_with_it_and_without(play):
    table = play(RULES, porter(5), dice=dice("us", "them"), changes={"danny": {"chits": 0}})
    table.answer("child:danny", "theater", "keep", "start.spy", "start.press", "awareness")
    assert [option.trial.tn for option in table.prompt.options] == [8, 9]


def test_a_battle_won_only_by_a_secret_is_the_secrets_doing(play):
    rolls = dice("us", "tie", last="113")
    table = play(RULES, porter(3), dice=rolls, changes={"danny": {"chits": 0}})
    table.answer("child:danny", "theater", "keep", "start.spy", "start.press", "awareness")
    assert table.answer("secret:naps").game.won
    assert settled(table, CasePromise.LAST_WORD) == [True]
    assert settled(table, CasePromise.BATTLE_OF_WILLS) == [False]


def test_a_search_mended_by_a_chit_is_the_chits_doing(play):
    table = play("rolled_clues", CASE, dice={"/first": "1", "/again": "6"})
    table.answer("start.look", "reroll")
    assert settled(table, CasePromise.SEARCH) == [False]
    assert settled(table, CasePromise.SECOND_CHANCE) == [True]


@pytest.mark.parametrize(
    ("rules", "body", "attempt"),
    [
        ("rolled_clues", CASE, ["start.look"]),
        ("battles_of_wills dispositions secrets", porter(), ["start.press", "awareness"]),
    ],
    ids=["search", "battle"],
)
def test_no_detour_changes_the_dice(play, rules, body, attempt):
    body = body.replace("choices = [", 'choices = [{ id = "dawdle", label = "D", minutes = 7 },')
    body = body.replace('speciality = "theater"\n', "")
    for seed in range(1, 4):
        direct, late = (
            play(rules, body, seed=seed, changes={"danny": {"chits": 0}}).answer(*detour, *attempt)
            for detour in ([], ["start.dawdle"])
        )
        rolls = [
            [one.throw.roll for one in table.events if hasattr(one, "throw")]
            for table in (direct, late)
        ]
        assert rolls[0] == rolls[1] != []
