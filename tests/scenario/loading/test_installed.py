"""The library that a player has: what ships, and what they have added."""

import pytest

from newsies_solo import Game, NewsiesError, load_scenario
from newsies_solo.scenario.loading import loader
from newsies_solo.scenario.loading.library import SHIPPED, players_library
from tests.samples import ERRAND, cli, edited, resume_run, start_run, write


def test_an_installed_id_is_known_everywhere(adventures, saves):
    write(adventures / "the_errand")
    game = Game.start(load_scenario("The Errand"), ["mary"], seed=1)
    assert game.library.installed == {"the_errand"}
    for command in (["check"], ["map"], ["simulate", "--transcript"]):
        assert cli(*command, "the_errand").status == 0
    start_run(saves, "the_errand").close()
    run = resume_run(saves)
    assert (run.title, run.origin.path) == ("The Errand", "")


def test_the_prince_comes_first_and_no_folder_takes_a_shipped_id(adventures):
    for name in ("streets", "aaa", ".half_done"):
        write(adventures / name)
    library = players_library()
    first, *_, last_of_ours = library.games
    assert (first, last_of_ours) == ("hidden_prince", "streets")
    assert list(library.folders) == [*SHIPPED.folders, "aaa"]
    assert library.folders["streets"] == SHIPPED.folders["streets"]


def test_an_authors_folder_comes_before_its_installed_copy(adventures, errand, monkeypatch):
    write(adventures / "errand", edited("The Errand", "The Copy"))
    monkeypatch.chdir(errand.parent)
    assert load_scenario("errand").title == "The Errand"
    assert players_library().scenario("errand").title == "The Copy"


def test_a_heading_is_read_without_the_rest(adventures):
    write(adventures / "errand", f'author = "Ann"\nversion = 2\n{ERRAND}', more="oops")
    heading = players_library().heading("errand")
    assert (heading.title, heading.author, heading.version) == ("The Errand", "Ann", "2")
    assert players_library().if_sound("errand") is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "missing"),
        (b"\xff\xfe", "UTF-8"),
        (edited('title = "The Errand"', ""), "title"),
        (f"version = 1.10\n{ERRAND}", "scenario.toml:1.*in quotes"),
    ],
)
def test_a_damaged_heading_is_named_with_its_cause(adventures, text, cause):
    manifest = write(adventures / "errand", text or "") / "scenario.toml"
    if text is None:
        manifest.unlink()
    with pytest.raises(NewsiesError, match=cause):
        players_library().heading("errand")


def test_an_install_leaves_the_shipped_copies_in_the_cache(adventures, monkeypatch):
    load_scenario("fleas_treasure")
    write(adventures / "errand")
    monkeypatch.setattr(loader, "load_folder", None)
    assert load_scenario("fleas_treasure").id == "fleas_treasure"
