"""Adventures that a life offers, in a town of two scenes."""

import shutil
from datetime import date, datetime

import pytest

from newsies_solo.gm.game import Game, walked_out
from newsies_solo.gm.model.events import Narrated
from newsies_solo.rules.law import Guardian
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from newsies_solo.wording.pages import notebook

TOWN = """
format = 1
title = "Town"
start = { scene = "street", at = 1900-09-03 06:00:00 }
campaign = "street"
deadlines.offers = { when = "offer_due", repeats = true, call = "offers" }
scenes.offers = { service = "offers", back = true }
scenes.street.choices = [
    { id = "wait", label = "Wait", minutes = 14400, cure = true, to = "pack", goto = "street" },
    { id = "look", label = "Look", goto = "street" },
]
"""
STORY = """
items.tin = { name = "a dented pie tin" }
variables.clues_seen = 0
deadlines.late = { at = 1900-05-02 12:00:00, end = "lost" }
endings.found = { title = "Found", won = true }
endings.lost = { title = "Lost", won = false }

[scenes.bakery]
choices = [
    { id = "in", label = "In", give = "tin", add = { clues_seen = 1 }, goto = "cellar" },
    { id = "wait", label = "Wait", minutes = 600 },
]

[scenes.cellar]
choices = [
    { id = "win", label = "Win", when = "clues_seen == 1", end = "found" },
    { id = "wait", label = "Wait", minutes = 600 },
]
"""


class Home:
    def __init__(self, folder):
        self.folder = folder
        self.write("town", TOWN)

    def write(self, name, text):
        (self.folder / name).mkdir(parents=True, exist_ok=True)
        (self.folder / name / "scenario.toml").write_text(text)
        return self.folder / name

    def install(self, name="pies", offer="season = 'fall'", top="", at="09:00", story=STORY):
        heading = f"format = 1\ntitle = '{name.title()}'\nblurb = 'A blurb.'\n{top}\n"
        start = f"start = {{ scene = 'bakery', at = 1900-05-01 {at}:00 }}"
        return self.write(name, f"{heading}{start}\n{story}\n[offer]\n{offer}\n")

    @property
    def library(self):
        folders = Library.under(self.folder, city="town").folders
        return Library(folders, "town", frozenset(folders.keys() - {"town"}))

    def life(self):
        library = self.library
        return Game.start(library.scenario("town"), ["mary", "fred"], seed=1, library=library)

    def run(self, saves):
        store = RunStore(saves, self.library)
        new = NewGame(store.library.scenario("town"), "mary", 1)
        return new.start(store, Profile(saves))

    def reopened(self, run):
        run.close()
        store = RunStore(run.folder.parent, self.library)
        again = Run.resume(store, Profile(store.folder), store.find(run.folder.name))
        return again, " ".join(one.text for one in again.opening if one.kind is Kind.NOTICE)

    def warnings(self, name="pies"):
        found = check_folder(self.folder / name, self.library)
        return " ".join(one.message for one in found.errors + found.warnings)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "library")


def next_offer(game, until=date(1900, 12, 1)):
    """The options of the next offer before that day."""
    while game.prompt.id != "offers":
        if game.state.today >= until:
            return []
        game.answer("street.wait")
    return [one.id for one in game.prompt.options]


def told(events):
    return " ".join(one.text for one in events if isinstance(one, Narrated))


def test_a_season_is_enough_and_the_clock_stops_for_it(home):
    home.install()
    game = home.life()
    assert told(game.answer("street.wait")) == "Word goes along the corners: Pies. A blurb."
    assert game.state.clock == datetime(1900, 9, 7, 8, 30)
    assert game.prompt.options[0].label == "Play Pies"


def test_its_deadlines_follow_the_day_and_it_comes_only_once(home):
    home.install(offer="afterward = 'It was {ending.pies}.'")
    game = home.life()
    next_offer(game)
    for answer in ("play:pies", "bakery.wait", "bakery.wait"):
        game.answer(answer)
    assert "It was lost." in told(game.answer("bakery.wait"))
    assert game.state.life.came_back_on == date(1900, 9, 8)
    assert next_offer(game) == []


