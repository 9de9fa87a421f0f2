import json
import re
from html.parser import HTMLParser

import pytest

from tests.samples import ERRAND, cli, edited, write


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["play", "hiden_prince"], "Did you mean 'hidden_prince'"),
        (["play", "hidden_prince", "--hero", "marry"], "Did you mean 'mary'"),
        (["play", "hidden_prince", "--at", "dwan"], "Did you mean 'dawn'"),
        (["play", "hidden_prince", "--set", "trsut=1"], "Did you mean 'trust'"),
        (["play", "hidden_prince", "--set", "trust=lots"], "holds a whole number"),
        (["play", "hidden_prince", "--set", "trust"], "NAME=VALUE"),
        (["play", "hidden_prince", "--seed", "x"], "whole number"),
        (["play", "."], "has no scenario.toml"),
        (["resume"], "no saved runs"),
        (["journal"], "no saved runs"),
        (["simulate", "hidden_prince", "--bot", "carful"], "Did you mean 'careful'"),
        (["simulate", "hidden_prince", "--route", "nreve"], "no route called"),
        (["simulate", "hidden_prince", "--runs", "0"], "from 1 to"),
        (["odds", "3xd"], "not a pool of dice"),
        (["odds", "999d"], "at most 40 dice"),
        (["chekc"], "Did you mean 'check'"),
    ],
)
def test_bad_input_gets_a_short_message_and_saves_nothing(saves, words, message):
    ran = cli(*words)
    assert ran.status in (1, 2)
    assert message in ran.err
    assert (ran.out, ran.err.count("\n") <= 2, saves.exists()) == ("", True, False)


def test_an_unknown_run_gets_the_near_matches(errand):
    cli("play", errand, "--hero", "fred", typed="save the gate\n")
    assert "Did you mean 'the gate'" in cli("resume", "the gaet").err


def test_odds_are_exact():
    # Of 216 ways: one is all ones, one all sixes, and 108 reach 11.
    odds = json.loads(cli("odds", "3d", "--tn", 11, "--json").out)
    assert odds == {
        "fumble": 1 / 216,
        "failure": 107 / 216,
        "success": 107 / 216,
        "spectacular": 1 / 216,
    }
    assert "50.00%  1/2" in cli("odds", "3d", "--tn", 9, "--modifier", -2).out


def test_list_shows_adventures_and_heroes():
    assert re.search(r"hidden_prince +The Hidden Prince.*billy", cli("list").out, re.DOTALL)


def test_play_can_start_anywhere_with_anything_set(tmp_path):
    shown = '"{knocks}, {rumor.dog}, {weather}, {time}. [if rufus] Rufus is here."'
    settings = ["knocks=4", "rumor.dog=half", "weather=Cold", "time=21:30", "rufus=true"]
    folder = write(tmp_path / "s", edited('"A door."', shown))
    ran = cli("play", folder, "--hero", "anne", "--at", "door", *(f"--set={s}" for s in settings))
    assert "4, half, cold, 9:30 pm. Rufus is here." in ran.out


def test_a_called_scene_can_be_tried_out_and_goes_back_to_the_start(tmp_path):
    text = edited("minutes = 1", "call = 'attic'") + "[scenes.attic]\ntext = 'Dust.'\nback = true"
    ran = cli("play", write(tmp_path / "s", text), "--hero", "anne", "--at", "attic")
    assert "Dust.\n\nA gate." in ran.out.replace("== Morning ==\n\n", "")


def test_runs_can_be_renamed_and_deleted_after_asking(errand):
    cli("play", errand, "--hero", "fred")
    assert "First try" in cli("saves", "--rename", "errand-1", "First try").out
    assert "Nothing was deleted" in cli("saves", "--delete", "first try", typed="\n").out
    assert "no saved runs" in cli("saves", "--delete", "first try", typed="yes\n").out


