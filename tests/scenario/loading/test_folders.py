"""Which files are a scenario's, and what is said of those that only look it."""

import os
import sys

import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from tests.samples import ERRAND, cli, write

PART = '# The second act.\n\n[deadlines.dusk]\nat = 1900-05-01 19:00:00\nend = "home"\n'


def put(folder, name, text=PART):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("act2/more.toml", "subfolder"),
        ("acts/two/more.TOML", "subfolder"),
        *(
            (name, "does not end in .toml")
            for name in ("more.toml.txt", "more.tml", "more.txt", "more")
        ),
    ],
)
def test_a_file_that_was_meant_to_be_read_and_is_not_is_an_error(errand, name, cause):
    put(errand, name)
    (error,) = check_folder(errand).errors
    assert error.file == errand.resolve() / name
    assert cause in error.message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, PART) for name in ("_drafts/more.toml", ".git/more.toml", "more.toml.bak")),
        *((name, PART) for name in ("more.toml~", "README.md", "_more.txt")),
        ("notes.txt", "Remember to write [scenes.attic]."),
        ("tools/pyproject.toml", "[project]\nname = 'x'"),
        ("sequel/scenario.toml", ERRAND),
    ],
)
def test_other_files_may_lie_about(errand, name, text):
    put(errand, name, text)
    assert check_folder(errand).errors == []


@pytest.mark.parametrize(
    ("file", "named", "words"),
    [
        ("story.rar", "story.rar", "story.rar is an archive. Unpack it"),
        ("story.zip", "story.zip", "it is not a zip"),
        ("story.toml", "story.toml", "story.toml is not in a scenario"),
        ("story/scenario.toml.txt", "story", "Rename scenario.toml.txt to scenario.toml"),
        ("story/inner/scenario.toml", "story", "inner?"),
        ("story.toml", "stories/lost", "no such folder"),
    ],
)
def test_what_is_not_a_scenario_is_told_why(tmp_path, monkeypatch, file, named, words):
    put(tmp_path / "here", file, ERRAND)
    monkeypatch.chdir(tmp_path / "here")
    ran = cli("play", named, "--plain")
    assert ran.status == 1
    assert words in ran.err


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
@pytest.mark.parametrize("name", [b"bell\x07\x1b[2J", b"caf\xe9"])
def test_a_folder_whose_name_is_not_text_is_played_and_resumed(tmp_path, name):
    folder = write(tmp_path / os.fsdecode(name))
    first = cli("play", folder, "--plain", "--hero", "danny", typed="1\n")
    again = cli("resume", "--plain", typed="1\n")
    assert (first.status, again.status) == (0, 0)
    assert "Nobody comes" in again.out
    assert "\x1b" not in first.out + again.out
