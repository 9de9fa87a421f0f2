"""Closed and full streams, and commands printed for a shell."""

import shlex
import sys
from pathlib import Path

import pytest

from newsies_solo.cli.main import main
from newsies_solo.cli.streams import OutputLost
from newsies_solo.plain.terminal import Terminal
from newsies_solo.shell import command_line
from tests.samples import cli


def test_closed_input_is_the_end_of_input(errand, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["play", str(errand), "--hero", "danny"]) == 0
    assert "Saved." in capsys.readouterr().out


def test_closed_output_is_refused_before_a_run_is_begun(errand, saves, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["play", str(errand)]) == 1
    assert "standard output cannot be written to: it is closed" in capsys.readouterr().err
    assert not saves.exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["journal", "resume", "schema", "--help"])
def test_a_full_disk_under_the_output_is_named(errand, saves, capsys, monkeypatch, command):
    cli("play", errand, "--hero", "danny")
    with Path("/dev/full").open("w") as full:
        monkeypatch.setattr(sys, "stdout", full)
        assert main([command]) == 1
    assert "No space left on device" in capsys.readouterr().err
    assert not list(saves.glob("crash*"))


@pytest.mark.skipif(sys.platform == "win32", reason="the current folder cannot be deleted there")
def test_a_deleted_current_folder_is_named(tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    ran = cli("saves", "--saves-dir", "runs")
    assert ran.status == 1
    assert "the current folder has been deleted" in ran.err


def test_with_no_home_folder_the_player_is_told_to_name_one(monkeypatch):
    pwd = pytest.importorskip("pwd")
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert "--saves-dir" in cli("saves", "--saves-dir", "~/runs").err


@pytest.mark.parametrize("word", ["plain", "my runs", "Zoë's", "a&b", "$HOME", 'a"b', "a\\b", ""])
def test_a_printed_command_comes_back_whole_from_a_posix_shell(word):
    assert shlex.split(command_line(["resume", word], "linux")) == ["resume", word]


def test_a_printed_command_has_the_only_quotes_that_cmd_removes():
    words = ["play", r"C:\tales\dog", r"C:\Zoë's tales", "a&b"]
    assert command_line(words, "win32") == r'''play C:\tales\dog "C:\Zoë's tales" "a&b"'''


def test_the_command_to_go_on_is_quoted(errand, tmp_path):
    folder = tmp_path / "my runs"
    assert f'--saves-dir "{folder}"' in cli("play", errand, "--saves-dir", folder).out


def test_a_transcript_whose_reader_goes_away_is_no_crash(errand, monkeypatch, capsys):
    def gone(*_):
        raise OutputLost

    monkeypatch.setattr(Terminal, "say", gone)
    assert main(["simulate", str(errand), "--transcript"]) == 0
    assert capsys.readouterr().err == ""