def test_a_crash_says_where_the_run_and_the_log_are(saves, errand, monkeypatch):
    monkeypatch.setattr("newsies_solo.gm.game.Game.answer", lambda *_: 1 / 0)
    ran = cli("play", errand, "--hero", "fred", typed="1\n")
    (log,) = saves.glob("crash-*.log")
    assert ran.status == 70
    assert ran.err == (
        "newsies-solo: something went wrong (ZeroDivisionError). "
        f"The run is safe in {saves / 'errand-1'}. The log is in {log}.\n"
    )
    assert "Traceback" in log.read_text()


def test_a_crash_does_not_call_an_unsaved_run_safe(saves, errand, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("newsies_solo.run.autosave.write_save", full_disk)
    monkeypatch.setattr("newsies_solo.gm.game.Game.answer", lambda *_: 1 / 0)
    ran = cli("play", errand, "--hero", "fred", typed="1\n")
    assert (ran.status, "safe" in ran.err) == (70, False)


class TestJournal:
    ODD = "<b>x</b> [/x] *y* [z](http://e.example) & 小明"

    @pytest.fixture(autouse=True)
    def played(self, tmp_path):
        folder = write(tmp_path / "s", edited("A door.", self.ODD))
        cli("play", folder, "--hero", "fred", "--at", "door", typed="1\n")

    def test_markdown_keeps_text_as_text_and_secrets_back(self):
        out = cli("journal").out
        assert out.startswith("# The Errand\n")
        assert r"\<b\>x\</b\> \[/x\] \*y\* \[z\](http:\//e.example) \& 小明" in out
        assert "> **Go in**" in out
        assert "dog" not in out

    def test_html_is_one_page_that_loads_nothing(self, tmp_path):
        cli("journal", "-o", tmp_path / "run.html")
        tags, words, reader = [], [], HTMLParser()
        reader.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
        reader.handle_data = words.append
        reader.feed((tmp_path / "run.html").read_text("utf-8"))
        assert self.ODD in words
        assert not {"b", "script", "link", "src", "href"} & set(tags)


class TestAuthoring:
    def test_new_writes_an_adventure_that_is_clean_and_plays(self, tmp_path):
        folder = tmp_path / "my story"
        assert cli("new", folder).status == cli("check", folder, "--strict").status == 0
        figures = json.loads(cli("simulate", folder, "--runs", 50, "--jobs", 1, "--json").out)
        assert (figures["errors"], len(figures["endings"]), figures["choices_unseen"]) == (0, 2, [])

    def test_new_overwrites_nothing(self, errand):
        assert cli("new", errand).status == 1
        assert (errand / "scenario.toml").read_text() == ERRAND

    def test_a_warning_fails_only_a_strict_check_and_can_be_played(self, tmp_path):
        folder = write(tmp_path / "s", ERRAND + "[scenes.attic]\nend = 'home'")
        assert [cli("check", folder, *flag).status for flag in ([], ["--strict"])] == [0, 1]
        assert "scenario.toml:66: warning: scenes.attic:" in cli("check", folder).out
        assert cli("play", folder).status == 0

    def test_an_error_fails_check_and_play_alike(self, tmp_path):
        folder = write(tmp_path / "s", edited("athletics", "athletix"))
        checked, played = cli("check", folder, "--json"), cli("play", folder)
        report = json.loads(checked.out)
        assert report.keys() == {"errors", "warnings", "words", "scenes", "choices", "endings"}
        assert (checked.status, played.status, report["errors"][0]["line"]) == (1, 1, 34)
        assert "scenario.toml:34" in played.err

    def test_the_map_groups_by_act_and_marks_endings(self, tmp_path):
        folder = write(tmp_path / "s", edited('title = "Home"', "title = 'Ho\"me <b>\\'"))
        mermaid, dot = cli("map", folder).out, cli("map", folder, "--format", "dot").out
        assert 'subgraph g1["Morning"]' in mermaid
        assert 'n0 -->|"climb (success), round"| n1' in mermaid
        assert '"home: Ho#34;me #60;b#62;#92; (lost)"' in mermaid
        assert 'n2 -> n3 [label="in"];' in dot
        assert r'label="home: Ho\"me <b>\\ (lost)"' in dot
