"""The reporter's ladder in A Life in New Paris."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import offered


def at_fifteen(scene, post="", **variables):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["james"], 1)
    start_at(state, streets, scene, {name: str(one) for name, one in variables.items()}, SHIPPED)
    hero = state.pack[0]
    hero.sheet, hero.post = hero.sheet.model_copy(update={"age": 15}), post
    return Game(streets, state, saved=False)


def rung(game):
    return game.state.progress["streets"].variables.get("paper_rung")


def test_a_life_that_already_holds_the_post_stands_at_the_byline():
    assert rung(at_fifteen("street", post="reporter")) == 3


@pytest.mark.parametrize(("reached", "tried"), [(0, False), (2, False), (3, True)])
def test_the_post_wants_a_byline(reached, tried):
    assert ("city_desk.dig" in offered(at_fifteen("city_desk", paper_rung=reached))) is tried


def test_enough_proofs_win_the_desk_and_the_post_with_it():
    game = at_fifteen("pa_lawyer", paper_rung=3, pa_proofs=5, pa_wanted=5)
    game.answer("pa_lawyer.print")
    assert (rung(game), game.state.pack[0].post) == (4, "reporter")
