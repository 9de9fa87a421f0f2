from copy import deepcopy

import pytest

from newsies_solo.scenario.loading.library import Library
from tests.gm.city.town import ADVENTURE, CITY, Life, hub, scenario_called
from tests.support import TUESDAY_MORNING, Table, make_scenario, write_scenario


@pytest.fixture(params=[False, True], ids=["straight", "reloaded"])
def play(request):
    """Starts a story. Each test runs twice, the second time reloading at every prompt."""

    def start(body, pack="danny", **keys):
        opening = {name: keys.pop(name) for name in ("at", "place", "weather") if name in keys}
        return Table(make_scenario(body, **opening), pack, reloading=request.param, **keys)

    return start


@pytest.fixture(params=[False, True], ids=["straight", "reloading"])
def reloading(request):
    return request.param


@pytest.fixture
def live(reloading):
    """Starts a life. Any other keyword sets a field of the hero."""

    def start(pack="mary", *, body=None, at=TUESDAY_MORNING, dice=None, seed=None, **fields):
        scenario = scenario_called("trial", body or hub(), at=at)
        changes = {pack.split()[0]: deepcopy(fields)}
        return Life(scenario, pack, dice=dice, seed=seed, changes=changes, reloading=reloading)

    return start


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """Small scenarios stand in for the city and for an adventure in it."""
    parent = tmp_path_factory.mktemp("library")
    write_scenario(parent / "streets", CITY, at="1900-06-12 08:00:00")
    write_scenario(parent / "hidden_prince", ADVENTURE, place="point_south")
    return Library.under(parent, city="streets")
