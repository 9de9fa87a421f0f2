import re

import pytest

from newsies_solo.run.run import Run

EVERY_MARK = {f"{word}{n:02}" for n in range(1, 15) for word in ("Verse", "amen")}


def marks(player):
    return re.findall(r"(?:Verse|amen)\d\d", player.sees)


@pytest.mark.parametrize(
    ("size", "key"), [((80, 24), "1"), ((80, 24), "enter"), ((60, 20), "space"), ((120, 40), "1")]
)
async def test_all_of_a_long_passage_is_shown_before_a_key_can_choose(playing, size, key):
    async with playing(size) as player:
        await player.press("end", "2")
        assert marks(player)[0] == "Verse01"
        assert "Read on" in player.sees
        seen = set(marks(player))
        while "Wait a little" not in player.sees:
            await player.press(key)
            seen.update(marks(player))
        assert seen == EVERY_MARK
        assert player.run.decisions == 1


async def test_end_skips_to_the_choices_which_stay_while_looking_back(playing):
    async with playing() as player:
        await player.press("2", "end")
        assert marks(player)[-1] == "amen14"
        await player.press("pageup")
        assert "amen14" not in player.sees
        await player.press("1")
        assert "A pigeon goes by." in player.sees


async def test_resizing_keeps_the_place_even_through_too_small(playing):
    async with playing() as player:
        await player.press("2", *["down"] * 6)
        verse = marks(player)[0][-2:]
        await player.resize(62, 22)
        assert marks(player)[0][-2:] == verse
        await player.resize(40, 10)
        assert "too small" in player.sees
        await player.press("end", "1")
        await player.resize(80, 24)
        assert marks(player)[0][-2:] == verse
        assert player.run.decisions == 1


async def test_starting_in_a_small_terminal_waits_for_a_larger(playing):
    async with playing((50, 12)) as player:
        assert "too small" in player.sees
        await player.resize(120, 40)
        assert "Wait a little" in player.sees


async def test_lines_stay_short_in_a_wide_terminal(playing):
    async with playing((200, 50)) as player:
        await player.press("2")
        assert "amen01" not in player.row_with("Verse01")


async def test_animation_ends_at_the_start_of_the_new_text(playing, profile):
    profile.settings.animation = True
    async with playing() as player:
        await player.press("2")
        reader = player.app.screen.column.reader
        while reader._glide:
            await player.pilot.pause(0.02)
        assert "Hear the sermon" in "".join(player.rows[2:4])


async def test_a_resume_opens_with_a_recap_and_the_last_passage(opened, new_game, store, profile):
    run = new_game.start(store, profile)
    run.answer("corner.wait")
    run.close()
    async with opened((120, 40), run=Run.resume(store, profile, store.find())) as player:
        assert "You are Danny" in player.sees
        assert player.sees.count("A pigeon goes by.") == 1


async def test_each_page_has_a_key_and_changes_nothing(playing):
    pages = {"c": "Good at", "n": "Rumors heard", "l": "In hand", "j": "A kite has come down"}
    async with playing() as player:
        before, digest = player.sees, player.run.game.digest()
        for key, words in pages.items():
            await player.press(key)
            assert words in player.sees
        await player.press("escape", "f", "b")
        assert (player.sees, player.run.game.digest()) == (before, digest)


async def test_the_rules_are_searched(playing):
    async with playing() as player:
        await player.press("question_mark", *"coma")
        assert "POISONS" in player.sees
        await player.press(*"q[(")
        assert "No rule has" in player.sees
        await player.press("escape")
        assert "Wait a little" in player.sees


async def test_an_ending_leads_to_the_front_page_and_then_the_secrets(playing):
    async with playing((120, 40)) as player:
        await player.press("1", "u", "7")
        assert "THE END" in player.sees
        assert "Theater" not in player.sees
        await player.press("enter")
        await player.pilot.pause()
        assert "1 time" in player.row_with("Undo used")
        await player.press("enter")
        assert "Rufus's Theater" in player.sees
        assert "Endings found: 1 of 1" in player.sees
