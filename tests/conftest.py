import pytest

from tests.samples import write


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """No test may touch the player's own runs."""
    monkeypatch.setenv("NEWSIES_SOLO_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture(autouse=True, scope="session")
def _cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def errand(tmp_path):
    return write(tmp_path / "errand")
