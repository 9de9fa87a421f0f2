from newsies_solo.scenario.loading import loader
from newsies_solo.scenario.loading.library import SHIPPED, players_library
from tests.samples import ERRAND, edited, write


async def test_installed_adventures_stand_beside_ours(opened, store, adventures, monkeypatch):
    write(adventures / "a", edited("The Errand", "A Snag"), more="oops = 1")
    write(adventures / "b", f'author = "Ann"\nblurb = "{"Far too long. " * 90}"\n{ERRAND}')
    write(adventures / "c", "format = ")
    store.library = players_library()
    snag, errand = (str(len(SHIPPED.games) + place) for place in (1, 2))
    async with opened((60, 20)) as player:
        with monkeypatch.context() as patch:
            patch.setattr(loader, "load_folder", None)
            await player.press("1")
        assert "1  The Hidden Prince" in player.sees
        await player.press("end")
        for words in (f"{errand}  The Errand", "…", "by Ann", "Broken: scenario.toml:1"):
            assert words in player.sees
        await player.press(snag)
        assert "IT WILL NOT OPEN" in player.sees
        await player.press("enter", "i", errand)
        assert (player.run.title, player.run.origin.ironman) == ("The Errand", True)
