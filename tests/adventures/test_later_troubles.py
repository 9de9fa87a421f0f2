"""The bank run, the election and the children's bill, in A Life in New Paris."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.loading.library import SHIPPED


def at(scene, **variables):
    """The hero has $100 in the bank."""
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["fred"], 1)
    start_at(state, streets, scene, {}, SHIPPED)
    state.progress["streets"].variables |= variables
    state.pack[0].at_bank = 10_000
    return Game(streets, state, saved=False)


def value(game, name):
    return game.state.progress["streets"].variables.get(name)


def test_drawing_out_in_time_puts_it_all_in_the_pocket():
    game = at("tr_bank")
    before = game.state.pack[0].wealth
    game.answer("tr_bank.own")
    hero = game.state.pack[0]
    assert (hero.at_bank, hero.wealth, hero.bank_is_shut) == (0, before, True)


@pytest.mark.parametrize(
    ("streets", "outcome", "left"), [(9, "opened", 10_000), (6, "sixty", 6000), (5, "failed", 3000)]
)
def test_the_streets_that_signed_settle_what_the_bank_pays(streets, outcome, left):
    game = at("tr_bank_hall", tr_bank_streets=streets, tr_bank_stake=10_000)
    game.answer("tr_bank_hall.count")
    assert (value(game, "tr_bank_outcome"), game.state.pack[0].at_bank) == (outcome, left)


@pytest.mark.parametrize(
    ("ears", "hold", "outcome", "winner"),
    [
        (7, False, "drain", "grogan"),
        (6, True, "drain", "grogan"),
        (6, False, "thanked", "grogan"),
        (4, True, "out", "winslow"),
    ],
)
def test_precincts_elect_the_man_and_a_hold_on_him_helps_the_drain(ears, hold, outcome, winner):
    game = at(
        "tr_election_poll", tr_election_ears=ears, tr_election_hold=hold, tr_election_side="grogan"
    )
    game.answer("tr_election_poll.hold")
    ended = value(game, "tr_election_outcome"), value(game, "tr_election_winner")
    assert ended == (outcome, winner)


@pytest.mark.parametrize(("votes", "outcome"), [(8, "badges"), (5, "stalled"), (4, "cleared")])
def test_aldermen_amend_stall_or_pass_the_bill(votes, outcome):
    game = at("tr_license_hearing", tr_license_votes=votes)
    game.answer("tr_license_hearing.no")
    assert value(game, "tr_license_outcome") == outcome
