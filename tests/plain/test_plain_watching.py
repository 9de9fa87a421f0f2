import io
from contextlib import redirect_stdout
from threading import Condition

import pytest

from newsies_solo.cli.main import main
from tests.samples import ERRAND, cli, edited, write


class Screen(io.StringIO):
    def __init__(self):
        super().__init__()
        self.changed = Condition()

    def write(self, text):
        with self.changed:
            self.changed.notify_all()
            return super().write(text)

    def wait_for(self, words):
        with self.changed:
            assert self.changed.wait_for(lambda: words in self.getvalue(), 20), self.getvalue()


@pytest.fixture
def watched(errand, monkeypatch):
    """Plays with the lines that a generator yields, and returns what was printed."""
    monkeypatch.setattr("newsies_solo.plain.watching.BETWEEN_LOOKS", 0.005)

    def watched(typing, *options):
        screen, keys = Screen(), io.StringIO()
        lines = typing(screen)
        keys.readline = lambda _: next(lines, "")
        monkeypatch.setattr("sys.stdin", keys)
        with redirect_stdout(screen):
            assert main(["play", str(errand), "--watch", "--hero", "danny", *options]) == 0
        return screen.getvalue()

    return watched


def test_edits_are_shown_while_it_waits_and_an_error_takes_no_answers(errand, watched):
    def typing(screen):
        write(errand, edited('"A door."', '"A door.'))
        screen.wait_for("Error: scenario.toml:")
        yield "1\n"
        text = edited('{ id = "in",', '{ id = "up", label = "Wave", text = "Hi." },{ id = "in",')
        write(errand, text)
        screen.wait_for("1. Wave")
        yield "1\n"
        yield "2\n"
        write(errand, edited('title = "Inside"', 'title = "Inside"\ntext = "Warm."', text))
        screen.wait_for("Warm.")

    out = watched(typing, "--at", "door")
    assert (out.count("Error:"), out.count("Chosen: Wave"), out.count("THE END")) == (2, 1, 2)


def test_a_scenario_that_is_broken_at_the_start_is_waited_for(errand, watched, monkeypatch):
    write(errand, ERRAND + "[")
    mend = [lambda: write(errand)]
    monkeypatch.setattr("time.sleep", lambda _: mend and mend.pop()())
    out = watched(lambda _: iter([]))
    assert out.index("Error: scenario.toml") < out.index("A gate.")


def test_a_zip_and_an_ironman_run_are_refused(errand, tmp_path):
    (tmp_path / "e.zip").touch()
    assert "Unpack it" in cli("play", tmp_path / "e.zip", "--watch").err
    assert "ironman" in cli("play", errand, "--watch", "--ironman").err
