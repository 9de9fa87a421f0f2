"""What the shipped city says, against how things stand."""

from datetime import date, datetime

import pytest

from newsies_solo import Game
from newsies_solo.gm.game import first_state
from newsies_solo.gm.model.events import Narrated
from newsies_solo.gm.model.state import Frame
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.loading.library import SHIPPED
from tests.gm.city.town import aged


def streets():
    return SHIPPED.scenario("streets")


def begun(at="1900-09-03 05:00", **fields):
    state = first_state(streets(), ["billy"], 1)
    state.clock = datetime.fromisoformat(at)
    for name, value in fields.items():
        setattr(state.pack[0], name, value)
    return Game(streets(), state, saved=False)


@pytest.mark.parametrize(
    ("kit", "items"),
    [
        (Grade.E, []),
        (Grade.C, []),
        (Grade.C, ["blackboot_kit"]),
        (Grade.C, ["blackboot_kit", "bicycle"]),
    ],
)
def test_nobody_is_told_to_save_what_they_have(kit, items):
    assert begun(kit=kit, items=items).state.goal.startswith("Save")
    assert begun(kit=kit, items=items, at_bank=28600).state.goal.startswith("Buy")


def test_no_goal_stands_while_the_weeks_go_by():
    game = begun()
    game.answer("street.routine")
    assert not game.state.goal
    game.answer("back")
    assert game.state.goal


@pytest.mark.parametrize(
    ("board", "paid_until", "at_pellews"),
    [(Board.NONE, None, False), (Board.ROOM, date(1901, 6, 1), True)],
)
def test_mrs_pellew_knows_the_birthdays_only_of_her_lodgers(board, paid_until, at_pellews):
    game = begun("1901-05-31 20:00", sheet=aged("billy", 15), board=board, paid_until=paid_until)
    game.state.stack[1:] = [Frame(scenario="streets", scene="birthday")]
    told = ""
    for visits in (1, 2):
        state = game.state.model_copy(deep=True)
        state.clock, state.progress["streets"].visits["birthday"] = datetime(1901, 6, 1), visits
        opening = Game(streets(), state, saved=False).opening
        told += " ".join(event.text for event in opening if isinstance(event, Narrated))
    assert "birthday" in told
    assert ("Mrs. Pellew" in told) is at_pellews


@pytest.mark.parametrize(
    ("scene", "in_season", "too_late"),
    [("w_february", "1901-02-19", "1901-02-20"), ("w_december", "1900-12-24", "1900-12-26")],
)
def test_nobody_looks_forward_to_a_festivity_that_is_over(scene, in_season, too_late):
    """Mardi Gras fell on 19 February in 1901."""
    when = streets().encounters[scene].when
    assert begun(f"{in_season} 10:00").holds(when)
    assert not begun(f"{too_late} 10:00").holds(when)
