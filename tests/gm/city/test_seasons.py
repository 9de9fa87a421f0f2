"""The leads of a season's turn, in a town that keeps episodes."""

from datetime import date

import pytest

from newsies_solo import narrate
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.life import Afternoon
from newsies_solo.run.cards import cards
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import Library

TOWN = """
format = 1
title = "Town"
start = { scene = "street", at = 1900-09-03 06:00:00 }
campaign = "street"
variables = { tips = 0, mood = "glum" }
deadlines.offers = { when = "offer_due", repeats = true, call = "offers" }
scenes.offers = { service = "offers", back = true }
scenes.go_on = { service = "another_season", goto = "routine" }
scenes.routine = { service = "routine", goto = "street" }
scenes.street.choices = [
    { id = "go_on", label = "Go on", goto = "go_on" },
    { id = "wait", label = "Wait", minutes = 7200, goto = "street" },
    { id = "ask", label = "Ask", add = { tips = 2 }, set = { mood = "keen" }, goto = "street" },
]
"""
EPISODE = """
format = 1
title = "Episode"
start = { scene = "door", at = 1900-05-01 09:00:00 }
variables = { ready = false, feeling = "" }
endings.done = { title = "Done", won = true, text = "{feeling}" }
scenes.door.choices = [
    { id = "win", label = "Win", end = "done" },
    { id = "slip", label = "Slip in", when = "ready", end = "done" },
]
"""
LOSABLE = """
endings.lost = { title = "Lost", won = false }
deadlines.late = { when = "hour > 20", end = "lost" }
"""


@pytest.fixture
def town(tmp_path):
    def with_episodes(more="", **offers):
        files = {"": TOWN} | {
            f"episodes/{name}": f"{EPISODE}{more}\n[offer]\nseasonal = true\n{offer}"
            for name, offer in offers.items()
        }
        for name, text in files.items():
            (tmp_path / "town" / name).mkdir(parents=True, exist_ok=True)
            (tmp_path / "town" / name / "scenario.toml").write_text(text)
        return Library.under(tmp_path, city="town")

    return with_episodes


def life(library, seed=1):
    return Game.start(library.scenario("town"), ["mary"], seed=seed, library=library)


def next_leads(game):
    while game.prompt.id != "offers":
        assert game.state.today < date(1903, 1, 1)
        game.answer("street.wait")
    return [one.id.removeprefix("play:") for one in game.prompt.options[:-1]]


def test_a_season_has_three_leads_and_time_for_one(town):
    game = life(town(**dict.fromkeys("abcdefg", "")))
    taken, *passed = next_leads(game)
    game.answer(f"play:{taken}")
    game.answer("door.win")
    winters = next_leads(game)
    assert date(1900, 12, 1) <= game.state.today < date(1900, 12, 7)
    assert len(passed) == 2
    assert len(winters) == 3
    assert {taken, *passed}.isdisjoint(winters)


def test_a_lead_that_was_passed_over_comes_again_unless_it_says_not(town):
    game = life(town(a="", b="again = false", c="season = 'spring'"))
    assert sorted(next_leads(game)) == ["a", "b"]
    game.answer("decline")
    assert next_leads(game) == ["a"]
    game.answer("decline")
    assert next_leads(game) == ["c", "a"]


def test_the_pressing_go_first_but_leave_one_place(town):
    library = town(**dict.fromkeys("abc", "pressing = 'tips > 1'"), **dict.fromkeys("xyz", ""))
    seen = set()
    for seed in range(6):
        game = life(library, seed)
        game.answer("street.ask")
        leads = next_leads(game)
        assert [lead in "abc" for lead in leads] == [True, True, False]
        seen.update(leads)
    assert len(seen) > 3


@pytest.mark.parametrize(("asks", "options"), [(0, ["door.win"]), (1, ["door.win", "door.slip"])])
def test_an_episode_begins_with_what_its_offer_brings(town, asks, options):
    game = life(town(a="brings = { ready = 'tips >= 2', feeling = 'mood' }"))
    for _ in range(asks):
        game.answer("street.ask")
    next_leads(game)
    game.answer("play:a")
    assert [one.id for one in game.prompt.options if one.id.startswith("door.")] == options
    assert game.state.progress["a"].variables["feeling"] == ("keen" if asks else "glum")


@pytest.mark.parametrize(("more", "wins"), [("", 0), (LOSABLE, 1)])
def test_it_counts_for_skill_points_only_if_it_could_be_lost(town, more, wins):
    game = life(town(more, a=""))
    next_leads(game)
    game.answer("play:a")
    game.answer("door.win")
    assert game.state.pack[0].adventures_won == wins


@pytest.mark.parametrize(
    ("offer", "said"),
    [
        ("brings = { ready = 'tips', feeling = 'mood' }", "true or false"),
        ("brings = { redy = 'tips > 1' }", "ready"),
        ("brings = { ready = 'tipps > 1' }", "tips"),
        ("brings = { ready = '1d > 3' }", "cannot roll dice"),
        ("when = 'ready'", "own names are unknown"),
        ("month = 5", "no `month`"),
    ],
)
def test_check_names_a_fault_in_the_offer(town, offer, said):
    library = town(a=offer)
    errors = check_folder(library.folders["a"], library).errors
    assert said in " ".join(one.message for one in errors)


def test_what_is_brought_may_hold_anything_as_far_as_check_knows(town):
    library = town(a="when = 'tips > 0'\nbrings = { ready = 'tips > 1', feeling = 'mood' }")
    found = check_folder(library.folders["a"], library)
    assert found.errors + found.warnings == []


def test_no_list_of_games_shows_an_episode(town):
    assert [card.id for card in cards(town(a=""))] == ["town"]


@pytest.mark.parametrize(
    ("episodes", "at_winters_leads", "stops_on"),
    [
        ("abcdefg", ["decline"], date(1901, 6, 1)),
        ("abcdefg", ["stop_the_routine", "decline"], date(1900, 12, 1)),
        ("a", ["play:a", "door.win"], date(1901, 3, 1)),
    ],
    ids=["the birthday", "asked to", "no leads"],
)
def test_a_routine_runs_on_past_the_leads(town, episodes, at_winters_leads, stops_on):
    game = life(town(**dict.fromkeys(episodes, "")))
    next_leads(game)
    game.answer("decline")
    game.state.life.routine.mornings = "rest"
    game.state.life.routine.afternoons = Afternoon.REST
    game.state.pack[0].at_bank = 10_000
    for answer in ("street.go_on", *at_winters_leads):
        game.answer(answer)
    while game.prompt.id == "offers":
        game.answer("decline")
    assert (game.prompt.id, game.state.today) == ("story:street", stops_on)


def test_a_lead_that_was_let_go_by_is_retold_shorter(town):
    game = life(town(a='text = "At length."\nreminder = "In short."'))
    events = list(game.opening)
    for _ in range(2):
        while game.prompt.id != "offers":
            events += game.answer("street.wait")
        events += game.answer("decline")
    told = [one.text for one in narrate(events)]
    assert told.count("At length.") == told.count("In short.") == 1
