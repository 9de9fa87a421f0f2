import pytest

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
from tests.samples import write

PATTER = "\\n\\n".join(f"The road goes on, for the {n}th mile." for n in range(1, 31))
STORY = f"""
format = 1
title = "The Road"
start = {{ scene = "gate", at = 1900-05-01 20:00:00, place = "cadened", weather = "warm" }}
endings.home = {{ title = "Home", won = true }}

[scenes.gate]
text = "A gate."
choices = [
    {{ id = "go", label = "Set out", cost_each = 10, until = "23:00", goto = "far" }},
    {{ id = "sleep", label = "Sleep first", until = 1900-05-02 09:00:00, goto = "far" }},
]

[scenes.far]
text = "{PATTER}\\n\\nHere you are."
place = "point_south"
choices = [{{ id = "stay", label = "Stay", end = "home" }}]
"""


@pytest.fixture
def new_game(tmp_path):
    return NewGame(load_scenario(write(tmp_path / "road", STORY)), hero="danny", seed=1)


@pytest.mark.parametrize("size", [(80, 24), (160, 40)])
async def test_it_keeps_the_last_place_and_hour_until_the_page_reaches_the_next(playing, size):
    async with playing(size) as player:
        await player.press("1")
        while "Here you are" not in player.sees:
            assert "Cadened" in player.row_with("8:00 pm")
            await player.press("space")
        assert "Point South" in player.row_with("11:00 pm")


async def test_a_new_day_is_not_read_under_yesterdays_date(playing):
    async with playing() as player:
        await player.press("2")
        assert "Read on" in player.sees
        assert player.row_with("9:00 am").split()[:3] == ["Wednesday", "2", "May"]
        assert not any(place in player.sees for place in ("Cadened", "Point South"))


async def test_a_sum_that_has_been_read_is_in_the_purse_at_once(playing):
    async with playing() as player:
        await player.press("1")
        assert "Read on" in player.sees
        assert "$1.70" in player.row_with("Danny 6 chits")
