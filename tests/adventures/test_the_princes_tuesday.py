"""On The Hidden Prince's first day, money is short and whatever a friend wants has a price."""

import pytest

from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.rules.lodge import Board
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import after, furniture, offered, told
from tests.support import ScriptedDice

PRINCE = "hidden_prince"
BUNDLE = 50


@pytest.fixture(scope="module")
def prince():
    return SHIPPED.scenario(PRINCE)


def begun(prince, pack, cents, scene="counting_up", **settings):
    """The pack has Albert with it, and its leader has all the money."""
    state = first_state(prince, pack.split(), 1)
    words = {"albert": True, "time": "18:50", "trust": 3, "first_week": True} | settings
    start_at(state, prince, scene, {k: str(v).lower() for k, v in words.items()}, SHIPPED)
    for child in state.pack:
        child.cents = 0
    state.pack[0].cents = cents
    return Game(prince, state, saved=False, dice=ScriptedDice())


def value(game, name):
    return game.state.progress[PRINCE].variables.get(name, game.scenario.variables[name])


def purse(game):
    return sum(child.cents for child in game.state.pack)


@pytest.mark.parametrize("hero", ["danny", "mary", "james", "anne", "fred", "billy"])
def test_the_slate_leaves_a_pack_two_bundles_but_not_the_rent(prince, hero):
    game = Game.start(prince, ready_made_pack(prince.world, hero), seed=1, saved=False)
    assert "slate" in told(game.opening)
    assert 2 * BUNDLE <= purse(game) < 3 * Board.BED_AND_DINNER.price


@pytest.mark.parametrize("hero", ["danny", "mary", "james", "anne", "fred"])
def test_it_leaves_a_child_alone_one_bundle(prince, hero):
    game = Game.start(prince, [hero], seed=1, saved=False)
    assert BUNDLE <= purse(game) < Board.BED_AND_DINNER.price


def test_there_is_no_slate_for_the_penniless_or_in_the_middle_of_a_life(prince):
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
def test_marys_dollar_and_annes_bottle_collide_unless_both_are_paid_for(
    prince, bought, moods, left
):
    game = begun(prince, "fred mary anne", 200)
    after(game, *(f"counting_up.{one}" for one in bought))
    assert (value(game, "mary_mood"), value(game, "anne_mood")) == moods
    assert purse(game) == left


@pytest.mark.parametrize(("choice", "trust"), [("bottle", 4), ("go_on", 2)])
def test_albert_sees_what_a_promise_to_midge_is_worth(prince, choice, trust):
    game = begun(prince, "danny", 100, promised_midge=True)
    game.answer(f"counting_up.{choice}")
    assert value(game, "trust") == trust


def test_a_pack_that_can_buy_nothing_is_not_asked_and_anne_does_not_blame_it(prince):
    game = begun(prince, "fred anne", 30)
    assert (game.prompt.id, value(game, "anne_mood")) == ("story:lodge_door", 0)


def test_cash_keeps_albert_out_of_the_book_and_still_gets_him_a_bed(prince):
    game = begun(prince, "mary danny", 250, "lodge_door")
    game.answer("lodge_door.cash")
    assert "loan" not in furniture(game)
    game.answer("bed_and_dinner")
    assert (value(game, "hans_knows"), value(game, "danny_mood"), purse(game)) == (0, 1, 0)
    assert "back stairs" in after(game, "common_room.turn_in")
    game.answer("last_thing.sleep")
    assert game.state.progress[PRINCE].cast["albert"].nights_rough == 0


def test_credit_lets_hans_read_the_name(prince):
    game = begun(prince, "mary danny", 250, "lodge_door")
    assert "order to see the book" in after(game, "lodge_door.vouch", "loan_and_pay")
    assert (value(game, "hans_knows"), value(game, "danny_mood")) == (1, 0)


def test_a_doorway_saves_the_rent_and_costs_goodwill_and_luck(prince):
    game = begun(prince, "fred danny billy", 150, "lodge_door")
    chits = game.state.pack[0].chits
    after(game, "lodge_door.doorway", "doorway_evening.settle", "last_thing.sleep")
    assert (value(game, "danny_mood"), value(game, "billy_mood"), purse(game)) == (-1, -1, 150)
    assert game.state.pack[0].chits < chits


@pytest.mark.parametrize(("rent", "then"), [("bed", "common_room"), ("none", "last_thing")])
def test_the_pots_take_half_the_evening_and_only_a_lodger_has_the_other_half(prince, rent, then):
    game = begun(prince, "mary", 100, "lodge_door")
    after(game, "lodge_door.cash", rent, "common_room.pots")
    assert game.prompt.id == f"story:{then}"


def test_the_constable_pleases_fred_and_frightens_anne(prince):
    game = begun(prince, "mary fred anne", 0, "helmet_down", time="14:00")
    assert "Anne objects" in furniture(game)
    game.answer("helmet_down.hearing")
    assert (value(game, "fred_mood"), value(game, "anne_mood")) == (1, -1)


@pytest.mark.parametrize(("choice", "mood"), [("james", 1), ("leave", -1)])
def test_james_has_his_hour_or_minds_it(prince, choice, mood):
    game = begun(prince, "mary james", 0, "reading_room", time="11:00")
    game.answer(f"reading_room.{choice}")
    assert (value(game, "james_mood"), value(game, "read_of_borgonnia")) == (mood, mood > 0)


@pytest.mark.parametrize(("mood", "offers"), [(1, True), (0, False)])
def test_anne_sews_unasked_only_when_pleased(prince, mood, offers):
    game = begun(prince, "fred anne", 0, "common_room", time="19:30", anne_mood=mood)
    assert ("common_room.anne" in offered(game)) == offers
