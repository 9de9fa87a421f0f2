"""The troubles of a life come in their order, and are settled by a gauge and a die."""

from datetime import datetime, timedelta

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.rules.law import Guardian
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import offered, told
from tests.support import ScriptedDice

OUTCOMES = {
    "truant": ("empty", "some", "swept"),
    "rivals": ("held", "split", "lost"),
    "winter": ("warm", "thin", "shut"),
    "strike": ("won", "returns", "lost"),
    "lodge": ("saved", "terms", "sold"),
    "bank": ("opened", "sixty", "failed"),
    "election": ("drain", "thanked", "out"),
    "license": ("badges", "stalled", "cleared"),
}
TROUBLES = tuple(OUTCOMES)


def variables(game):
    return game.state.progress["streets"].variables


def begun(scene, change=None, die=None, **values):
    """Anne has $100 in the bank."""
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["anne"], 1)
    start_at(state, streets, scene, {}, SHIPPED)
    state.progress["streets"].variables |= values
    state.pack[0].cents, state.pack[0].at_bank = 0, 10_000
    if change:
        change(state)
    return Game(streets, state, saved=False, dice=ScriptedDice({"": str(die)}) if die else None)


def thrown(name, gauge, die, **values):
    return begun(f"tr_{name}_count", die=die, trouble=name, trouble_gauge=gauge, **values)


@pytest.mark.parametrize(
    ("first_age", "had", "due"),
    [(10, had, due) for had, due in enumerate(TROUBLES[1:])]
    + [(9, 0, "truant"), (9, 1, "rivals"), (9, 7, "license")],
)
def test_every_year_of_a_life_has_its_trouble(first_age, had, due):
    def grow(state):
        state.clock = datetime(1900 + had, 9, 4, 5)
        state.pack[0].sheet = state.pack[0].sheet.model_copy(update={"age": first_age + had})

    before = TROUBLES[first_age - 9 :][:had]
    game = begun("street", grow, **{f"tr_{name}_outcome": OUTCOMES[name][0] for name in before})
    for _ in range(20):  # A birthday or a lead may come first.
        if "trouble_next" not in variables(game):
            game.answer(game.prompt.open_options[-1].id)
    assert variables(game)["trouble_next"] == due


@pytest.mark.parametrize("name", TROUBLES)
def test_the_die_against_the_gauge_wins_half_loses_or_loses(name):
    ended = [variables(thrown(name, 3, die))[f"tr_{name}_outcome"] for die in (3, 5, 6)]
    assert tuple(ended) == OUTCOMES[name]


@pytest.mark.parametrize("name", TROUBLES)
def test_a_miss_by_one_can_be_bought_or_left(name):
    bought, left = thrown(name, 3, 4), thrown(name, 3, 4)
    bought.answer(offered(bought)[0])
    left.answer([one for one in offered(left) if one.startswith("tr_")][-1])
    assert variables(bought)[f"tr_{name}_outcome"] == OUTCOMES[name][0]
    assert (variables(bought)["troubles_won"], variables(bought)["troubles_dear"]) == (1, 1)
    assert variables(left)[f"tr_{name}_outcome"] == OUTCOMES[name][1]


def test_no_preparation_makes_it_sure():
    assert variables(thrown("strike", 5, 6))["trouble_grade"] == "half"


def test_spare_hours_give_two_chances_at_most():
    game = begun("street", trouble="strike", trouble_work=20, trouble_counted=8, trouble_gauge=3)
    assert variables(game)["trouble_gauge"] == 3
    game = begun("street", trouble="strike", trouble_work=8, trouble_counted=4, trouble_gauge=2)
    assert variables(game)["trouble_gauge"] == 3


@pytest.mark.parametrize(("saved", "price"), [(0, 300), (4800, 800), (50_000, 1000)])
def test_the_price_is_a_sixth_of_the_savings_within_bounds(saved, price):
    game = begun("tr_rivals", lambda state: setattr(state.pack[0], "at_bank", saved))
    assert variables(game)["trouble_price"] == price
    assert f"${price // 100}" in told(game.opening)


def test_a_trouble_that_is_let_go_asks_nothing_more_and_is_not_won():
    game = begun("tr_rivals")
    game.answer("tr_rivals.toll")
    assert not game.holds(game.current.pursuits["trouble"].when)
    game = begun("tr_rivals_day", die=1, trouble="rivals", trouble_let_go=True)
    assert variables(game)["tr_rivals_outcome"] == "split"
    assert not variables(game)["trouble_let_go"]


def test_it_is_settled_without_a_hero_who_is_serving_time():
    def place(state):
        hero = state.pack[0]
        hero.guardian, hero.ward_until = Guardian.MASTER, state.today + timedelta(days=50)

    game = begun("tr_lodge_day", place, die=4, trouble="lodge", trouble_gauge=3)
    assert "without you" in told(game.opening)
    assert (variables(game)["trouble"], variables(game)["tr_lodge_outcome"]) == ("", "terms")


def test_drawing_out_in_time_puts_it_all_in_the_pocket():
    game = begun("tr_bank")
    game.answer("tr_bank.own")
    hero = game.state.pack[0]
    assert (hero.at_bank, hero.wealth, hero.bank_is_shut) == (0, 10_000, True)


@pytest.mark.parametrize(("die", "left"), [(3, 10_000), (5, 6000), (6, 3000)])
def test_a_bank_that_is_lost_takes_savings_with_it(die, left):
    assert thrown("bank", 3, die, tr_bank_stake=10_000).state.pack[0].at_bank == left
