"""What A Life in New Paris promises."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.run.way_back import way_back
from newsies_solo.scenario.format.walk import members, spots
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.world.new_paris import new_paris
from tests.adventures.screens import at


@pytest.fixture(scope="module")
def streets():
    return SHIPPED.scenario("streets")


def test_a_careful_life_is_lived_to_seventeen_and_mostly_in_a_bed(streets):
    trial = play_through(CarefulBot(streets), "fred", 1)
    assert (trial.error, trial.slips) == ("", frozenset())
    assert "what_to_become" in trial.scenes
    assert trial.weeks_housed >= 0.8 * trial.weeks > 100


def test_a_random_life_reaches_an_ending(streets):
    trial = play_through(Bot(streets), "danny", 1)
    assert (trial.error, bool(trial.ending)) == ("", True)


def test_there_are_sixty_encounters_with_choices(streets):
    assert sum(len(streets.menus[name]) >= 2 for name in streets.encounters) >= 60


def test_every_district_has_named_places(streets):
    assert {place.district for place in streets.places.values()} == set(new_paris().districts)


def test_every_rumor_can_be_heard_and_its_truth_matters(streets):
    heard, read = set(), set()
    for spot in (spot for part in streets.files.values() for spot in spots(part)):
        heard.update(spot.value if spot.key == "hear" else ())
        for _, value in members(spot.path, spot.value):
            conditions = value.conditions() if isinstance(value, Text) else [value]
            read.update(*(one.names for one in conditions if isinstance(one, Condition)))
    assert heard == streets.rumors.keys()
    assert read >= {f"rumor.{name}" for name in streets.rumors}


def test_the_row_has_a_way_back():
    assert way_back(at("streets", "newspaper_row")) == "newspaper_row.back"


def test_whatever_a_life_can_give_twice_has_a_plural(streets):
    given_once = ["summons", "embassy_address", "loft_ticket"]
    keepsake = "ec_"  # Of an episode, which a life plays once.
    singular = [name for name, item in streets.items.items() if not item.plural]
    assert [name for name in singular if not name.startswith(keepsake)] == given_once


def test_the_goal_does_not_speak_as_if_only_one_friend_were_leaving(streets):
    state = first_state(streets, ["billy", "mary", "fred"], 1)
    start_at(state, streets, "street", {}, SHIPPED)
    for friend in state.pack[1:]:
        friend.sheet = friend.sheet.model_copy(update={"age": 16})
    assert "as does any other friend" in Game(streets, state, saved=False).view().goal
