from dataclasses import replace

import pytest

from newsies_solo.gm.model.prompts import Prompt, Topic


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 50)])
async def test_the_date_goal_pack_and_choices_are_in_view(playing, size):
    async with playing(size) as player:
        for words in ("Tuesday 1 May 1900", "8:00 am", "Warm", "Cadened", "Find the kite."):
            assert words in player.sees
        for child in player.run.game.state.pack:
            assert child.name in player.sees
            assert f"{child.chits} chits" in player.sees
        assert "Athletics 19" in player.sees
        assert "risk: a torn knee" in player.sees


async def test_a_digit_answers_and_saves(playing, store):
    async with playing() as player:
        await player.press("1")
        assert "A pigeon goes by." in player.sees
        assert "8:10 am" in player.rows[0]
        assert store.find().save.decisions == 1


async def test_a_closed_choice_says_why_and_is_refused(playing):
    async with playing() as player:
        assert "×" in player.row_with("closed: You have no kite")
        await player.press("down", "enter")
        assert "That is closed: You have no kite" in player.sees
        assert player.run.decisions == 0


async def test_a_click_answers_once_even_if_it_is_double(playing):
    async with playing((120, 40)) as player:
        await player.click("Wait a little", times=2)
        assert player.run.decisions == 1
        await player.click("Notebook")
        assert "Rumors heard" in player.sees


async def test_a_long_menu_is_reached_by_digits_arrows_and_space(playing):
    async with playing() as player:
        await player.press("4")
        assert "more" in player.row_with("↓")
        # Number 2 is closed, so the ninth open door is number 10.
        await player.press("0", "9")
        assert "Nobody answers at number 10." in player.sees
        await player.press("4", "space", "space")
        assert "It is bricked up" in player.row_with("number 20")
        while "▶" not in player.row_with("number 22"):
            await player.press("down")
        await player.press("enter")
        assert "Nobody answers at number 22." in player.sees


async def test_a_failed_roll_shares_the_screen_with_its_favors(playing, profile):
    profile.seen.tips = ["story"]
    async with playing() as player:
        await player.press("3")
        while "Keep the chits" not in player.sees:
            await player.press("space")
        assert player.run.prompt.topic is Topic.FAVOR
        assert "against 19" in player.sees
        chits = player.run.game.state.pack[0].chits
        await player.press("enter")
        assert "Down you come." in player.sees
        assert player.run.game.state.pack[0].chits == chits


async def test_real_dice_are_typed_and_wrong_faces_asked_again(opened, new_game):
    async with opened(new_game=replace(new_game, own_dice=True)) as player:
        await player.press("3", "7", "enter")
        assert "Type 3 faces from 1 to 6" in player.sees
        await player.press("n")
        assert "Rumors heard" in player.sees
        await player.press("escape", "6", "space", "4", "2", "enter")
        assert "▐6→5▌▐4▌▐2▌" in player.sees


async def test_typed_text_reaches_the_run_whole(opened, new_game, store, profile, monkeypatch):
    run, answers = new_game.start(store, profile), []
    run.game.prompt = Prompt("name", Topic.MUSTER, "What is your name?", default="Pip")
    monkeypatch.setattr(run, "answer", lambda words: answers.append(words) or [])
    async with opened(run=run) as player:
        assert "Pip" in player.sees
        await player.press(*"qu 1?c", "enter", "enter")
        assert answers == ["qu 1?c", ""]


async def test_an_authors_brackets_stay_text(playing):
    async with playing() as player:
        assert "Read [/x] <b> 小明" in player.sees
        await player.press("6")
        assert "It says [@click=app.quit]Zoë[/] [sic]." in player.sees
        await player.press("j")
        assert "It says [@click=app.quit]Zoë[/] [sic]." in player.sees


async def test_a_choice_from_an_earlier_run_is_marked(playing, new_game, store, profile):
    earlier = new_game.start(store, profile)
    earlier.answer("corner.wait")
    earlier.close()
    async with playing() as player:
        assert "taken before" in player.row_with("Wait a little")
        assert player.sees.count("taken before") == 1


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_fight_shows_the_line_the_turn_and_what_foes_want(playing, size):
    async with playing(size) as player:
        await player.press("5", "end")
        line = player.row_with("12 yd ┈")
        order = [line.index(mark) for mark in ("⌂", "16 yd", "★", "12 yd", "▲")]
        assert order == sorted(order)
        assert "YOUR MOVE" in player.sees
        assert "Turn 1" in player.sees
        assert "going for you" in player.row_with("▲ Rufus")
