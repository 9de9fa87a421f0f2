"""A dream says what it lacks, a need is true of the purse, and savings follow one rule."""

from datetime import timedelta

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.gm.story.view import ending_view
from newsies_solo.rules.year import next_birthday
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.front_page import front_page
from tests.adventures.screens import after, furniture, offered, told

THREE_SHORT = {
    "dream": "newsstand",
    "stand_rung": 3,
    "st_regulars": 197,
    "st_quarters": 10,
    "st_permit": True,
    "st_deed_price": 15_000,
    "on_new_terms": True,
}


def at(scene, banked=(15_600, 9_500), days_left=None, shut=False, **variables):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["danny", "mary"], 1)
    start_at(state, streets, scene, {}, SHIPPED)
    for child, cents in zip(state.pack, banked, strict=True):
        child.cents, child.at_bank, child.has_account = 0, cents, True
        child.bank_is_shut = shut
    if days_left:
        hero = state.pack[0]
        hero.sheet = hero.sheet.model_copy(update={"age": 16})
        state.clock += (
            next_birthday(hero.birthday, state.today) - state.today - timedelta(days_left)
        )
    state.progress["streets"].variables |= variables
    return Game(streets, state, saved=False)


def value(game, name):
    return game.state.progress["streets"].variables.get(name)


@pytest.mark.parametrize(
    ("variables", "choice", "lack"),
    [
        (THREE_SHORT, "newsstand", "3 of the 200 regulars"),
        (
            {"college_rung": 3, "co_passed": True, "co_owing": 16_000},
            "college",
            "$4.00 of the fees",
        ),
        ({"paper_rung": 3, "pa_inches": 1190}, "reporter", "10 of the 1,200 inches"),
    ],
)
def test_the_last_menu_and_the_ending_name_what_was_lacking(variables, choice, lack):
    game = at("what_to_become", **variables)
    assert f"you lack {lack}" in furniture(game)
    assert f"you lacked {lack}" in after(game, f"what_to_become.{choice}")
    page = front_page(ending_view(game.scenario, game.state), decisions=1, undos=0, ironman=False)
    assert not [one for one in page if "happy" in one.text or one.text.startswith("Result")]


def test_a_deed_that_lacks_nothing_can_be_bought_on_the_day():
    game = at("what_to_become", **THREE_SHORT | {"st_regulars": 200})
    after(game, "what_to_become.deed", "st_owner.jory", "st_wage.living")
    after(game, "what_to_become.newsstand")
    assert game.state.ending == "newsstand"


def test_three_regulars_can_be_made_up_in_the_last_weeks():
    game = at("dream_time_short", days_left=20, **THREE_SHORT)
    assert "You lack 3 of the 200 regulars." in told(game.opening)
    after(game, "dream_counted.stand_pay", "st_price.cash")
    assert (value(game, "stand_rung"), game.state.pack[0].wealth) == (4, 300)


def test_the_routine_stops_to_say_that_time_is_short():
    game = at("routine", days_left=203, **THREE_SHORT)
    words = ""
    while "The lease runs out" not in words:
        words = told(game.answer(game.prompt.default or offered(game)[0]))
    assert "of the 200 regulars" in words
    assert (game.state.life.passage, game.state.stack[-1].scene) == (None, "street")


def test_money_got_out_in_a_run_is_not_put_back():
    game = at("routine", trouble_due="bank")
    while "tr_bank.row" not in offered(game):
        game.answer(game.prompt.default or offered(game)[0])
    hero = game.state.pack[0]
    # Too old for the Lodge's office, so that only the bank could have it.
    hero.sheet, hero.paid_until = hero.sheet.model_copy(update={"age": 15}), None
    before, today = hero.at_bank, game.state.today
    game.answer("tr_bank.row")
    while game.state.today == today:
        game.answer(game.prompt.default or offered(game)[0])
    assert game.state.pack[0].at_bank < before * 0.6


def test_a_friend_who_leaves_cannot_draw_on_a_shut_bank():
    words = told(at("fr_leaves", shut=True, fr_whose="mary").opening)
    assert "Mary has left" in words
    assert "drawn from the bank" not in words


def test_a_friend_pays_their_part_of_the_surgeon():
    game = at("gr_dray")
    assert "She asks $145.00. Mary can find $95.00" in told(game.opening)
    game.answer("gr_dray.pay")
    assert [child.wealth for child in game.state.pack] == [10_600, 0]


def test_a_friend_who_is_short_has_put_in_what_they_had():
    game = at("fr_need", (15_600, 26_992), fr_whose="mary")
    assert "Mary has $269.92 put by" in told(game.opening)
    game.answer("fr_mary_need.pay")
    assert game.state.pack[1].wealth == 1000


def test_a_price_in_a_life_draws_on_savings():

    scene = next(
        name
        for name, scene in SHIPPED.scenario("streets").scenes.items()
        if any(one.label.fixed_line == "Buy the medicine" for one in scene.choices)
    )
    game = at(scene, (14_800, 0))
    game.answer(next(one.id for one in game.prompt.open_options if one.label == "Buy the medicine"))
    assert game.state.pack[0].wealth == 14_300
