"""The newsstand's ladder in A Life in New Paris."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import after, offered, told
from tests.support import ScriptedDice


def at(scene, saved=110_000, age=10, dice=None, **variables):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["anne"], 1)
    start_at(state, streets, scene, {}, SHIPPED)
    state.pack[0].at_lodge = saved
    state.pack[0].sheet = state.pack[0].sheet.model_copy(update={"age": age})
    state.progress["streets"].variables |= variables
    return Game(streets, state, saved=False, dice=ScriptedDice(dice))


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
    game.answer("st_lesson.one")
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
    assert before - game.state.pack[0].wealth == 66_000
    assert [value(game, name) for name in ("stand_rung", "st_hand", "st_wage")] == [
        4,
        "Hettie",
        350,
    ]


@pytest.mark.parametrize(
    ("saved", "standing", "ways"),
    [
        (19_000, {"backers": 3, "st_goodwill": 6}, set()),
        (22_000, {"d_regard": -1}, {"cigars"}),
        (22_000, {"backers": 3}, {"note", "partner", "cigars"}),
        (33_000, {"st_goodwill": 6, "d_regard": -1}, {"pension", "cigars"}),
    ],
)
def test_each_way_to_the_deed_asks_something_else(saved, standing, ways):
    game = at("st_price", saved, age=16, stand_rung=3, **standing)
    assert {one.removeprefix("st_price.") for one in offered(game)} == {*ways, "later"}


def test_a_partner_has_the_hiring():
    game = at("st_price", age=16, dice={"st_price.partner*": "6"}, stand_rung=3)
    before = game.state.pack[0].wealth
    assert "MARSH" in after(game, "st_price.partner")
    assert before - game.state.pack[0].wealth == 22_000
    assert (value(game, "stand_rung"), value(game, "st_hand")) == (4, "Ludo")


def test_a_course_that_is_paid_for_asks_nothing_more():
    game = at("st_lesson", stand_rung=1, st_course=True)
    assert "buns count" in told(game.opening)
    assert not any(one.startswith("st_lesson") for one in offered(game))


def test_a_late_starter_with_no_money_can_have_the_lease_at_a_higher_rent():
    assert not is_open(at("st_terms", saved=0, age=13), "st_terms.rent")
    game = at("st_terms", saved=0, age=14)
    game.answer("st_terms.rent")
    assert (value(game, "stand_rung"), value(game, "st_rent")) == (3, 400)


@pytest.mark.parametrize(("age", "price"), [(10, 66_000), (12, 48_000), (14, 15_000), (16, 15_000)])
def test_the_deed_costs_less_for_one_who_began_late(age, price):
    game = at("st_key", st_began_at=age, st_deed_price=66_000)
    assert value(game, "st_deed_price") == price


def test_the_barrow_can_be_sold_to_make_up_a_third():
    game = at("st_price", 19_000, age=16, stand_rung=3, st_barrow="new")
    game.answer("st_price.barrow")
    assert is_open(game, "st_price.partner")
    assert not is_open(game, "st_price.barrow")
