"""A run that an edit has left with no way on opens in both front ends, and offers undo."""

import pytest

from newsies_solo.run.run import Run
from tests.samples import cli, write

STORY = """
format = 1
title = "The Cellar"
start = { scene = "hall", at = 1900-05-01 08:00:00 }
endings.out = { title = "Out", won = true }
variables.open = true

[scenes.hall]
text = "A hall."
choices = [{ id = "down", label = "Go down", goto = "cellar" }]

[scenes.cellar]
text = "A cellar."
choices = [{ id = "out", label = "Climb out", when = "open", end = "out" }]
"""


@pytest.fixture(autouse=True)
def _stuck(tmp_path, store):
    folder = write(tmp_path / "cellar", STORY)
    cli("play", folder, "--hero", "danny", "--saves-dir", store.folder, typed="1\n")
    (folder / "scenario.toml").write_text(STORY.replace('when = "open"', 'when = "hour > 20"'))


def test_in_plain_mode(store):
    out = cli("resume", "--saves-dir", store.folder, typed="status\n1\n").out
    assert "1. Go down" in out.rpartition("1. Undo")[2]
    assert "cannot go on from here" in out


async def test_in_the_app(opened, store, profile):
    async with opened(run=Run.resume(store, profile, store.find())) as player:
        await player.press("end", "f", "escape", "escape")
        assert "cannot go on from here" in player.sees
        await player.press("enter")
        assert "Go down" in player.sees
        assert "A cellar." not in player.sees
