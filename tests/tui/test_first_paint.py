import subprocess
import sys

import pytest

from newsies_solo.scenario.loading.glimpse import masthead_of
from newsies_solo.tui.render.lines import text_of

first_paint = pytest.importorskip("newsies_solo.tui.first_paint")


@pytest.mark.parametrize("size", [(112, 30), (120, 40), (200, 50)])
async def test_every_mark_of_the_bare_masthead_stays_where_it_is(playing, size):
    early = [
        text_of(line) for line in first_paint.bare_masthead(*masthead_of("hidden_prince"), *size)
    ]
    assert "═" in early[-1]
    async with playing(size) as player:
        for row, later in zip(early, player.rows, strict=False):
            assert all(mark in (" ", kept) for mark, kept in zip(row, later, strict=False))


@pytest.mark.parametrize("size", [(80, 24), (140, 30)])
def test_something_is_shown_at_once_where_the_world_is_not_yet_known(size):
    shown = "".join(map(text_of, first_paint.bare_masthead("", "", *size)))
    assert "goingtopress" in shown.replace(" ", "").lower()


def test_nothing_slow_is_imported_before_the_masthead():
    program = "import sys, newsies_solo.cli.main, newsies_solo.cli.playing; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"textual", "pydantic", "dataclasses"} & set(imported)
