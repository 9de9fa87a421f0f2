"""A life's notebook, its day lines, and what the Prince leaves to be served."""

from datetime import datetime

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.events import DayBegan
from newsies_solo.gm.start_at import start_at
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.weather import Weather, season_of, weather_for
from newsies_solo.scenario.loading.library import SHIPPED


def life_at(scene, presets=None, pack=("danny", "mary")):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, list(pack), 1)
    start_at(state, streets, scene, presets or {}, SHIPPED)
    return streets, state


def test_the_notebook_has_friends_and_those_who_have_been_met():
    people = dict(Game(*life_at("n_gannet"), saved=False).view().people)
    assert {"Mary", "Mrs. Abernathy", "Old Gannet"} <= people.keys()
    assert not {"Danny", "Miss Brandvold"} & people.keys()


@pytest.mark.parametrize(("days_ago", "roofless"), [(0, False), (1, True)])
def test_nobody_is_roofless_on_the_day_that_the_rent_falls_due(days_ago, roofless):
    streets, state = life_at("street", pack=["danny"])
    state.clock = state.clock.replace(day=20 + days_ago, hour=18)
    state.pack[0].board, state.pack[0].paid_until = Board.BED, state.today.replace(day=20)
    game = Game(streets, state, saved=False)
    assert game.holds(streets.scenes["n_grating"].encounter.when) is roofless


def test_every_day_that_the_table_can_bring_is_worded_for_its_month():
    wordings = SHIPPED.scenario("streets").world.weather_by_month
    for month in range(1, 13):
        season = season_of(datetime(1901, month, 1))
        assert all(wordings[month, weather_for(season, dice)] for dice in range(2, 13))


def test_a_frozen_day_in_september_is_told_as_a_freak():
    streets, state = life_at("street")
    state.weather = Weather.FROZEN
    (day,) = [one for one in Game(streets, state, saved=False).opening if isinstance(one, DayBegan)]
    assert all("sleet" in words.lower() for words in day.wordings)


def test_the_thirty_days_that_were_sworn_for_are_served():
    streets, state = life_at("after_the_prince", pack=["danny"])
    state.life.endings["hidden_prince"], began = "newsies_still", state.today
    state.pack[0].items.append("summons")
    Game(streets, state, saved=False)
    assert (state.today - began).days == 30
    assert "summons" not in state.pack[0].items
