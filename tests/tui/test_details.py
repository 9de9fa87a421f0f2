"""What is one key away: tucked options, modifiers, other ways to try, and folded dice."""

import pytest

from newsies_solo.gm.model.prompts import Option, Topic, Trial
from newsies_solo.rules.checks import Modifier
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.wording.entries import Kind, entry
from tests.support import write_scenario

LEAP = Option("leap", "Leap", trial=Trial("you", "Athletics", 9, modifiers=(Modifier("mud", -2),)))
BLOW = [
    entry(Kind.TURN, "Rufus swings, and misses."),
    entry(Kind.FOLDED_DICE, "Fisticuffs 4 against 9"),
]
WALL = """
[scenes.start]
choices = [
    { id = "round", label = "Go round", goto = "rest" },
    { id = "climb", label = "Climb", check = { skill = "athletics", tn = 9 }, goto = "rest" },
]
"""


@pytest.fixture
def at_the_wall(opened, tmp_path):
    scenario = load_folder(write_scenario(tmp_path / "wall", WALL))
    return opened(new_game=NewGame(scenario, hero="danny", seed=1))


async def test_numbers_are_kept_and_the_rest_is_behind_0(asked, answers):
    hide = Option("hide", "Hide", tucked=True)
    async with asked([LEAP, Option("run", "Run", key=5), hide]) as player:
        assert "5  Run" in player.sees
        assert "Hide" not in player.sees
        for back in ("escape", "0"):
            await player.press("0")
            assert "1  Hide" in player.sees
            assert "Esc Back" in player.sees
            await player.press(back)
            assert "▶ 0  More…" in player.sees
        await player.press("2", "5", "0", "1")
        assert answers == ["run", "hide"]


async def test_modifiers_are_shown_in_place_by_key_or_mouse(asked):
    async with asked([LEAP, Option("look", "Look")]) as player:
        assert "mud" not in player.sees
        assert "→ Details" in player.rows[-1]
        for opening, closing in (("right", "left"), ("tab", "escape")):
            await player.press(opening)
            assert "−2 mud" in player.sees
            await player.press(closing)
            assert "mud" not in player.sees
        await player.click("→")
        assert "−2 mud" in player.sees


async def test_the_key_bar_names_no_key_that_has_nothing_to_show(asked):
    async with asked([Option("look", "Look")]) as player:
        assert "Details" not in player.sees
        assert "Dice" not in player.sees


async def test_the_details_key_asks_who_tries_and_comes_back_to_its_choice(at_the_wall):
    async with at_the_wall as player:
        await player.press("down")
        before = player.row_with("▶")
        await player.press("right")
        assert player.run.prompt.topic is Topic.APPROACH
        await player.press("left")
        assert player.run.prompt.topic is Topic.STORY
        assert player.row_with("▶") == before


async def test_dice_open_and_fold_where_they_stand(asked):
    async with asked([LEAP]) as player:
        player.app.screen.tell(BLOW)
        await player.pilot.pause()
        folded = player.sees
        assert "misses. ⚄" in folded
        assert "Fisticuffs" not in folded
        await player.press("d")
        assert "Fisticuffs" in player.rows[player.rows.index(player.row_with("misses.")) + 1]
        await player.press("d")
        assert player.sees == folded


async def test_many_dice_are_read_from_their_sentence_on(asked):
    async with asked([LEAP]) as player:
        player.app.screen.tell(BLOW + BLOW[1:] * 30)
        await player.click("Dice")
        assert "Rufus swings" in player.rows[2]
        assert "Read on" in player.sees
        await player.press("d")
        assert "Leap" in player.sees


async def test_a_setting_keeps_the_dice_open(asked):
    async with asked([LEAP]) as player:
        player.app.screen.tell(BLOW)
        await player.press("o")
        await player.click("Show all dice")
        await player.press("escape", "1")
        assert "Fisticuffs" in player.sees
        assert player.run.profile.settings.open_dice


async def test_a_setting_asks_who_tries(at_the_wall):
    async with at_the_wall as player:
        await player.press("o")
        await player.click("Ask who tries")
        await player.press("escape", "2")
        assert player.run.prompt.topic is Topic.APPROACH


async def test_the_journal_has_all_the_dice(asked, monkeypatch):
    async with asked([LEAP]) as player:
        monkeypatch.setattr(player.run, "journal", lambda: BLOW)
        await player.press("j")
        assert "Fisticuffs" in player.sees
