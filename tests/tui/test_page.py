"""How the story, the goal and the menu share a small screen."""

import pytest

from newsies_solo.gm.model.prompts import Option
from newsies_solo.wording.entries import Kind, entry


def options(count):
    return [Option(f"o{n}", f"Way {n:02}") for n in range(count)]


def passage(lines):
    told = [entry(Kind.STORY, f"Line {n:02}.") for n in range(lines)]
    return [entry(Kind.ANSWER, "Go on"), *told]


@pytest.mark.parametrize("count", [2, 12, 19])
async def test_every_line_and_then_the_whole_menu_take_the_fewest_pages(asked, count):
    """80x24 has 19 rows for text alone, and as many for text and menu together."""
    async with asked(options(count)) as player:
        screen = player.app.screen
        for lines in (19 - count, 20 - count, 38 - count, 39 - count):
            await player.press("end")
            screen.tell(passage(lines))
            await player.pilot.pause()
            pages = [player.sees]
            while "Well?" not in player.sees:
                await player.press("space")
                pages.append(player.sees)
            assert len(pages) == -(-(lines + count) // 19)
            assert all(f"Line {n:02}." in "".join(pages) for n in range(lines))
            assert all(option.label in pages[-1] for option in options(count))


async def test_a_passage_has_blank_lines_wherever_they_cost_no_page(asked):
    async with asked(options(2)) as player:
        for lines, step in ((6, 2), (12, 1)):
            player.app.screen.tell([*passage(lines), entry(Kind.STORY, f"Last of {lines}.")])
            await player.pilot.pause()
            last = player.rows.index(player.row_with(f"Last of {lines}."))
            assert f"Line {lines - 1:02}." in player.rows[last - step]
            assert "Well?" in player.sees


async def test_the_story_can_be_looked_back_at_from_a_menu_that_fills_the_screen(asked):
    async with asked(options(19)) as player:
        await player.press("end", "pageup")
        assert "A kite has come down" in player.sees
        await player.press("space")
        assert "Way 18" in player.sees


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40)])
async def test_the_goal_is_shown_once_and_stamped_while_it_is_new(playing, size):
    async with playing(size) as player:
        assert player.sees.count("Find the kite.") == 1
        assert "NEW GOAL" in player.row_with("Find the kite.")
        await player.press("end", "1")
        assert player.sees.count("Find the kite.") == 1
        assert "NEW GOAL" not in player.sees
