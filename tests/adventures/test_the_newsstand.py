"""The newsstand's ladder in A Life in New Paris."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.loading.library import SHIPPED


def at(scene, saved=110_000, **variables):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["anne"], 1)
    start_at(state, streets, scene, {}, SHIPPED)
    state.pack[0].at_lodge = saved
    state.progress["streets"].variables |= variables
    return Game(streets, state, saved=False)


def value(game, name):
    return game.state.progress["streets"].variables.get(name)


def is_open(game, choice):
    return choice in [one.id for one in game.prompt.open_options]


def test_a_child_with_no_money_can_work_for_the_pitch():
    game = at("st_pitch", saved=0)
    assert not is_open(game, "st_pitch.pay")
    game.answer("st_pitch.shutters")
    assert value(game, "stand_rung") == 1


def test_a_lesson_is_paid_for_out_of_savings():
    game = at("st_lesson", stand_rung=1)
    game.state.pack[0].cents = 0
    game.answer("st_lesson.columns")
    assert game.state.pack[0].wealth == 109_800


@pytest.mark.parametrize(("warned", "rung"), [(False, 3), (True, 2)])
def test_the_lease_is_lost_only_after_a_warning(warned, rung):
    game = at("st_quarter", stand_rung=3, st_regulars=100, st_warned=warned)
    assert value(game, "stand_rung") == rung


def test_the_deed_costs_its_price_and_the_owner_sets_the_wage():
    game = at("st_price", stand_rung=3, st_regulars=200)
    before = game.state.pack[0].wealth
    for choice in ("st_price.cash", "st_owner.hettie", "st_wage.living"):
        game.answer(choice)
    assert before - game.state.pack[0].wealth == 100_000
    assert [value(game, name) for name in ("stand_rung", "st_hand", "st_wage")] == [
        4,
        "Hettie",
        350,
    ]
