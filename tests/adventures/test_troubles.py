"""The troubles of a life come in their order, and end whether or not the hero is there."""

from datetime import datetime, timedelta

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.rules.law import Guardian
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import told

TROUBLES = ("rivals", "winter", "strike", "lodge", "bank", "election", "license")


def variables(game):
    return game.state.progress["streets"].variables


def begun(scene, settings, change):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["anne"], 1)
    start_at(state, streets, scene, settings, SHIPPED)
    change(state)
    return Game(streets, state, saved=False)


@pytest.mark.parametrize(("had", "due"), list(enumerate(TROUBLES)))
def test_a_child_who_starts_at_ten_meets_them_in_order(had, due):
    def grow(state):
        state.clock = datetime(1900 + had, 9, 4, 5)
        state.pack[0].sheet = state.pack[0].sheet.model_copy(update={"age": 10 + had})

    outcomes = ("held", "warm", "won", "saved", "won", "won")
    settings = {f"tr_{TROUBLES[n]}_outcome": outcomes[n] for n in range(had)}
    game = begun("street", settings, grow)
    for _ in range(20):  # A birthday or a lead may come first.
        if "trouble_next" not in variables(game):
            game.answer(game.prompt.open_options[-1].id)
    assert variables(game)["trouble_next"] == due


@pytest.mark.parametrize(
    ("name", "gauge", "outcome"),
    [
        ("rivals", {"tr_rivals_corners": "6"}, "held"),
        ("winter", {"tr_winter_sacks": "11"}, "thin"),
        ("strike", {"tr_strike_out": "2"}, "lost"),
        ("lodge", {"tr_lodge_debt": "40"}, "terms"),
    ],
)
def test_the_gauge_settles_it_for_a_hero_who_is_serving_time(name, gauge, outcome):
    def place(state):
        hero = state.pack[0]
        hero.guardian, hero.ward_until = Guardian.MASTER, state.today + timedelta(days=50)

    game = begun(f"tr_{name}_day", {"trouble": name, **gauge}, place)
    assert "without you" in told(game.opening)
    assert (variables(game)["trouble"], variables(game)[f"tr_{name}_outcome"]) == ("", outcome)
