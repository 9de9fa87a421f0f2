"""An author's adventure and add-on, from the first rehearsal to a player's life."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from newsies_solo.gm.misfits import Sorting
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.mystery import Inquiry
from newsies_solo.gm.model.state import Misfit
from newsies_solo.run.launch import walk_out
from newsies_solo.run.pages import SHEETS
from newsies_solo.run.watch import Broken, Watch
from newsies_solo.run.watched_game import WatchedGame
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.menus import rows_of
from tests.add_ons import CITY, HEAD, PIES, small_city  # noqa: F401
from tests.samples import cli, resume_run, start_run, texts, write
from tests.support import Table, make_scenario

OFFERS = """
[deadlines.offers]
when = "offer_due"
repeats = true
call = "offers"

[scenes.offers]
service = "offers"
back = true

[[shared.errands]]
id = "week"
label = "Let a day go by"
minutes = 1440
"""
QUEST = """
format = 1
title = "The Long Errand"
version = "1"
start = { scene = "gate", at = 1900-09-03 08:30:00, place = "cadened" }
offer = { hour = "08:00" }
endings.home = { title = "Home", won = true }

[scenes.gate]
text = "A gate."
choices = { id = "go", label = "Go home", end = "home" }
"""
DOOR = HEAD + 'shared.errands = [{ id = "door", label = "A green door", text = "Shut." }]'


@pytest.fixture(autouse=True)
def _with_offers(small_city):  # noqa: F811
    write(small_city, CITY.replace("shared = { errands = [] }", "") + OFFERS)


def played(run, *answers):
    for answer in answers:
        run.answer(answer)
    run.close()
    return run


def into_the_quest(run):
    """Returns what is told as it begins."""
    for _ in range(10):
        if run.prompt.id == "offers":
            return texts(run.answer("play:quest"))
        run.answer("errands.week")
    raise AssertionError(run.prompt)


def labels(run):
    return [option.label for option in run.prompt.options]


class TestWhatIsSetAside:
    @pytest.mark.parametrize("meanwhile", [(), ("street.wander",)])
    def test_a_life_is_not_moved_back_into_an_add_on(self, saves, adventures, meanwhile):
        pies = write(adventures / "pies", PIES.replace("rest = 0", 'when = "false"'))
        played(start_run(saves, "streets"), "pies/errands.pies")
        shutil.rmtree(pies)
        place = played(resume_run(saves), *meanwhile).game.state.place
        write(pies, PIES)
        run = played(resume_run(saves))
        assert (run.prompt.id, run.game.state.place) == ("story:street", place)

    @pytest.mark.parametrize(("meanwhile", "place"), [((), "yard"), (("gate.wait",), "cadened")])
    def test_a_place_comes_back_only_until_play_goes_on(self, saves, meanwhile, place):
        bare = QUEST.replace("choices = {", 'choices = [{ id = "wait", label = "Wait" }, {') + "]"
        whole = bare.replace('text = "A', 'place = "yard"\ntext = "A')
        whole += '\n[places.yard]\nname = "The Yard"\ndistrict = "lorient"'
        played(start_run(saves, write(Path("quest"), whole)))
        write(Path("quest"), bare)
        played(resume_run(saves), *meanwhile)
        write(Path("quest"), whole)
        assert played(resume_run(saves)).game.state.place == place


class TestRehearsals:
    @pytest.mark.parametrize(
        "way_in", [("--set", "ending.quest=home"), ("--at", "gate"), ("--in-a-life",), ("--watch",)]
    )
    def test_nothing_counts_as_found_even_after_a_resume(self, saves, way_in):
        write(Path("quest/city"), DOOR)
        write(Path("quest"), QUEST + '[scenes.x]\nback = true\ntext = "{ending.quest}"')
        assert cli("play", "quest", "--hero", "mary", *way_in).status == 0
        run = resume_run(saves)
        played(run, *(["play:quest"] if "--in-a-life" in way_in else []), "gate.go")
        seen = Profile(saves).seen
        assert not any(seen.endings.values())
        assert not any(seen.choices.values())
        played(start_run(saves, Path("quest")), "gate.go")
        assert Profile(saves).seen.endings == {"quest": ["home"]}

    def test_a_wrong_ending_is_refused(self, adventures):
        write(Path("quest"), QUEST)
        write(Path("quest/city"), DOOR)
        for way_in in (["quest", "--in-a-life"], ["quest/city"]):
            assert "one of home" in cli("play", *way_in, "--set", "ending.quest=hom").err

    def test_a_watched_run_does_not_stand_in_for_the_players_own(self, saves):
        own = played(start_run(saves, write(Path("quest"), QUEST))).folder
        cli("play", "quest", "--watch", "--new", "--hero", "mary")
        store = RunStore(saves)
        assert len(store.runs()) == 2
        assert store.find().folder == store.unfinished(load_scenario("quest")).folder == own

    def test_alone(self, saves):
        write(Path("quest"), QUEST)
        assert "--hero" in cli("play", "quest", "--alone").err
        cli("play", "quest", "--alone", "--hero", "mary")
        assert [child.id for child in played(resume_run(saves)).game.state.pack] == ["mary"]


class TestAFoldersOwnAddOn:
    @pytest.fixture(autouse=True)
    def quest(self, _with_offers):
        write(Path("quest/city"), DOOR)
        return write(Path("quest"), QUEST)

    def test_it_is_there_on_walking_out_and_stays(self, saves, quest):
        ended = played(start_run(saves, quest), "gate.go")
        assert "A green door" in labels(played(walk_out(RunStore(saves), ended)))
        assert "A green door" in labels(played(resume_run(saves)))

    def test_it_is_there_in_free_time(self, saves, quest):
        write(quest, QUEST + 'free_time = { until = "12:00" }')
        assert "A green door" in labels(played(start_run(saves, quest)))

    def test_it_is_there_in_a_life_and_stays(self, saves):
        cli("play", "quest", "--in-a-life", "--hero", "mary")
        assert "A green door" in labels(played(resume_run(saves), "play:quest", "gate.go"))

    def test_a_life_is_watched_through_the_offer_the_adventure_and_the_city(self, saves, quest):
        store = RunStore(saves)
        watch = Watch(store.library, "quest")
        game = WatchedGame(watch.scenario, "mary", 1, offer_of=watch.scenario, watch=watch)
        run = game.start(store, Profile(saves))

        def save(folder, text):
            write(folder, text)
            return run.take_in(watch.look() or watch.look())

        assert "Long Walk" in texts(save(quest, QUEST.replace("Errand", "Walk")).passage)
        run.answer("play:quest")
        assert "A stile." in texts(save(quest, QUEST.replace("A gate", "A stile")).passage)
        run.answer("gate.go")
        save(quest / "city", DOOR.replace("green", "red"))
        assert "A red door" in labels(played(run))
        write(quest / "city", DOOR + "\noops = 1")
        news = watch.look() or watch.look()
        assert isinstance(news, Broken)
        assert news.errors[0].startswith("city/scenario.toml:")


class TestInstalling:
    def test_updates_are_told_once_and_by_title(self, saves, adventures):
        write(adventures / "quest", QUEST)
        write(adventures / "pies", DOOR)
        run = start_run(saves, "streets")
        into_the_quest(run)
        run.close()
        write(Path("quest"), QUEST.replace('"1"', '"2"'))
        write(Path("pies"), 'version = "3"\n' + DOOR)
        said = cli("install", "quest", "pies").out
        assert "1 saved life in the middle of it will go on" in said
        assert "1 saved life with the add-on will go on" in said
        told = texts(played(resume_run(saves)).opening)
        assert "The adventure The Long Errand has been updated to version 2." in told
        assert "The add-on The Pie Cart has been updated to version 3." in told
        assert "updated" not in texts(played(resume_run(saves)).opening)
        assert "1 saved life will go on without" in cli("uninstall", "pies", "--yes").out
        assert "1 saved life in the middle" in cli("uninstall", "quest", "--yes").out
        assert "The Long Errand is no longer installed" in texts(played(resume_run(saves)).opening)

    def test_a_player_is_told_only_what_a_sequel_lacks(self):
        write(Path("quest"), QUEST)
        write(Path("more"), 'follows = "quest"' + QUEST)
        said = cli("install", "more").out
        assert "follows quest, which is not installed" in said
        assert "warning" not in said
        assert "follows" not in cli("install", "more", "quest").out

    def test_several_stand_or_fall_by_themselves_in_any_order(self, adventures):
        write(Path("quest"), QUEST.replace('"1"', '"2"'))
        write(Path("old/quest"), QUEST)
        write(Path("bad"), QUEST + "oops = 1")
        into = 'scenes.in = { adventure = "quest", back = true }'
        write(Path("door"), DOOR.replace('text = "Shut."', 'call = "in"') + f"\n{into}")
        ran = cli("install", "door", "bad", "quest", "nothing.zip", "old/quest")
        assert (ran.status, ran.out.count("error:")) == (1, 1)
        assert "bad has 1 error" in ran.err
        assert "nothing.zip was not installed" in ran.err
        assert {one.name for one in adventures.glob("[a-z]*")} == {"door", "quest"}
        assert load_scenario(adventures / "quest").manifest.version == "2"


def test_add_ons_that_do_not_fit_a_menu_go_under_more(saves, adventures):
    own = labels(played(start_run(saves, "streets")))
    write(adventures / "door0", DOOR)
    assert not any(one.tucked for one in played(start_run(saves, "streets")).prompt.options)
    for number in range(1, 7):
        write(adventures / f"door{number}", DOOR)
    prompt = played(start_run(saves, "streets"), "door6/errands.door").prompt
    assert sorted(row.option.label for row in rows_of(prompt)) == sorted([*own, "More…"])
    assert [row.number for row in rows_of(prompt, more=True)] == [*range(1, 8), 0]


@pytest.mark.parametrize("like", ["dog", "horse", "mechanical_guard"])
def test_a_creature_pays_no_rent_and_does_not_sleep_rough(like):
    body = f"""
    cast.pip = {{ name = "Pip", like = "{like}", pronouns = "he" }}
    scenes.start = {{ join = "pip", lodge = true, goto = "bed" }}
    scenes.bed = {{ night = {{ beds = "lodge" }}, goto = "rest" }}
    """
    scenario = make_scenario(body, at="1900-05-01 19:00:00")
    table = Table(scenario, changes={"danny": {"cents": 500, "paid_until": None}})
    table.answer("bed_and_dinner")
    assert (table.scene, table.person("danny").cents) == ("rest", 400)
    assert table.happened(DayIncident.DINED) == ["Danny"]
    assert not table.happened(DayIncident.SLEPT_ROUGH)


def test_a_companion_is_said_to_stay_behind_and_is_there_afterward(saves, adventures):
    write(adventures / "quest", QUEST)
    write(adventures / "pies", PIES)
    run = start_run(saves, "streets")
    for answer in ("pies/errands.pies", "pies/intro.buy", "pies/intro.leave"):
        run.answer(answer)
    assert "Mrs. Tolliver stays behind" in into_the_quest(run)
    assert played(run, "gate.go").game.state.progress["streets"].companions == ["pies/baker"]


def test_what_a_child_learns_in_a_lifes_adventure_stays_on_the_sheet(saves, adventures):
    rules = """
    house_rules = ["knacks", "ranks", "cover", "secrets", "trade_in_secrets", "blackmail"]
    knacks.juggling = { name = "Tumbling" }
    factions.gang = { name = "the Dock Rats", ranks = ["Tagalong", "Lookout"] }
    covers.page = { name = "a hotel page", trade = "waiting at table" }
    cast.grice = { name = "Mr. Grice" }
    secrets.books = { about = "grice", kind = "something_to_hide", text = "Two rent books." }
    """
    gains = 'pips.juggling = 2\ntasks.gang = 3\ncover = "page"\nlearn = "books"'
    write(adventures / "quest", rules + QUEST + gains)
    run = start_run(saves, "streets")
    into_the_quest(run)
    played(run, "gate.go")
    shutil.rmtree(adventures / "quest")
    for life in (run, played(resume_run(saves), "errands.week")):
        assert life.prompt.id == "story:street"
        assert life.game.state.pack[0].knacks["juggling"].pips == 2
        sheets = texts(SHEETS.of(life))
        for kept in ("Tumbling", "Lookout", "Dock Rats", "waiting at table", "Two rent books."):
            assert kept in sheets


def test_a_creature_rides_free():
    body = """
    cast.pip = { name = "Pip", like = "dog" }
    scenes.start = { join = "pip", service = "travel", goto = "rest" }
    """
    table = Table(make_scenario(body), changes={"danny": {"cents": 50, "items": []}})
    assert table.answer("lorient").option("train").cents == 10
    assert table.answer("train").person("danny").cents == 40


@pytest.mark.parametrize(("ruled_out", "answer"), [([], "cook"), (["groom"], "maid")])
def test_an_answer_comes_back_unless_the_pack_has_reasoned_from_another(ruled_out, answer):
    scenario = SimpleNamespace(
        id="trial", questions={"who": SimpleNamespace(conclusions=("cook", "maid", "groom"))}
    )
    state = Table(make_scenario('scenes.start.goto = "rest"')).state
    case = state.progress["trial"].case
    case.inquiries["who"] = Inquiry(answer="maid", ruled_out=ruled_out)
    state.misfits = [
        Misfit(scenario="trial", kind="answer", name="who", value=Inquiry(answer="cook"))
    ]
    Sorting(state)._inquiries(case, scenario)
    assert case.inquiries["who"].answer == answer
