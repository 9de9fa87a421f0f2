import pytest

from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.library import load_scenario
from tests.samples import write


def story(miles):
    patter = "\\n\\n".join(f"Mile {n}." for n in range(miles))
    return f"""
        format = 1
        title = "The Road"
        start = {{ scene = "gate", at = 1900-05-01 10:00:00, weather = "warm" }}
        endings.home = {{ title = "Home At Last", won = true, text = "{"Soup again. " * 50}" }}
        [scenes.gate]
        choices = {{ id = "go", label = "Set out", text = "{patter}", end = "home" }}
    """


@pytest.mark.parametrize("miles", range(14, 19))
async def test_a_headline_is_on_the_same_page_as_its_first_words(opened, tmp_path, miles):
    scenario = load_scenario(write(tmp_path / "road", story(miles)))
    async with opened(new_game=NewGame(scenario, hero="danny", seed=1)) as player:
        await player.press("1")
        page = "\n".join(player.rows[2:]).casefold().replace(" ", "")
        assert ("homeatlast" in page) == ("soup" in page)
