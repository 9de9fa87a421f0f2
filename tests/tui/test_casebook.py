import pytest

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.loader import load_folder
from tests.support import write_scenario

MYSTERY = """house_rules = ["rolled_clues", "battles_of_wills"]
clues.mud = { title = "[b]Mud", text = "It is [[red]." }
cast.porter.name = "the porter"
[questions.who]
text = "Who did it?"
answer = "cook"
clues = "mud"
conclusions = { cook = { label = "The cook" }, judge = { label = "The judge" } }
[scenes.start]
find = "mud"
choices = { id = "press", label = "Press him", wills.against = "porter", goto = "rest" }
"""


@pytest.fixture
def new_game(tmp_path, profile):
    profile.seen.tips += ["case", "wills"]
    return NewGame(load_folder(write_scenario(tmp_path / "case", MYSTERY)), hero="danny", seed=1)


async def test_a_conclusion_is_drawn_from_the_menu_and_shows_in_the_casebook(playing):
    async with playing() as player:
        await player.press("2", "2", "k")
        assert "Who did it? You think: The judge." in player.sees
        assert "[b]Mud. It is [red]." in player.sees
        await player.press("k")
        assert "Press him" in player.sees


async def test_a_battle_of_wills_shows_its_odds_on_the_menu_and_for_each_tactic(playing):
    async with playing() as player:
        assert "%" in player.row_with("Battle of wills")
        await player.press("1")
        assert "%" in player.row_with("Theater against")
        assert "%" in player.row_with("Streetwise against")


async def test_a_story_without_a_case_has_no_casebook(opened, kite):
    async with opened(new_game=NewGame(kite, hero="danny", seed=1)) as player:
        await player.press("k")
        assert "Casebook" not in player.sees
