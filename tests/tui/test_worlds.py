import re
from itertools import cycle, product

import pytest

from newsies_solo.gm.city.view import DistrictView
from newsies_solo.run.launch import NewGame
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.tui.render.layout import SMALLEST_HEIGHT, SMALLEST_WIDTH
from newsies_solo.tui.render.lines import text_of, width_of
from newsies_solo.tui.render.map import engraving
from newsies_solo.tui.render.nameplate import nameplate
from newsies_solo.wording.rulebook import sections
from newsies_solo.world.look import look_from
from tests.goat import OF_NEW_PARIS, write_the_goat
from tests.nachtberg import the_bell


@pytest.fixture(scope="module")
def goat(tmp_path_factory):
    return load_folder(write_the_goat(tmp_path_factory.mktemp("worlds")))


@pytest.mark.parametrize("size", [(80, 24), (140, 30)])
async def test_no_screen_has_a_word_of_new_paris(opened, goat, size):
    async with opened(size, new_game=NewGame(goat, seed=1)) as player:
        screens = [player.sees]
        for key in [*"111cnmljfb", "escape", "question_mark", "escape", "escape"]:
            await player.press(key)
            screens.append(player.sees)
        assert player.run.ending.won
    seen = "\n".join(screens)
    assert "THEVALLEYHORN" in screens[0].replace(" ", "")
    for words in ("60 rappen", "Nine houses", "with the cattle prices", "Endings found"):
        assert words in seen
    assert re.findall(OF_NEW_PARIS, seen) == []


def test_nor_has_any_section_of_the_rules(goat):
    rules = " ".join(words for one in sections(goat.rules, goat.world.look) for words in one)
    assert "1 per 1 franc" in rules
    assert re.findall(OF_NEW_PARIS, rules) == []


async def test_the_colors_are_the_worlds_until_the_player_says_otherwise(opened, goat):
    async with opened(new_game=NewGame(goat, hero="ueli")) as player:
        app = player.app
        assert app.current_theme.background == "#101a22"
        app.change_setting("theme", "light")
        assert app.current_theme.background == "#e4edf0"
        app.change_setting("world_colors", False)
        assert app.theme == "light"
        app.change_setting("world_colors", True)
        app.action_title_page()
        assert app.theme == "light"


LAYOUTS = [
    [(0, 0)],
    [(1, 1), (1, 1)],
    [(0, 0), (0, 900)],
    [(0, 0), (0.001, 0), (-3, 2)],
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (0, 1), (0, 2)],
    [(-1000, -1000), (0, 0), (1000, 1000)],
    [(0, 0), (1e-300, 0)],
    [(n % 8, n // 8) for n in range(60)],
]
NAMES = [
    "Town",
    "The Very Long Name of a Very Small Place " * 3,
    "Unaussprechlich" * 9,
    "山の村",
    "Fo\u0308hn",
]


@pytest.mark.parametrize("points", LAYOUTS)
def test_any_names_and_stations_make_a_map_at_any_size(points):
    sizes = cycle([(46, 20), (36, 10), (56, 16), (64, 29), (47, 23), (120, 48), (76, 22)])
    for name, (station, railway) in product(NAMES, [(False, ""), (False, "line"), (True, "line")]):
        look, size = look_from({"name": name, "map": {"railway": railway}}), next(sizes)
        districts = tuple(
            DistrictView(str(n), name, at, station, (), (), (), "") for n, at in enumerate(points)
        )
        lines = engraving(look, districts, "0", *size)
        assert ({width_of(line) for line in lines}, len(lines)) == ({size[0]}, size[1])
        assert "★" in "".join(map(text_of, lines[:-1])), (name, size)


@pytest.mark.parametrize("size", [(SMALLEST_WIDTH, SMALLEST_HEIGHT), (80, 24), (200, 50)])
async def test_the_map_of_a_world_with_no_station_opens(opened, size):
    async with opened(size, new_game=NewGame(the_bell(), hero="ilse")) as player:
        await player.press("end", "m")
        assert "★" in player.sees


@pytest.mark.parametrize("points", LAYOUTS[:4])
@pytest.mark.parametrize("size", [(46, 22), (100, 45)])
def test_any_districts_make_a_map(points, size):
    terrain = [{"kind": "water", "along": [[-999, 0], [999, 5]], "name": "A long river " * 9}]
    look = look_from({"name": "Somewhere " * 20, "map": {"railway": "line", "terrain": terrain}})
    districts = tuple(
        DistrictView(str(n), f"Town {n}", at, True, (), (), (), "") for n, at in enumerate(points)
    )
    lines = engraving(look, districts, "0", *size)
    assert {width_of(line) for line in lines} == {size[0]}
    assert "town 0" in " ".join(map(text_of, lines)).lower()


@pytest.mark.parametrize("name", ["Der Föhn 1888", "山の新聞", "The Very Long Gazette " * 9])
def test_any_masthead_fits(name):
    rows = nameplate(name, "A motto " * 30, 112, 50, ("Left", "Right"), [])
    assert max(map(width_of, rows)) == 112
    assert name[:2].upper() in text_of(rows[1]).replace(" ", "")
