import random

from textual import events

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import SHIPPED

MOST_KEYS = 3000


async def test_the_hidden_prince_is_played_to_an_ending_by_keys(opened):
    chance = random.Random(7)
    async with opened(new_game=NewGame(SHIPPED.scenario("hidden_prince"), seed=7)) as player:
        for _ in range(MOST_KEYS):
            if (prompt := player.run.prompt) is None:
                break
            digits = "1234567890"[: len(prompt.open_options)]
            key = "enter" if prompt.default or not digits else chance.choice(digits)
            # The pilot waits for an idle processor after each key: too slow for a whole game.
            await player.app.on_event(events.Key(key, None))
        await player.press("end")
        assert "THE END" in player.sees
        await player.press("f")
        assert "The figures" in player.sees
