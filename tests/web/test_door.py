import json
from random import Random

import pytest

from newsies_solo.run import pages
from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import InUse, RunStore
from tests.web.doorway import Caller, text_of


@pytest.fixture
def tab():
    caller = Caller()
    caller.begin()
    return caller


def resumed(run_id):
    store = RunStore()
    return Run.resume(store, Profile(store.folder), store.find(run_id))


@pytest.mark.parametrize(("name", "hero"), [("hidden_prince", "mary"), ("nachtberg", "max")])
def test_a_run_through_the_door_tells_the_same_story_and_shows_no_ids(name, hero, tmp_path):
    store, tab, dice = RunStore(tmp_path / "other"), Caller(), Random(3)
    twin = NewGame(SHIPPED.scenario(name), hero, 7).start(store, Profile(store.folder))
    tab.begin(name, hero=hero)
    while twin.prompt:
        sent = json.dumps(tab.play)
        assert not [one.id for one in twin.prompt.options if "." in one.id and one.id in sent]
        assert "secret" not in {one["kind"] for one in tab.play["told"]}
        assert tab.page("behind")["reply"] == "refused"
        if tab.play["asked"]["box"]:
            words = twin.prompt.default or twin.prompt.open_options[0].id
            twin.answer(words)
            tab.move("type", words=words)
        else:
            place = dice.choice(tab.open_lines)["place"]
            twin.answer(twin.prompt.options[place].id)
            tab.move("pick", place=place)
    assert tab.play["asked"] is None
    assert text_of(tab.page("story")["paragraphs"]) == [
        one.text for one in pages.STORY.of(twin) if one.text
    ]
    kinds = {tab.page(one["name"])["reply"] for one in tab.play["tabs"]}
    assert kinds == {"page", "map", "front page"}


def test_a_long_opening_is_told_once():
    assert Caller().begin("nachtberg", hero="max")["earlier"] == []


def test_an_answer_that_is_sent_twice_counts_once(tab):
    before = tab.play
    after = tab.pick_first()
    tab.play = before
    again = tab.pick_first()
    assert again["position"] == after["position"] != before["position"]
    assert again["asked"] == after["asked"]


def test_an_old_tab_cannot_answer_after_an_undo_has_brought_its_question_back(tab):
    old = Caller(tab.door)
    old.play = tab.play
    tab.pick_first()
    undone = tab.move("undo")
    assert undone["asked"]["words"] == old.play["asked"]["words"]
    assert old.pick_first()["position"] == undone["position"]


def test_a_note_from_an_old_tab_is_kept(tab):
    old = Caller(tab.door)
    old.play = tab.play
    tab.pick_first()
    old.move("write", words="<b>Mind the wagon</b>")
    assert "<b>Mind the wagon</b>" in text_of(tab.page("story")["paragraphs"])


def test_a_door_at_rest_leaves_its_runs_to_the_terminal_and_follows_what_it_did(tab):
    with pytest.raises(InUse):
        resumed(tab.play["run"])
    tab.door.runs.rest()
    assert tab.move("news")["reply"] == "nothing"
    tab.door.runs.rest()
    run = resumed(tab.play["run"])
    run.answer(run.prompt.open_options[0].id)
    assert "another terminal" in tab.move("news")["why"]
    run.close()
    assert tab.move("news")["position"] == run.position


def test_a_named_save_opens_as_a_new_run(tab):
    first = tab.play["run"]
    tab.move("save_as", words="Before the wagon")
    named = next(one for one in tab.ask("title")["runs"] if one["name"] == "Before the wagon")
    assert tab.ask("open", run=named["id"])["run"] not in (first, named["id"])


def test_runs_are_renamed_and_deleted(tab):
    run = tab.play["run"]
    assert [one["name"] for one in tab.ask("rename", run=run, name="Mine")["runs"]] == ["Mine"]
    assert tab.ask("delete", run=run)["runs"] == []
    assert tab.pick_first()["why"] == "That run is no longer among the saves."


def test_a_setting_reaches_the_run_and_is_remembered(tab, saves):
    reply = tab.ask("settings", run=tab.play["run"], name="own_dice", on=True)
    assert {one["name"]: one["on"] for one in reply["switches"]}["own_dice"]
    assert Profile(saves).settings.own_dice
    assert tab.door.runs.called(tab.play["run"]).options["own_dice"]


def test_the_rules_are_those_of_the_run():
    tab = Caller()
    assert tab.ask("rules", query="benny")["chapters"] == []
    run = tab.begin("nachtberg", hero="max")["run"]
    assert tab.ask("rules", query="benny", run=run)["chapters"]


@pytest.mark.parametrize(
    ("ask", "more"),
    [
        ("pick", {"place": -1}),
        ("pick", {"place": 99}),
        ("pick", {"place": "1"}),
        ("type", {"words": "nonsense"}),
        ("restart", {"act": 12345}),
        ("walk_out", {}),
        ("write", {"words": " "}),
        ("dance", {}),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(tab, ask, more):
    assert tab.move(ask, **more)["reply"] == "refused"
    assert tab.move("news")["reply"] == "nothing"


def test_neither_an_adventure_nor_a_run_is_ever_a_path(tab, errand, saves):
    assert tab.begin(str(errand))["reply"] == "refused"
    assert tab.ask("open", run=str(saves / tab.play["run"]))["reply"] == "refused"


@pytest.mark.parametrize("request_", ["", "[", "null", '{"ask": 1}', b"\xff", "[" * 100_000])
def test_what_is_not_a_request_is_refused(request_):
    assert json.loads(Caller().door.ask(request_))["reply"] == "refused"


def test_a_passage_that_was_told_twice_is_scrolled_back_through_twice(tab, monkeypatch):
    run = tab.door.runs.called(tab.play["run"])
    monkeypatch.setattr(run, "latest", lambda count: run.passage * 2)
    assert run.before_the_passage(run.passage) == run.passage != []
