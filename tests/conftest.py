import gc
import os
import sys

import pytest

from tests.samples import write

# What is loaded during collection, or for a whole session, must not see the player's own either.
os.environ["NEWSIES_SOLO_ADVENTURES"] = os.devnull


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """No test may touch the player's own runs."""
    monkeypatch.setenv("NEWSIES_SOLO_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture(autouse=True)
def adventures(tmp_path, monkeypatch):
    """Where this test's adventures are installed."""
    monkeypatch.setenv("NEWSIES_SOLO_ADVENTURES", str(tmp_path / "adventures"))
    return tmp_path / "adventures"


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory):
    """New for each run of the tests, and the same for all of its workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(autouse=True, scope="session")
def _cache_folder(common_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(common_folder / "cache"))
        yield


@pytest.fixture(autouse=True, scope="session")
def _bytecode_for_programs(common_folder):
    """Where none may be written, each program that a test starts would compile itself anew."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(common_folder / "bytecode"))
        yield


@pytest.fixture(autouse=True, scope="session")
def _no_waiting_for_the_disk():
    """Only a power cut could tell the difference. Programs that a test starts still do wait."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)  # Which also fails on a file that has been closed.
        yield


def pytest_collection_finish():
    """What is loaded by now stays for good, so no garbage collection need look through it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def errand(tmp_path):
    return write(tmp_path / "errand")
