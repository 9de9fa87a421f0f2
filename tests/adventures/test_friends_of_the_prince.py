"""The rolls in The Hidden Prince that are a friend's, and what a friend's bed is worth."""

import pytest

from tests.adventures.screens import after, at, offered


def prince(scene, pack="mary fred", **settings):
    return at("hidden_prince", scene, pack, albert=True, **settings)


def variables(game):
    return game.state.progress["hidden_prince"].variables


@pytest.mark.parametrize(
    ("scene", "settings", "menu"),
    [
        ("row_last_yards", {}, "rearguard"),
        ("alley_rush", {}, "rearguard"),
        ("albion_steps", {}, "albion_gate"),
        ("three_things", {"points_made": 3}, "the_study"),
    ],
)
def test_a_friend_makes_the_roll_and_a_hero_alone_is_spared_it(scene, settings, menu):
    game = prince(scene, **settings)
    assert game.state.stack[-1].scene == menu
    assert {one.trial.who for one in game.prompt.options if one.trial} == {"Fred"}
    assert menu not in prince(scene, "mary", **settings).state.progress["hidden_prince"].visits


def test_a_gate_that_holds_leaves_one_try_at_the_carriage():
    game = prince("albion_steps")
    game.answer("albion_gate.shout")
    assert "albion_seized.shout" in offered(game)


def test_the_hawks_story_costs_belief_and_less_with_the_names_right():
    def belief(**settings):
        return variables(prince("sir_godfrey", belief=3, **settings))["belief"]

    assert belief(in_the_hawk=True) < belief(in_the_hawk=True, read_of_borgonnia=True) < belief()


def test_a_cot_that_costs_a_friend_his_bed_is_announced_and_resented():
    game = prince("counting_up", first_week=True, trust=2, time="18:50")
    game.state.pack[0].cents, game.state.pack[1].cents = 120, 0
    game.answer("counting_up.go_on")
    assert "one of you will sleep out" in game.prompt.question
    game.answer("lodge_door.cash")
    while "common_room.turn_in" not in offered(game):
        game.answer(game.prompt.default)
    assert "Fred was put out at eight" in after(game, "common_room.turn_in", "last_thing.sleep")
    assert variables(game)["fred_mood"] == -1
