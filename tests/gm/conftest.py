import pytest

from tests.support import Table, make_scenario


@pytest.fixture(params=[False, True], ids=["straight", "reloaded"])
def play(request):
    """Starts a story. Each test runs twice, the second time reloading at every prompt."""

    def start(body, pack="danny", **keys):
        opening = {name: keys.pop(name) for name in ("at", "place", "weather") if name in keys}
        return Table(make_scenario(body, **opening), pack, reloading=request.param, **keys)

    return start
