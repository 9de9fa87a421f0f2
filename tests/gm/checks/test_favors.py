"""Favors that mend a roll. Danny has 6 chits."""

import pytest

from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.prompts import Topic
from tests.gm.party.test_chits import choice

CLIMB = choice('check = { skill = "athletics", tn = 12 }, success = { text = "up" }')


@pytest.mark.parametrize(
    ("answer", "then", "odds", "passed", "left"),
    [
        ("", "6", None, False, 6),
        ("reroll:0", "3", 4 / 6, True, 5),
        ("extra_weak_die", "2", 5 / 6, True, 4),
        ("extra_swell_die", "1", 1, True, 3),
        ("double_or_nothing", "4", 1 / 2, True, 5),
        ("double_or_nothing", "3", 1 / 2, False, 3),
    ],
)
def test_favors_mend_a_failed_roll(play, answer, then, odds, passed, left):
    table = play(CLIMB, dice=["154", then]).answer("start.go")
    assert table.of(Rolled)[0].throw.total == 10
    assert not answer or table.option(answer).odds.passing == odds
    table.answer(answer)
    assert (table.story == ["up"], table.person("danny").chits) == (passed, left)


@pytest.mark.parametrize(("die", "left"), [("2", 5), ("5", 1)])
def test_triple_or_nothing_needs_the_stake_in_hand(play, die, left):
    assert "triple_or_nothing" not in play(CLIMB, dice=["122"]).answer("start.go").offered
    table = play(CLIMB, "mary", dice=["122", die]).answer("start.go", "triple_or_nothing")
    assert (table.story == ["up"], table.person("mary").chits) == (die == "2", left)


def test_one_reroll_comes_before_the_extra_dice(play):
    table = play(CLIMB, dice=["154", "1", "1"]).answer("start.go", "reroll:0")
    assert not any(option.startswith("reroll") for option in table.offered)
    assert "extra_weak_die" in table.answer("extra_weak_die").offered


def test_a_fumble_costs_a_chit_for_skill_and_another_for_favors(play):
    body = choice('check = { skill = "stealth", tn = 12, retry = "fresh" }')
    assert play(body, dice=["1"]).answer("start.go", "keep").person("danny").chits == 5
    table = play(body, dice=["1", "1"]).answer("start.go", "reroll:0,1,2")
    assert table.person("danny").chits == 6 - 3 - 2


@pytest.mark.parametrize(
    ("faces", "chits", "always", "waits"),
    [("4", 6, False, False), ("4", 6, True, True), ("3", 6, False, True), ("6", 6, True, False)],
)
def test_the_game_waits_after_a_failure_unless_told_otherwise(play, faces, chits, always, waits):
    body = choice('check = { skill = "athletics" }')
    table = play(body, dice=[faces], changes={"danny": {"chits": chits}}, always_ask=always)
    assert (table.answer("start.go").prompt.topic is Topic.FAVOR) is waits


@pytest.mark.parametrize(("faces", "gambles"), [("154", []), ("222", ["double_or_nothing"])])
def test_no_favor_is_shown_that_another_beats(play, faces, gambles):
    table = play(CLIMB, dice=[faces], changes={"danny": {"chits": 8}}).answer("start.go")
    assert [one for one in table.offered if one.endswith("or_nothing")] == gambles
    assert table.answer("triple_or_nothing").story == ["up"]


@pytest.mark.parametrize("always", [False, True])
def test_the_game_does_not_stop_for_a_long_shot(play, always):
    body = choice('check = { skill = "athletics", tn = 15 }')
    table = play(body, dice=["223"], changes={"danny": {"chits": 3}}, always_ask=always)
    assert (table.answer("start.go").prompt.topic is Topic.FAVOR) is always