def test_the_notebook_keeps_its_people_in_a_life_and_on_walking_out(home):
    home.install(story='cast.baker = { name = "the baker", note = "Owes you a bun." }' + STORY)
    library, in_a_life = home.library, home.life()
    next_offer(in_a_life)
    in_a_life.answer("play:pies")
    alone = Game.start(library.scenario("pies"), ["mary"], library=library)
    for game in (in_a_life, alone):
        game.answer("bakery.in")
        game.answer("cellar.win")
    town = library.scenario("town")
    afterward = Game(town, alone.life_to_come(town), library=library)
    for game, when in ((in_a_life, "fall 1900"), (afterward, "spring 1900")):
        title, ending, person = (one.text for one in notebook(game.view())[-3:])
        assert (title, person) == (f"Pies, {when}", "The baker: Owes you a bun.")
        assert ending.endswith("Found")


def test_a_wards_days_in_an_adventure_do_not_count_as_served(home):
    home.install(offer="month = 9\nday = 5")
    game = home.life()
    game.state.pack[0].guardian, game.state.pack[0].ward_until = Guardian.MASTER, date(1900, 12, 1)
    next_offer(game)
    for answer in ("play:pies", "bakery.wait", "bakery.wait", "bakery.wait"):
        game.answer(answer)
    assert game.state.pack[0].ward_until == date(1900, 12, 2)


def test_walking_out_of_it_tells_the_afterward(home):
    home.install(offer="afterward = 'It was {ending.pies}.'")
    library = home.library
    game = Game.start(library.scenario("pies"), ["mary"], library=library)
    game.answer("bakery.in")
    game.answer("cellar.win")
    town = library.scenario("town")
    assert (
        told(Game(town, walked_out(game.state, town), library=library).opening) == "It was found."
    )


@pytest.mark.parametrize(("again", "comes"), [("true", date(1901, 9, 1)), ("false", None)])
def test_declining_costs_what_it_says_and_holds_for_a_year(home, again, comes):
    home.install(
        offer=f"season = 'fall'\nagain = {again}\ndecline = {{ text = 'No.', money = -5 }}"
    )
    game = home.life()
    next_offer(game)
    before = sum(child.cents for child in game.state.pack)
    assert told(game.answer("decline")) == "No."
    assert sum(child.cents for child in game.state.pack) == before - 5
    assert (game.state.today if next_offer(game, date(1901, 9, 20)) else None) == comes


def test_a_condition_is_asked_at_the_hour_itself(home):
    home.install(offer="when = \"weekday == 'tuesday' and hour == 21\"", at="22:00")
    game = home.life()
    assert next_offer(game) and game.state.clock == datetime(1900, 9, 11, 21, 30)


def test_many_come_three_to_a_menu_and_days_apart(home):
    for name in "abcde":
        home.install(name)
    game = home.life()
    assert next_offer(game) == ["play:a", "play:b", "play:c", "decline"]
    assert game.library._opened.keys() == {"town", "a", "b", "c"}
    for answer in ("play:b", "bakery.in", "cellar.win"):
        game.answer(answer)
    assert next_offer(game) == ["play:a", "play:c", "play:d", "decline"]
    assert game.state.today == date(1900, 9, 11)


def test_a_fixed_day_is_kept_clear(home):
    home.install()
    home.install("fair", "month = 9\nday = 12\nhour = '5:00'")
    game = home.life()
    assert next_offer(game) == ["play:fair", "decline"]
    assert game.state.clock == datetime(1900, 9, 12, 5)


def test_none_comes_while_the_hero_is_in_jail(home):
    home.install()
    game = home.life()
    game.state.pack[0].arrested, game.state.pack[0].release_on = True, date(1900, 10, 1)
    assert next_offer(game) and game.state.today >= date(1900, 10, 1)


@pytest.mark.parametrize("fault", [{"story": "oops = 1"}, {"offer": "when = 'clues_seen > 1'"}])
def test_a_broken_one_is_passed_over(home, fault):
    home.install("apples", **fault)
    home.install()
    assert next_offer(home.life()) == ["play:pies", "decline"]


def test_a_city_that_does_not_ask_is_offered_nothing(home):
    home.install()
    home.write("town", TOWN.replace("deadlines.", "# ").replace("scenes.offers", "# "))
    assert next_offer(home.life(), date(1900, 9, 20)) == []


def test_a_sequel_waits_its_turn(home):
    home.install()
    home.install("more", top="follows = 'pies'")
    game = home.life()
    assert next_offer(game) == ["play:pies", "decline"]
    for answer in ("play:pies", "bakery.in", "cellar.win"):
        game.answer(answer)
    assert next_offer(game) == ["play:more", "decline"]


SEQUEL = STORY.replace("[scenes.bakery]", "[scenes.bakery]\ntext = 'Was <{ending.pies}>.'")


