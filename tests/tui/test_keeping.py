from dataclasses import replace

import pytest

from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.profile import Profile


@pytest.fixture
def saved(new_game, store, profile):
    run = new_game.start(store, profile)
    run.answer("corner.wait")
    run.close()
    return store.find()


async def test_undo_and_restarting_an_act_go_back(playing):
    async with playing() as player:
        await player.press("u")
        assert "nothing further back" in player.sees
        await player.press("1", "1", "1", "u")
        assert "8:20 am" in player.rows[0]
        await player.press("r")
        assert "A String Goes Slack" in player.sees
        await player.press("enter")
        assert "8:00 am" in player.rows[0]
        assert "pigeon" not in player.sees


async def test_ironman_refuses_undo_and_named_saves(opened, new_game, store):
    async with opened(new_game=replace(new_game, ironman=True)) as player:
        await player.press("1", "u")
        assert "An ironman run has no undo." in player.sees
        await player.press("s", "x", "enter")
        assert "An ironman run has no named saves." in player.sees
        assert len(store.runs()) == 1


async def test_a_named_save_asks_again_for_a_bad_name(playing, store):
    async with playing() as player:
        await player.press("s", "enter")
        assert "from 1 to 60" in player.sees
        await player.press(*"[/x] q", "enter")
        assert "Saved as [/x] q." in player.sees
        assert store.find("[/x] q").keepsake


async def test_settings_are_remembered_and_reach_the_run(playing, store):
    async with playing() as player:
        await player.press("o", "1", "3", "escape")
        assert player.app.screen.get_style_at(40, 6).bgcolor.triplet.red > 200
        assert player.run.game.state.options.always_ask
    kept = Profile(store.folder).settings
    assert (kept.theme, kept.always_ask, kept.own_dice) == ("light", True, False)


async def test_a_runs_own_dice_survive_other_settings_and_are_not_kept(opened, new_game, store):
    async with opened(new_game=replace(new_game, own_dice=True)) as player:
        await player.press("o", "5")
        assert "■ on" in player.row_with("real dice")
        assert player.run.game.state.options.own_dice
    assert not Profile(store.folder).settings.own_dice


async def test_a_run_that_cannot_be_saved_says_so_and_asks_before_quitting(playing, store):
    store.folder = store.folder / "a file"
    store.folder.touch()
    async with playing() as player:
        await player.press("end", "1")
        assert "NOT SAVED" in player.sees
        await player.press("q", "enter")
        assert "A pigeon goes by." in player.sees
        assert player.app.return_code is None


@pytest.mark.parametrize(("key", "time", "runs"), [("1", "8:10 am", 1), ("2", "8:00 am", 2)])
async def test_an_unfinished_run_is_offered(opened, new_game, saved, store, key, time, runs):
    async with opened(new_game=new_game, unfinished=saved) as player:
        await player.press(key)
        assert time in player.rows[0]
        assert len(store.runs()) == runs


async def test_the_title_page_starts_leaves_and_continues(opened, kite, store):
    store.library = Library({kite.id: kite.folder}, city="streets")
    async with opened() as player:
        assert "Continue" not in player.sees
        await player.press("1")
        assert "The Lost Kite" in player.sees
        await player.press("2", "1", "1", "end", "1", "escape")
        await player.click("Go to the title page")
        assert "Danny" in player.row_with("Continue")
        await player.press("enter")
        assert "8:10 am" in player.rows[0]
        assert [run.save.origin.ironman for run in store.runs()] == [True]


async def test_the_load_screen_renames_and_deletes_after_asking(opened, saved, store):
    async with opened() as player:
        await player.press("3")
        for words in ("Danny", "A String Goes Slack", "1 May 1900, 8:10 am"):
            assert words in player.sees
        await player.press("r", *"[/x]", "enter")
        assert store.find().name == "[/x]"
        await player.press("d", "enter")
        assert "[/x]" in player.sees
        await player.press("d", "2", "d", "r", "enter")
        assert store.runs() == []
        assert "There are no saved runs." in player.sees
        await player.press("escape")
        assert "Continue" not in player.sees


async def test_a_run_that_is_open_elsewhere_is_refused(opened, new_game, store, profile):
    elsewhere = new_game.start(store, profile)
    async with opened() as player:
        await player.press("3", "enter")
        assert "open in another terminal" in player.sees
        await player.press("enter", "escape")
        assert "New game" in player.sees
    elsewhere.close()


async def test_the_player_can_write_in_the_journal(playing):
    async with playing() as player:
        await player.press("w", *"[b]q", "enter", "j", "end")
        assert "» [b]q" in player.sees
