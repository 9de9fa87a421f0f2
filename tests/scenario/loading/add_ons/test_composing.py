"""The city with its add-ons."""

import pytest

from newsies_solo import Game, load_scenario, narrate
from newsies_solo.scenario.loading import cache, library
from newsies_solo.scenario.loading.add_ons import reading
from newsies_solo.scenario.loading.library import Library
from tests.add_ons import CITY, HEAD, PIES, small_city  # noqa: F401
from tests.samples import texts, write


def life(scenario="streets"):
    return Game.start(load_scenario(scenario), ["mary"], seed=1)


def told(game, *answers):
    return texts(narrate([event for one in answers for event in game.answer(one)]))


def menu(game):
    return [option.id for option in game.prompt.options if "." in option.id]


@pytest.mark.parametrize("loads", [1, 2])
def test_two_add_ons_of_the_same_names_keep_apart(adventures, monkeypatch, loads):
    monkeypatch.setattr(cache, "WORTH_KEEPING", 0)
    write(adventures / "pies", PIES)
    write(adventures / "tarts", PIES.replace("Tolliver", "Tart"))
    if loads == 2:
        life()
        monkeypatch.setattr(reading, "read_add_on", None)  # So both must come from the cache.
    game = life()
    assert menu(game)[2:] == ["pies/errands.pies", "tarts/errands.pies", "street.leave"]
    told(game, "pies/errands.pies", "pies/intro.buy", "pies/intro.leave")
    assert [option.label for option in game.prompt.options[2:4]] == ["Pies (1)", "Pies (0)"]
    assert told(game, "tarts/errands.pies", "tarts/intro.leave").endswith("Mrs. Tart nods.")
    assert "Mrs. Tolliver nods. You have 1, and 2 crumbs." in told(game, "pies/errands.pies")
    assert game.scenario.manifest.headlines == ("Nothing happens!", "Pies up!", "Pies up!")


def test_its_own_name_wins_only_in_its_own_files(adventures):
    text = "{trust} {trust.id} {heard} [if 'errands.go' in chosen and visits.street == 1] Went."
    body = f"""{HEAD}
cast.trust = {{ name = "Old Trusty" }}
rumors.ghost = {{ grade = "A", text = "Boo." }}
shared.errands = {{ id = "go", label = "Go", hear = "ghost", call = "talk" }}
scenes.talk = {{ text = "{text}", goto = "street" }}
"""
    write(adventures / "pies", body)
    game = life()
    words = told(game, "pies/errands.go")
    assert "Old Trusty trust ghost Went." in words
    assert "The city's trust is 7." in words
    assert game.state.progress["streets"].heard == ["pies/ghost"]


def test_it_reads_and_sets_the_citys_variables(adventures):
    choice = '{ id = "go", label = "Go", set = { trust = "max(trust, 2) * 2" }, goto = "street" }'
    write(adventures / "pies", f"{HEAD}shared.errands = {choice}")
    assert "trust is 14." in told(life(), "pies/errands.go")


def test_a_broken_one_is_left_out_and_the_others_play(adventures):
    write(adventures / "pies", PIES)
    write(adventures / "bad", PIES.replace('call = "intro"', 'call = "intor"'))
    write(adventures / "torn", f"{HEAD}[scenes")
    game = life()
    assert menu(game)[2:] == ["pies/errands.pies", "street.leave"]
    assert [name for name, one in game.scenario.add_ons.items() if one.fault] == ["bad", "torn"]


def test_a_copy_of_the_city_has_none(adventures, tmp_path):
    write(adventures / "pies", PIES)
    assert not load_scenario(write(tmp_path / "mine" / "streets", CITY)).add_ons


def test_one_that_ships_keeps_its_names_bare(small_city, tmp_path, monkeypatch):  # noqa: F811
    quest = write(tmp_path / "quest", CITY.replace('campaign = "street"', ""))
    write(quest / "city", PIES)
    folders = {"streets": small_city, "quest": quest}
    monkeypatch.setattr(library, "SHIPPED", Library(folders, "streets"))
    assert menu(life())[2:] == ["errands.pies", "street.leave"]


def test_a_thing_is_the_same_in_an_adventure_and_its_add_on(tmp_path):
    quest = """format = 1
title = "Quest"
start = { scene = "on", at = 1900-09-03 09:00:00 }
items.pie = { name = "a mutton pie" }
scenes.on = { give = "pie", end = "done" }
endings.done = { title = "Done", won = true }
"""
    write(tmp_path / "quest", quest)
    way_in = """
[[shared.errands]]
id = "quest"
label = "Quest"
call = "away"
[scenes.away]
adventure = "quest"
back = true
"""
    game = life(write(tmp_path / "quest" / "city", PIES + way_in))
    assert "You have 1," in told(game, "quest/errands.quest", "quest/errands.pies")
