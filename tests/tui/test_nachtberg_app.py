import re

from newsies_solo.run.launch import NewGame
from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.library import load_scenario
from tests.nachtberg import NEWSIES_WORDS, write_the_bell


async def test_a_second_rule_set_is_played_by_keys_with_real_dice(opened, store, profile, tmp_path):
    bell, seen = load_scenario(write_the_bell(tmp_path / "bell")), []

    async def press(player, *keys):
        for key in keys:
            await player.press("end", key)
            seen.append(player.sees)

    async with opened((140, 40), new_game=NewGame(bell, "ilse", 1, own_dice=True)) as player:
        await press(player, "1", "1", "enter", "u", "6", "enter")
        assert "THE PARTY" in player.sees
        assert "Fresh tallow" in player.sees
        for page in ["c", "n", "m", "l", "question_mark"]:
            await press(player, page, "escape")
        assert any("Skills and specialities" in screen for screen in seen)
    async with opened(run=Run.resume(store, profile, store.find(None))) as player:
        await press(player, "2", "6", "enter", "6", "enter", "1", "6", "enter", "3", "end")
        assert player.run.game.won
        await press(player, "f")
        assert "Bennies spent" in player.sees
    assert not re.findall(NEWSIES_WORDS, "\n".join(seen))
