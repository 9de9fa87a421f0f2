import pytest

from tests.support import Table, make_scenario


@pytest.fixture(params=[False, True], ids=["straight", "reloaded"])
def play(request):
    """Starts a story under these house rules."""

    def start(rules, body, pack="danny", **keys):
        scenario = make_scenario(f"house_rules = {rules.split()}\n{body}")
        return Table(scenario, pack, reloading=request.param, **keys)

    return start
