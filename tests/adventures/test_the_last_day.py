"""The seventeenth birthday: what can be chosen, how it is graded, and what is remembered."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.gm.story.view import ending_view
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.front_page import front_page
from tests.adventures.screens import after, at, offered, told

LOVED = {"end_parted_close": True, "troubles_won": 1}
NEARLY = {**LOVED, "dream": "newsstand", "stand_rung": 3}


def last_choice(**settings):
    return at("streets", "what_to_become", **{"on_new_terms": True, **settings})


def grade(game):
    page = front_page(ending_view(game.scenario, game.state), decisions=1, undos=0, ironman=False)
    return next(one.text for one in page if one.text.startswith("Grade"))[-6:]


@pytest.mark.parametrize(
    ("settings", "choice", "ending", "worth"),
    [
        ({"stand_rung": 4}, "newsstand", "newsstand", 4),
        (
            {"stand_rung": 4, "end_parted_close": True, "troubles_won": 1},
            "newsstand",
            "newsstand",
            5,
        ),
        ({"stand_rung": 3}, "newsstand", "stand_short", 3),
        ({"college_rung": 4}, "college", "college", 4),
        ({"college_rung": 2}, "college", "schoolroom", 3),
        ({"paper_rung": 4}, "reporter", "byline", 4),
        ({"paper_rung": 3}, "reporter", "staff_reporter", 3),
        ({"paper_rung": 2}, "reporter", "by_the_inch", 3),
        ({"stand_rung": 4, "troubles_won": 4, "troubles_lost": 3}, "newsstand", "newsstand", 3),
        ({"stand_rung": 4, "st_bought": "cigars"}, "newsstand", "newsstand", 3),
        ({**NEARLY, "troubles_won": 5, "troubles_lost": 2}, "newsstand", "stand_short", 3),
        ({**NEARLY, "troubles_won": 4, "troubles_lost": 3}, "newsstand", "getting_by", 2),
        ({**NEARLY, "troubles_lost": 3, "on_new_terms": False}, "newsstand", "stand_short", 3),
        ({**LOVED, "paper_rung": 4, "gr_asked": 3, "gr_given": 1}, "reporter", "byline", 4),
        ({**LOVED, "paper_rung": 4, "gr_asked": 3, "gr_given": 2}, "reporter", "byline", 5),
        ({}, "road", "no_address", 1),
        ({"end_parted_close": True}, "stay", "same_corner", 2),
    ],
)
def test_an_ending_is_graded_by_what_was_earned(settings, choice, ending, worth):
    game = last_choice(**settings)
    assert "The reckoning." in after(game, f"what_to_become.{choice}")
    assert (game.ending, game.won, grade(game)) == (ending, worth >= 3, f"{worth} of 5")


def test_a_child_with_nothing_laid_up_has_only_lost_endings():
    assert [one for one in offered(last_choice()) if one.startswith("what_to_become")] == [
        "what_to_become.road",
        "what_to_become.stay",
    ]


def test_a_life_from_before_the_ladders_buys_in_with_the_packs_money():
    def with_600_between_them(**settings):
        game = last_choice(**settings)
        for child in game.state.pack:
            child.cents = 30000
        return Game(game.scenario, game.state)

    assert "what_to_become.newsstand" not in offered(with_600_between_them())
    game = with_600_between_them(on_new_terms=False)
    game.answer("what_to_become.newsstand")
    assert (game.ending, game.won, grade(game)) == ("stand_bought", True, "3 of 5")


def test_the_last_walk_ends_with_word_from_albert_and_tuppence():
    city = SHIPPED.scenario("streets")
    state = first_state(city, ["mary"], 1)
    settings = {"visits.albert_letter": "6", "albert_regard": "3", "visits.tuppence_returns": "1"}
    start_at(state, city, "last_walk", settings, SHIPPED)
    state.pack[0].sheet = state.pack[0].sheet.model_copy(update={"age": 17})
    walk = told(Game(city, state, saved=False).opening)
    assert walk.count("YOUR COLLEAGUE ALBERT") == walk.count("Tuppence asks") == 1
