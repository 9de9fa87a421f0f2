import json
import shlex
from datetime import timedelta

import pytest

from newsies_solo.gm.game import Game
from newsies_solo.playtest.playthrough import broken_invariant
from newsies_solo.scenario.loading.loader import load_folder
from tests.samples import ERRAND, cli, edited, write

KEYS = {
    "runs", "wins", "deaths", "errors", "scenes_seen", "scenes_total", "choices_seen",
    "choices_total", "median_decisions", "median_story_choices", "median_words",
    "decisions_per_second", "endings",
}  # fmt: skip


def figures(folder, *more, runs=60, jobs=1):
    found = json.loads(cli("simulate", folder, "--json", "--runs", runs, "--jobs", jobs, *more).out)
    assert found.keys() >= KEYS
    return found | {"decisions_per_second": 0}


def test_the_figures_add_up_and_do_not_depend_on_the_cores(errand):
    found = figures(errand)
    assert found == figures(errand, jobs=2) != figures(errand, "--seed", 500)
    assert sum(found["endings"].values()) == found["runs"] == 60
    assert found["wins"] == found["endings"]["inside"]
    assert [hero["runs"] for hero in found["heroes"].values()] == [10] * 6
    assert (found["scenes_seen"], found["choices_total"], found["deaths"]) == (3, 5, 0)


def test_the_report_has_bars_and_names_what_was_never_reached(tmp_path):
    out = cli(
        "simulate", write(tmp_path / "s", ERRAND + "[scenes.attic]\nend = 'home'"), "--runs", 24
    ).out
    assert all(words in out for words in ("Wins by hero", "█", "gate.climb", "Never: attic"))


@pytest.mark.parametrize("bot", ["random", "explorer"])
def test_a_dead_end_is_an_error_with_a_command_that_replays_it(tmp_path, bot):
    folder = write(tmp_path / "my story", edited('end = "inside"', 'goto = "pit"') + "[scenes.pit]")
    (fault,) = figures(folder, "--bot", bot, "--seed", 7)["faults"]
    replay = cli(*shlex.split(fault["replay"])[1:])
    assert replay.status == cli("simulate", folder, "--runs", 20).status == 1
    assert fault["message"] in replay.err
    assert "A door." in replay.out


def test_an_endless_run_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr("newsies_solo.playtest.playthrough.MOST_DECISIONS", 50)
    text = ERRAND.replace(', goto = "yard"', "").replace('goto = "yard"', "")
    assert "Endless run" in figures(write(tmp_path / "s", text), runs=1)["faults"][0]["message"]


def test_a_crash_is_an_error_and_the_other_runs_go_on(errand, monkeypatch):
    monkeypatch.setattr("newsies_solo.gm.fight.roster.enlist", lambda *_: 1 / 0)
    found = figures(errand, runs=5)
    assert found["errors"] == 5
    assert "ZeroDivisionError" in found["faults"][0]["message"]


def test_text_about_somebody_absent_is_reported(tmp_path):
    folder = write(tmp_path / "s", edited("A gate.", "{Friend waves}."))
    assert figures(folder, runs=1)["absent_people"] == []
    assert figures(folder, "--alone", runs=1)["absent_people"][0]["where"] == "gate: {friend}"


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [("cents", -1, "negative"), ("chits", 13, "outside"), ("chits", -1, "outside")],
)
def test_invariants_are_checked(errand, field, value, words):
    game = Game.start(load_folder(errand), ["danny"], seed=1)
    assert broken_invariant(game, game.state.clock) == ""
    assert broken_invariant(game, game.state.clock + timedelta(minutes=1)) == "time ran backward"
    setattr(game.state.pack[0], field, value)
    assert words in broken_invariant(game, game.state.clock)


def test_the_careful_bot_follows_its_route_across_files(tmp_path):
    text = ERRAND + "[routes]\nshy = 'gate.round'\nbold = ['gate.round', 'door.in']"
    folder = write(tmp_path / "s", text, more="[routes]\nshy = 'door.off'")
    assert figures(folder, "--route", "shy", runs=12)["wins"] == 0
    assert "door.off" in figures(folder, "--route", "bold", runs=12)["choices_unseen"]


def test_with_no_route_the_careful_bot_shuns_a_sure_defeat(errand):
    assert "door.off" in figures(errand, "--bot", "careful", runs=12)["choices_unseen"]


def test_the_explorer_tries_each_truth_and_finds_what_chance_would_not(tmp_path):
    text = edited('end = "inside"', 'goto = "maze0"').replace('"C"', '"E"')
    for depth in range(8):
        ways = [f"{{ id = 'out{n}', label = 'Out', end = 'home' }}" for n in range(3)]
        ways.append(f"{{ id = 'on', label = 'On', goto = 'maze{depth + 1}' }}")
        text += f"[scenes.maze{depth}]\nchoices = [{', '.join(ways)}]\n"
    text += "[scenes.maze8]\nend = 'home'\n"
    text += "branches = { when = \"rumor.dog == 'true'\", end = 'inside' }"
    folder = write(tmp_path / "s", text)
    assert figures(folder)["wins"] == 0
    assert figures(folder, "--bot", "explorer")["wins"] > 0
