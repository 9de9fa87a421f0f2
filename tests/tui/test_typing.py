from newsies_solo.run.launch import NewGame
from tests.gm.story.test_inputs import NAMING
from tests.support import make_scenario


async def test_keys_that_are_commands_elsewhere_are_typed_and_stay_text(opened):
    async with opened(new_game=NewGame(make_scenario(NAMING), hero="danny", seed=1)) as player:
        assert "or press Enter for Rags" in player.sees
        assert "u Undo" not in player.sees
        await player.press(*"[b]udq1", "enter")
        assert "Come, [b]udq1, and" in player.sees
        assert "Walk [b]udq1" in player.sees
        await player.press("u")
        assert "or press Enter for Rags" in player.sees
