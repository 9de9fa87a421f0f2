"""A saved life, under add-ons that come and go."""

import shutil

import pytest

from tests.add_ons import CITY, PIES, small_city  # noqa: F401
from tests.samples import resume_run, start_run, texts, write

GONE = "The add-on The Pie Cart is no longer installed."
IN_THE_SHOP = ("pies/errands.pies", "pies/intro.buy")


def played(run, *answers):
    for answer in answers:
        run.answer(answer)
    run.close()
    return run


def news(saves, *answers):
    return texts(played(resume_run(saves), *answers).opening)


def memory(run):
    state = run.game.state
    progress = state.progress["streets"]
    own = {name: value for name, value in progress.variables.items() if "/" in name}
    return own, state.pack[0].items, progress.companions, progress.heard, progress.rumors


@pytest.fixture
def pies(adventures):
    return write(adventures / "pies", PIES)


def test_a_new_one_is_mentioned_once_and_costs_nothing(saves, adventures):
    run = played(start_run(saves, "streets"), "street.wander", "how:street.climb")
    run = resume_run(saves)
    run.game.state.options.always_ask = True
    asked = played(run).prompt.id
    write(adventures / "pies", PIES)
    run = played(resume_run(saves))
    assert "New in the city: the add-on The Pie Cart." in texts(run.opening)
    assert run.prompt.id == asked
    assert not list(run.folder.glob("*outdated*"))
    assert "Pie Cart" not in news(saves)
    run = resume_run(saves)
    assert "Pie Cart" not in texts(run.undo() + run.undo())
    played(run)
    assert "Pie Cart" not in news(saves)


def test_a_new_rumor_does_not_spoil_a_replay(saves, adventures):
    before = played(start_run(saves, "streets"), "street.wander").game.digest()
    write(adventures / "pies", PIES)
    assert played(resume_run(saves)).game.digest() == before


def test_a_life_begun_with_it_is_told_nothing(saves, pies):
    played(start_run(saves, "streets"))
    assert "Pie Cart" not in news(saves)


@pytest.mark.parametrize("last", [(), ("pies/intro.leave",), ("pies/intro.fight",)])
def test_a_life_plays_on_without_it_and_has_it_all_back(saves, pies, last):
    before = memory(played(start_run(saves, "streets"), *IN_THE_SHOP, *last))
    shutil.rmtree(pies)
    run = resume_run(saves)
    assert GONE in texts(run.opening)
    assert "pies/" not in texts(run.opening) + str(run.view())
    assert "Set aside" not in texts(run.opening)
    assert run.prompt.id == "story:street"
    assert "pies/pie" not in run.game.state.pack[0].items
    played(run, "street.wander")
    assert "Pie Cart" not in news(saves, "street.wander")
    write(pies, PIES)
    run = played(resume_run(saves))
    assert "The add-on The Pie Cart is back" in texts(run.opening)
    assert "pies/" not in texts(run.opening)
    assert memory(run) == before
    assert run.game.state.progress["streets"].chosen["pies/intro.buy"] == 1


def test_undo_goes_back_across_its_going(saves, pies):
    played(start_run(saves, "streets"), "street.climb", *IN_THE_SHOP, "pies/intro.leave")
    shutil.rmtree(pies)
    run = resume_run(saves)
    while run.game.state.progress["streets"].chosen:
        assert "pies/" not in texts(run.undo())
        assert run.prompt.open_options
    played(run)


def test_a_broken_one_is_named(saves, pies):
    played(start_run(saves, "streets"))
    write(pies, PIES + "oops = 1")
    assert "The add-on The Pie Cart cannot be read" in news(saves)
    assert "Pie Cart" not in news(saves)
    assert "The Pie Cart cannot be read" in texts(played(start_run(saves, "streets")).opening)


def test_a_new_version_is_an_ordinary_edit(saves, pies):
    played(start_run(saves, "streets"), *IN_THE_SHOP)
    edit = PIES.replace("intro", "hello").replace(
        "[scenes.hello]", '[scenes.hello]\naliases = "intro"'
    )
    write(pies, edit.replace("cats", "dogs"))
    run = played(resume_run(saves))
    assert run.prompt.id == "story:pies/hello"
    assert "a place for it: the rumor cats." in texts(run.opening)


def test_a_scene_can_move_out_of_the_city(saves, small_city, adventures):  # noqa: F811
    door = '{ id = "in", label = "In", call = "old" },\n    { id = "leave"'
    old = '[scenes.old]\nchoices = { id = "leave", label = "Out", back = true }'
    write(small_city, CITY.replace('{ id = "leave"', door) + old)
    played(start_run(saves, "streets"), "street.in")
    write(small_city, CITY)
    write(adventures / "pies", PIES.replace("[scenes.intro]", '[scenes.intro]\naliases = "old"'))
    assert played(resume_run(saves)).prompt.id == "story:pies/intro"


def test_its_ending_stands(saves, pies):
    played(start_run(saves, "streets"), "pies/errands.pies", "pies/intro.stay")
    shutil.rmtree(pies)
    run = played(resume_run(saves))
    assert (run.ending.title, run.game.won) == ("A Baker", True)


def test_a_life_from_the_authors_folder_outlasts_it(saves, tmp_path):
    folder = write(tmp_path / "Pies v2", PIES)
    before = memory(played(start_run(saves, folder), *IN_THE_SHOP))
    assert played(resume_run(saves)).prompt.id == "story:pies/intro"
    shutil.rmtree(folder)
    assert GONE in news(saves, "street.wander")
    write(folder, PIES)
    assert memory(played(resume_run(saves))) == before


def test_free_time_has_it(saves, pies, tmp_path):
    outing = """format = 1
title = "Outing"
start = { scene = "free", at = 1900-09-03 09:00:00 }
scenes.free = { free_time = { until = "18:00" }, end = "done" }
endings.done = { title = "Done", won = true }
"""
    played(start_run(saves, write(tmp_path / "outing", outing)), *IN_THE_SHOP)
    shutil.rmtree(pies)
    run = played(resume_run(saves))
    assert GONE in texts(run.opening)
    assert run.prompt.id == "story:street"
