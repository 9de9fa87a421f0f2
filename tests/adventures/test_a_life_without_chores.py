"""What a routine does not ask twice."""

from datetime import date, datetime

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.life import Passage
from newsies_solo.gm.model.state import Frame
from newsies_solo.scenario.loading.library import SHIPPED


def on_the_street(at):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["billy"], 1)
    state.clock = datetime.fromisoformat(at)
    game = Game(streets, state, saved=False)
    while game.prompt.id != "story:street":
        game.answer(game.prompt.open_options[-1].id)
    return game


@pytest.mark.parametrize(
    ("last_year", "keeps_customs", "is_asked"),
    [("", True, True), ("in", True, False), ("out", True, True), ("in", False, True)],
)
def test_only_a_safe_holiday_is_kept_without_asking(last_year, keeps_customs, is_asked):
    game = on_the_street("1900-12-31 05:00")
    state, today = game.state, date(1900, 12, 31)
    state.life.celebrated, state.life.customs = date(1900, 12, 30), {"new_year": last_year}
    state.life.routine.keeps_customs = keeps_customs
    state.life.passage = Passage(began=today, until=today)
    state.stack.append(Frame(scenario="streets", scene="festive_benefits"))
    assert (Game(game.scenario, state, saved=False).prompt.id == "new_year") is is_asked


def test_a_routine_that_is_set_goes_on_in_one_answer():
    game = on_the_street("1900-09-03 05:00")
    assert not game.prompt.option("street.as_before")
    for answer in ("street.routine", "back", "street.as_before"):
        game.answer(answer)
    assert game.state.life.passage.until == date(1900, 12, 1)
