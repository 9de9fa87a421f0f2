"""On The Hidden Prince's first day, money is short and whatever a friend wants has a price."""

import pytest

from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.rules.lodge import Board
from newsies_solo.scenario.loading.library import SHIPPED, load_scenario
from tests.adventures.screens import after, at, furniture, offered, told
from tests.support import ScriptedDice

PRINCE = "hidden_prince"
BUNDLE = 50


def evening(pack, cents, scene="counting_up", **settings):
    """The pack is outside the Lodge with Albert, and its leader has all the money."""
    scenario = load_scenario(PRINCE)
    state = first_state(scenario, pack.split(), 1)
    words = {"albert": True, "time": "18:50", "trust": 3, "first_week": True} | settings
    start_at(state, scenario, scene, {k: str(v).lower() for k, v in words.items()}, SHIPPED)
    for child in state.pack:
        child.cents = 0
    state.pack[0].cents = cents
    return Game(scenario, state, saved=False, dice=ScriptedDice())


def value(game, name):
    return game.state.progress[PRINCE].variables.get(name, game.scenario.variables[name])


def purse(game):
    return sum(child.cents for child in game.state.pack)


@pytest.mark.parametrize("hero", ["danny", "mary", "james", "anne", "fred", "billy"])
def test_the_slate_leaves_a_pack_two_bundles_but_not_the_rent(hero):
    prince = load_scenario(PRINCE)
    game = Game.start(prince, ready_made_pack(prince.world, hero), seed=1, saved=False)
    assert "slate" in told(game.opening)
    assert 2 * BUNDLE <= purse(game) < 3 * Board.BED_AND_DINNER.price


@pytest.mark.parametrize("hero", ["danny", "mary", "james", "anne", "fred"])
def test_it_leaves_a_child_alone_one_bundle(hero):
    game = Game.start(load_scenario(PRINCE), [hero], seed=1, saved=False)
    assert BUNDLE <= purse(game) < Board.BED_AND_DINNER.price


def test_there_is_no_slate_for_the_penniless_or_in_the_middle_of_a_life():
    prince = load_scenario(PRINCE)
    assert "slate" not in told(Game.start(prince, ["billy"], seed=1, saved=False).opening)
    state = first_state(prince, ["mary"], 1)
    state.totals.papers_sold = 1000
    game = Game(prince, state, saved=False)
    assert ("slate" in told(game.opening), purse(game)) == (False, 210)


@pytest.mark.parametrize(
    ("bought", "moods", "left"),
    [
        (["bottle"], (-1, 1), 140),
        (["dollar", "go_on"], (1, -1), 100),
        (["dollar", "bottle"], (1, 1), 40),
    ],
)
def test_marys_dollar_and_annes_bottle_collide_unless_both_are_paid_for(bought, moods, left):
    game = evening("fred mary anne", 200)
    after(game, *(f"counting_up.{one}" for one in bought))
    assert (value(game, "mary_mood"), value(game, "anne_mood")) == moods
    assert purse(game) == left


@pytest.mark.parametrize(("choice", "trust"), [("bottle", 4), ("go_on", 2)])
def test_albert_sees_what_a_promise_to_midge_is_worth(choice, trust):
    game = evening("danny", 100, promised_midge=True)
    game.answer(f"counting_up.{choice}")
    assert value(game, "trust") == trust


def test_a_pack_that_can_buy_nothing_is_not_asked_and_anne_does_not_blame_it():
    game = evening("fred anne", 30)
    assert (game.prompt.id, value(game, "anne_mood")) == ("story:lodge_door", 0)


def test_cash_keeps_albert_out_of_the_book_and_still_gets_him_a_bed():
    game = evening("mary danny", 250, "lodge_door")
    game.answer("lodge_door.cash")
    assert "loan" not in furniture(game)
    game.answer("bed_and_dinner")
    assert (value(game, "hans_knows"), value(game, "danny_mood"), purse(game)) == (0, 1, 0)
    assert "back stairs" in after(game, "common_room.turn_in")
    game.answer("last_thing.sleep")
    assert game.state.progress[PRINCE].cast["albert"].nights_rough == 0


def test_credit_lets_hans_read_the_name():
    game = evening("mary danny", 250, "lodge_door")
    assert "order to see the book" in after(game, "lodge_door.vouch", "loan_and_pay")
    assert (value(game, "hans_knows"), value(game, "danny_mood")) == (1, 0)


def test_a_doorway_saves_the_rent_and_costs_goodwill_and_luck():
    game = evening("fred danny billy", 150, "lodge_door")
    chits = game.state.pack[0].chits
    after(game, "lodge_door.doorway", "doorway_evening.settle", "last_thing.sleep")
    assert (value(game, "danny_mood"), value(game, "billy_mood"), purse(game)) == (-1, -1, 150)
    assert game.state.pack[0].chits < chits


@pytest.mark.parametrize(("rent", "then"), [("bed", "common_room"), ("none", "last_thing")])
def test_the_pots_take_half_the_evening_and_only_a_lodger_has_the_other_half(rent, then):
    game = evening("mary", 100, "lodge_door")
    after(game, "lodge_door.cash", rent, "common_room.pots")
    assert game.prompt.id == f"story:{then}"


def test_the_constable_pleases_fred_and_frightens_anne():
    game = at(PRINCE, "helmet_down", "mary fred anne", albert=True)
    assert "Anne objects" in furniture(game)
    game.answer("helmet_down.hearing")
    assert (value(game, "fred_mood"), value(game, "anne_mood")) == (1, -1)


@pytest.mark.parametrize(("choice", "mood"), [("james", 1), ("leave", -1)])
def test_james_has_his_hour_or_minds_it(choice, mood):
    game = at(PRINCE, "reading_room", "mary james", albert=True, time="11:00")
    game.answer(f"reading_room.{choice}")
    assert (value(game, "james_mood"), value(game, "read_of_borgonnia")) == (mood, mood > 0)


@pytest.mark.parametrize(("mood", "offers"), [(1, True), (0, False)])
def test_anne_sews_unasked_only_when_pleased(mood, offers):
    game = evening("fred anne", 0, "common_room", time="19:30", anne_mood=mood)
    assert ("common_room.anne" in offered(game)) == offers
