from datetime import date

import pytest

from newsies_solo.rules.law import Penalty
from newsies_solo.tui.play.sidebars import pack_column, pack_strip
from newsies_solo.tui.render.lines import text_of
from newsies_solo.tui.render.map import engraving
from newsies_solo.world.look import usual_look


@pytest.mark.parametrize("size", [(46, 22), (56, 18), (76, 37), (103, 47)])
def test_the_map_names_every_district_wherever_the_pack_is(new_game, store, profile, size):
    districts = new_game.game(profile, store.library).view().districts
    for here in districts:
        rows = [text_of(line) for line in engraving(usual_look(), districts, here.id, *size)]
        assert (*{len(row) for row in rows}, len(rows)) == size
        plate = "\n".join(rows[:-1]).upper()
        assert all(word in plate for one in districts for word in one.name.upper().split())
        assert [plate.count(mark) for mark in "★●○"] == (
            [1, 9, 0] if here.id == "decree_slums" else [1, 8, 1]
        )


async def test_m_opens_the_map_with_the_gazetteer_and_closes_it(playing):
    async with playing() as player:
        await player.press("m")
        assert "P L A N" in player.sees
        assert "Cadened" in player.row_with("★ here")
        await player.press("m")
        assert "Wait a little" in player.sees


async def test_the_pack_walks_out_into_the_city_after_an_ending(playing):
    async with playing() as player:
        await player.press("7")
        ended = player.run
        await player.press("end")
        await player.click("Walk out into the city")
        await player.pilot.pause()
        assert player.run.game.scenario.id == "streets"
        assert player.app.screen.run is player.run
        assert [one.id for one in player.run.game.state.pack] == [
            one.id for one in ended.game.state.pack
        ]


@pytest.mark.parametrize(("panel", "width"), [(pack_strip, 78), (pack_column, 36)])
def test_the_pack_panel_shows_savings_jail_and_hospital(new_game, store, profile, panel, width):
    game = new_game.game(profile, store.library)
    hero, jailed, sick = game.state.pack
    hero.at_lodge, hero.at_bank, sick.in_hospital = 250, 1000, True
    jailed.arrested, jailed.serving, jailed.release_on = True, Penalty.JAIL, date(1900, 5, 9)
    shown = "\n".join(text_of(line) for line in panel(game.view(), width))
    for words in ("put by", "$12.50", "in jail until 9 May 1900", "in hospital"):
        assert words in shown
