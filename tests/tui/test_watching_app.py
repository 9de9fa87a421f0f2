from newsies_solo.run.watch import Edited, Watch
from newsies_solo.run.watched_game import WatchedGame
from newsies_solo.tui.watching import WatchingApp
from tests.samples import ERRAND, edited, write
from tests.support import make_scenario, write_scenario
from tests.tui.conftest import Player
from tests.tui.settling import wait_only_for_work


async def test_an_error_stays_up_until_it_is_mended(store, profile, errand, monkeypatch):
    wait_only_for_work(monkeypatch)
    monkeypatch.setattr("newsies_solo.tui.watching.BETWEEN_LOOKS", 0.005)
    watch = Watch(store.library, str(errand))
    game = WatchedGame(watch.scenario, "danny", 1, watch=watch)
    app = WatchingApp(game, store, profile, new_game=game)
    async with app.run_test(size=(80, 24)) as pilot:
        player = Player(app, pilot)

        async def saves(text, awaited):
            write(errand, text)
            for _ in range(2000):
                await pilot.pause(0.01)
                if awaited in player.sees:
                    return
            raise AssertionError(player.sees)

        await player.press("1", "escape")
        await saves(ERRAND + "oops", "scenario.toml:")
        await player.press("escape", "1", "enter")
        assert "scenario.toml:" in player.sees
        await saves(edited("Nobody comes", "Nobody stirs"), "Nobody stirs")
        assert ("Go round" in player.sees, player.run.decisions) == (True, 1)
    app.last_run.close()


async def test_a_half_typed_answer_outlasts_an_edit(store, profile, tmp_path, monkeypatch):
    wait_only_for_work(monkeypatch)
    asks = """
    variables.dog = ""
    scenes.start = { text = "A dog.", input = { question = "Name?", into = "dog" }, goto = "rest" }
    """
    folder = write_scenario(tmp_path / "trial", asks)
    watch = Watch(store.library, str(folder))
    game = WatchedGame(watch.scenario, "danny", 1, watch=watch)
    app = WatchingApp(game, store, profile, new_game=game)
    async with app.run_test(size=(80, 24)) as pilot:
        player = Player(app, pilot)
        await player.press("R", "x", "left")
        app.show_news(Edited(make_scenario(asks.replace("A dog", "A wet dog"))))
        await player.press("e")
        assert "A wet dog" in player.sees
        await player.press("enter")
        assert player.run.game.state.progress["trial"].variables == {"dog": "Rex"}
    app.last_run.close()
