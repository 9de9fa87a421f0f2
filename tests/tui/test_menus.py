from newsies_solo.gm.model.prompts import Option


async def test_a_key_does_the_same_in_the_esc_menu_as_beneath_it(playing):
    async with playing() as player:
        for key in ("c", "n", "m", "l", "j", "question_mark", "o", "s"):
            await player.press(key)
            beneath = player.sees
            await player.press("escape", "escape", key)
            await player.pilot.pause()
            assert player.sees == beneath, key
            await player.press("escape")
        await player.press("1", "escape", "u")
        assert player.run.decisions == 0
        await player.press("escape", "k")
        assert "STOP THE PRESSES" in player.sees
        await player.press("q")
        assert player.app.return_code == 0


async def test_end_goes_to_the_last_of_a_long_menu(playing):
    async with playing() as player:
        await player.press("4", "down", "down", "end")
        menu = player.app.screen.menu
        assert "▶" in player.row_with(menu.items[-1].label)


async def test_end_leaves_the_cursor_of_a_short_menu_that_nobody_has_moved(asked):
    async with asked([Option("a", "Leap"), Option("b", "Look")]) as player:
        await player.press("end")
        assert "▶" in player.row_with("Leap")


async def test_two_tall_choices_are_shown_with_the_count_of_the_rest_under_them(asked):
    note = "roll -1 a bruise, +2 good shoes, " * 4
    options = [Option(f"o{n}", f"Leap {n}", note=note, risk=f"fall {n}") for n in range(6)]
    async with asked(options) as player:
        while "Well?" not in player.sees:
            await player.press("space")
        assert "fall 1" in player.sees
        assert "fall" in player.rows[player.rows.index(player.row_with("↓")) - 1]
