import gc
import sys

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


@pytest.fixture(autouse=True, scope="session")
def _bytecode_for_programs(tmp_path_factory):
    """Where none may be written, each program that a test starts would compile itself anew."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


def pytest_collection_finish():
    """What is loaded by now stays for good, so no garbage collection need look through it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def errand(tmp_path):
    return write(tmp_path / "errand")
