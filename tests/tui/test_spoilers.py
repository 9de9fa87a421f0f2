"""Nothing on the screen is ahead of the page."""

import pytest

from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
from tests.samples import cli, write

PATTER = "\\n\\n".join(f"The rain goes on, for the {n}th time." for n in range(1, 31))
STORY = f"""
format = 1
title = "The Stranger"
start = {{ scene = "porch", at = 1900-05-01 08:00:00, place = "cadened", weather = "warm" }}

[places.palace]
name = "The Palace"
district = "cadened"

[cast.boy]
name = "the boy"
like = "bully"

[endings.home]
title = "Home"
won = true

[scenes.porch]
text = "{PATTER}\\n\\nA boy turns up."
join = "boy"
goal = "Shelter him."
choices = [{{ id = "ask", label = "Ask his name", minutes = 90, goto = "told" }}]

[scenes.told]
text = "{PATTER}\\n\\nHe is Prince Osric."
place = "palace"
rename = {{ boy = "Osric" }}
money = 3000
goal = "Crown him."
choices = [{{ id = "go", label = "Go home", text = "{PATTER}", end = "home" }}]
"""
TO_COME = ("Osric", "Crown him", "Palace", "9:30", "$10", "$11", "$12", "Go home")


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "stranger", STORY)


@pytest.fixture
def new_game(folder):
    return NewGame(load_scenario(folder), hero="danny", seed=1)


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (160, 40)])
async def test_what_surrounds_the_story_waits_for_it(playing, size):
    async with playing(size) as player:
        assert "Shelter him" not in player.sees
        assert "The boy" not in player.sees
        await player.press("end", "1")
        assert "Shelter him" in player.sees
        while "He is Prince" not in player.sees:
            assert not [words for words in TO_COME if words in player.sees]
            await player.press("space")
        await player.press("end", "home")
        assert all(words in player.sees for words in ("Osric", "Crown him", "Palace", "9:30"))


async def test_so_do_the_pages(playing):
    async with playing((120, 40)) as player:
        await player.press("end", "1")
        for key in "cnlj":
            await player.press(key)
            page = "".join(piece.text for line in player.app.screen.reader.lines for piece in line)
            assert page
            assert not [words for words in TO_COME if words in page]
        await player.press("escape", "end", "l")
        assert "+$30" in player.sees


async def test_the_front_page_waits_for_the_ending_to_be_read(playing):
    async with playing() as player:
        await player.press("end", "1", "end", "1", "f")
        assert "Read on" in player.sees
        await player.press("end", "f")
        assert "Front page" in player.sees


async def test_an_answer_that_is_refused_leaves_no_trace_on_the_pack(playing, monkeypatch):
    def pays_and_fails(_):
        player.run.game.state.pack[0].cents = 9999
        raise StoryError("No way on.")

    async with playing() as player:
        monkeypatch.setattr(player.run.game, "answer", pays_and_fails)
        await player.press("end", "1")
        assert "No way on." in player.sees
        assert "$99.99" not in player.sees


def test_plain_mode_tells_the_passage_before_how_things_stand(folder):
    out = cli("play", folder, "--hero", "danny", typed="1\n").out
    before, _, after = out.partition("He is Prince")
    assert not [words for words in TO_COME if words in before]
    assert all(words in after for words in ("Osric", "Crown him", "Palace", "9:30"))
