"""A library of small scenarios, with nothing of the shipped one in it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.library import SHIPPED, Library
from tests.support import write_scenario

PLAIN = '[scenes.start]\nend = "done"\n'
LEADS_INTO = '[scenes.start]\nadventure = "{}"\nend = "done"\n'


@pytest.fixture
def library(tmp_path):
    write_scenario(tmp_path / "shelf/kite", PLAIN)
    write_scenario(tmp_path / "shelf/town", LEADS_INTO.format("kite"))
    return Library.under(tmp_path / "shelf", city="town")


def test_its_scenarios_lead_into_each_other_and_no_others(library, tmp_path):
    assert library.scenario(library.city).scenes["start"].adventure == "kite"
    for stranger in ("hidden_prince", "town"):
        folder = write_scenario(tmp_path / "other", LEADS_INTO.format(stranger))
        with pytest.raises(NewsiesError, match=stranger):
            library.load(folder)


def test_one_is_found_by_id_by_title_or_by_any_of_its_files(library):
    folder = library.folders["kite"]
    assert {library.find(name) for name in ("kite", "The Kite", folder / "scenario.toml")} == {
        folder
    }
    with pytest.raises(NewsiesError, match="Did you mean 'kite'"):
        library.scenario("kites")


def test_a_game_keeps_the_scenario_it_opened_and_load_reads_afresh(library):
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(library.scenario, ["kite", "kite"])
    write_scenario(library.folders["kite"], PLAIN + "minutes = 5\n")
    assert library.scenario("kite") is first is second
    assert library.load("kite").scenes["start"].minutes == 5


def test_a_failure_is_not_remembered(library):
    write_scenario(library.folders["kite"], PLAIN + "oops = 1\n")
    with pytest.raises(NewsiesError):
        library.scenario("kite")
    write_scenario(library.folders["kite"], PLAIN)
    assert library.scenario("kite").id == "kite"


def test_a_save_needs_a_path_only_for_a_scenario_outside_the_library(library, tmp_path):
    own, namesake = library.load("kite"), library.load(write_scenario(tmp_path / "kite", PLAIN))
    assert (library.path_of(own), SHIPPED.path_of(own)) == ("", str(own.folder))
    for scenario in (own, namesake):
        assert library.load_again("kite", library.path_of(scenario)).folder == scenario.folder