@pytest.mark.parametrize("installed", [True, False])
def test_a_sequel_asks_only_among_the_endings_found(home, saves, installed):
    if installed:
        home.install()
    home.install("more", top="follows = 'pies'", story=SEQUEL)
    library, profile = home.library, Profile(saves)

    def begun(**settings):
        return NewGame(library.scenario("more"), "mary", settings=settings).game(profile, library)

    assert told(begun().opening) == "Was <>."
    profile.seen.endings["pies"] = ["lost"]
    game = begun()
    assert [one.label for one in game.prompt.options] == ["Lost", "I have not played it"]
    assert told(game.answer("ending:lost")) == "Was <lost>."
    assert game.state.life.endings == {}
    assert told(begun().answer("not_played")) == "Was <>."
    assert told(begun(**{"ending.pies": "found"}).opening) == "Was <found>."
    assert told(begun(**{"ending.pies": ""}).opening) == "Was <>."


@pytest.mark.parametrize(
    ("offer", "words"),
    [
        ("season = 'fall'\nmonth = 4", "month 4 is not in its `season`"),
        ("season = 'fall'\nwhen = 'month == 4'", "on any day"),
        ("when = 'hour > 20'", "at 08:30"),
        ("when = 'calendar_year == 1899'", "from 1900 on"),
        ("when = \"ending.pies == 'found'\"", "before it has been played"),
        ("when = \"ending.more == 'fuond'\"", "Did you mean 'found'?"),
        ("when = \"ending.moer != ''\"", "installed here, so its endings cannot be checked. Did"),
        ("when = 'clues_seen > 0'", "this adventure's own names are unknown"),
        ("day = 3", "needs its `month`"),
        ("month = 4\nday = 31", "no more than 30 days"),
    ],
)
def test_check_finds_an_offer_that_cannot_come(home, offer, words):
    home.install("more")
    home.install(offer=offer)
    assert words in home.warnings()


def test_check_passes_a_sound_offer(home):
    home.install(offer="season = 'fall'\nwhen = \"month == 10 and 'bicycle' in items\"")
    assert home.warnings() == ""


def test_a_shipped_adventure_misspelled_is_an_error(home):
    folder = home.install(offer="when = \"ending.hiden_prince != ''\"")
    assert "'ending.hidden_prince'" in check_folder(folder).errors[0].message


@pytest.mark.parametrize("fate", ["is no longer installed", "cannot be read"])
def test_one_that_goes_in_the_middle_is_all_there_when_it_returns(home, saves, fate):
    folder = home.install()
    run = home.run(saves)
    for answer in ("street.wait", "play:pies", "bakery.in"):
        run.answer(answer)
    shutil.rmtree(folder)
    if fate == "cannot be read":
        home.install(story="oops = 1")
    run, notice = home.reopened(run)
    assert fate in notice and run.prompt.id == "story:street"
    assert "a dented pie tin" in run.view().members[0].carries
    run.answer("street.wait")
    run, notice = home.reopened(run)
    assert "pies" not in notice
    home.install()
    run, notice = home.reopened(run)
    assert "is back" in notice
    next_offer(run.game)
    run.game.answer("play:pies")
    assert (run.prompt.id, run.game.state.clock.hour) == ("story:cellar", 9)
    run.game.answer("cellar.win")
    assert (run.game.state.life.endings, run.prompt.id) == ({"pies": "found"}, "story:street")


@pytest.mark.parametrize("answers", [("decline",), ("play:pies", "bakery.in", "cellar.win")])
def test_an_update_and_a_loss_are_each_told_once(home, saves, answers):
    folder = home.install(top="version = '1'")
    run = home.run(saves)
    for answer in ("street.wait", *answers):
        run.answer(answer)
    home.install(top="version = '2'")
    run, notice = home.reopened(run)
    assert "updated to version 2" in notice
    shutil.rmtree(folder)
    run, notice = home.reopened(run)
    assert "no longer installed" in notice and "updated" not in notice
    assert ("a dented pie tin" in run.view().members[0].carries) == (len(answers) > 1)
    run, notice = home.reopened(run)
    assert "pies" not in notice
    home.install(top="version = '2'")
    assert next_offer(home.reopened(run)[0].game) == []


def test_an_author_sees_the_offer_at_once(home, saves):
    home.install(offer="season = 'spring'\nwhen = 'money > 9000'")
    library = home.library
    new = NewGame(library.scenario("town"), "mary", offer_of=library.scenario("pies"))
    game = new.game(Profile(saves), library)
    assert (game.prompt.id, game.state.clock) == ("offers", datetime(1901, 3, 1, 8, 30))
    assert "is unmet" in told(game.opening)
