"""An adventure inside a life, free time inside an adventure, and walking out after one."""

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.story.view import ending_view
from newsies_solo.run.launch import NewGame, walk_out
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from tests.gm.city.town import ADVENTURE, CITY, Life, scenario_called
from tests.support import write_scenario


@pytest.fixture
def free(library, reloading):
    """Danny, at large from 10:00 until 11:40."""
    return Life.from_library(library, "hidden_prince", "danny", reloading=reloading).do("free")


@pytest.fixture
def quest(library, reloading):
    return Life.from_library(library, "streets", "danny", reloading=reloading).do("quest")


def where(life):
    return life.game.current.id, life.state.place, life.time


def test_an_adventure_begins_today_and_takes_its_dates_along(quest):
    assert (quest.date, *where(quest)) == ("1900-06-12", "hidden_prince", "point_south", "10:00")
    assert quest.do("day").story == []
    assert quest.do("day").story == ["The bell."]


def test_the_pack_comes_back_with_what_it_won(quest):
    hero = quest.do("win").hero
    assert (quest.game.ending, *where(quest)) == (None, "streets", "point_south", "10:10")
    assert (hero.cents, "watch" in hero.items, hero.adventures_won) == (680, True, 1)
    assert quest.state.life.endings == {"hidden_prince": "done"}


def test_a_festivity_waits_for_the_end_of_the_adventure(quest):
    def visits():
        return quest.state.progress["streets"].visits.get("festivity")

    quest.days(23).do("free")
    assert (quest.date, visits()) == ("1900-07-05", None)
    quest.do("home").do("win")
    assert visits() == 1


def test_free_time_uses_the_city_and_returns_to_the_same_place(free):
    free.do("travel", "lorient", "foot").do("junk", "marbles", "back").do("home")
    assert where(free) == ("hidden_prince", "point_south", "11:40")
    assert "marbles" in free.hero.items


def test_free_time_ends_for_a_deadline_and_the_rest_is_waited_out(library, reloading):
    free = Life.from_library(library, "hidden_prince", "danny", reloading=reloading)
    free.do("day").do("free").do("hour")
    assert (*where(free), free.story) == ("hidden_prince", "point_south", "11:40", ["The bell."])


@pytest.mark.parametrize("activity", ["odd_jobs", "sell"])
def test_only_whole_hours_are_worked_in_free_time(free, activity):
    free.do("buy", "star").do("hour")
    before = free.wealth
    free.do(activity)
    assert (free.wealth, *where(free)) == (before, "streets", "point_south", "11:00")


def test_what_would_overrun_free_time_is_closed(free):
    assert "back by 11:40" in free.do("article").why_not("danny")
    assert "back by" in free.answer("back").do("school").lines()[-1]
    free.do("hour").do("travel", "outer_expanses")
    assert "back by" in free.why_not("foot")


def test_a_scene_of_the_city_pays_for_no_time_that_does_not_pass(free):
    free.do("alley", "alley.carry", "alley.carry", "alley.chore")
    assert "back by" in free.why_not("alley.carry")
    free.answer("alley.chore")
    assert (free.wealth, *where(free)) == (180 + 17, "hidden_prince", "point_south", "11:40")


def test_nobody_sleeps_through_free_time(free):
    assert where(free.do("sleep")) == ("hidden_prince", "point_south", "11:40")


def test_outside_a_life_the_worst_sentence_is_a_fine(free):
    free.dice.by_key["court/*"] = "2"
    free.do("crime_c").carry_on()
    assert (free.happened(CityIncident.FINED), free.hero.arrested) == (["Danny"], False)


def test_walking_out_keeps_everything_and_can_be_resumed(saves, tmp_path, library):
    store = RunStore(saves, library)
    tale = library.load(write_scenario(tmp_path / "tale", ADVENTURE))
    run = NewGame(tale, "danny", 1).start(store, Profile(saves))
    with pytest.raises(NewsiesError, match="not over"):
        walk_out(store, run)
    for answer in ("start.free", "start.buy", "star", "start.home", "start.win"):
        run.answer(answer)
    ended, life = run.game.state, walk_out(store, run)
    state = life.game.state
    assert (state.clock, state.bundles) == (ended.clock, ended.bundles)
    assert [(c.cents, c.items) for c in state.pack] == [(c.cents, c.items) for c in ended.pack]
    assert str(state.pack[0].next_birthday) == "1900-06-01"
    life.answer("start.junk")
    run.close()
    life.close()
    resumed = Run.resume(store, Profile(saves), store.find("streets-1"))
    assert (resumed.prompt.id, resumed.game.state) == ("shop:junk", life.game.state)


def test_nobody_walks_out_of_a_final_ending(library):
    game = Life.from_library(library, "hidden_prince").do("leave").game
    assert "no way back" in ending_view(game.scenario, game.state).why_not_walk_out


def test_free_time_in_a_copied_city_is_spent_in_the_copy(library):
    life = Life(scenario_called("my_city", CITY), "danny", library=library).do("quest").do("free")
    assert (life.game.current.id, life.time) == ("my_city", "10:00")
    life.do("home")
    assert (life.game.current.id, life.time) == ("hidden_prince", "11:40")
