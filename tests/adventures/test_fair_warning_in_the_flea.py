"""The Flea's Treasure says what a choice will cost, and leaves to anybody what anybody could do."""

import pytest

from tests.adventures.screens import after, at, offered, told

FLEA = "fleas_treasure"


@pytest.mark.parametrize(("nearness", "last"), [(2, False), (3, True)])
def test_the_last_chance_to_go_down_is_called_that(nearness, last):
    game = at(FLEA, "plans", rival=nearness, time="1900-12-23t13:00")
    assert ("last chance" in game.prompt.question) == last


def test_an_outing_takes_its_walk_but_is_not_priced_by_it():
    game = at(FLEA, "week_knew", time="1900-12-20t08:00")
    assert not game.prompt.option("week_knew.kitchen").minutes
    game.answer("week_knew.kitchen")
    assert f"{game.state.clock:%H:%M}" == "08:50"


def test_the_strongest_child_carries_the_tree():
    assert at(FLEA, "week_tips").request_odds().option("week_tips.tree").trial.who == "Fred"


@pytest.mark.parametrize("been", [0, 1])
def test_hasp_sends_nobody_to_a_laundry_that_they_have_seen(been):
    game = at(FLEA, "turnkey")
    game.state.progress[FLEA].visits["laundry"] = been
    assert ("Granny Tull" in after(game, "turnkey.coal")) != been


def test_the_poisons_can_be_left_alone():
    assert "vault_cabinet.leave" in offered(at(FLEA, "vault_cabinet"))


@pytest.mark.parametrize(("too_slow", "ending"), [(0, "from_cook"), (1, "next_train")])
def test_winning_him_over_at_the_depot_buys_only_february(too_slow, ending):
    game = at(FLEA, "hoard_cook", answer__sprague="heir", bed_held=True)
    game.state.progress[FLEA].visits["sprague_has_it"] = too_slow
    assert ("February" in told(game.answer("hoard_cook.sprague"))) == too_slow
    after(game, "keep", "hoard_good_news.keep_corner")
    assert game.ending == ending
