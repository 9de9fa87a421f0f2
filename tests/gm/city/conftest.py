from copy import deepcopy

import pytest

from tests.gm.city.town import ADVENTURE, CITY, Life, hub, scenario_called
from tests.support import TUESDAY_MORNING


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


@pytest.fixture
def shipped(monkeypatch):
    """Small scenarios stand in for the two that come with the game."""
    scenarios = {
        "streets": scenario_called("streets", CITY, at="1900-06-12 08:00:00"),
        "hidden_prince": scenario_called("hidden_prince", ADVENTURE, place="point_south"),
    }
    for module in ("gm.context.context", "gm.reconcile", "run.launch"):
        monkeypatch.setattr(f"newsies_solo.{module}.load_shipped", scenarios.__getitem__)
    return scenarios
