import gc
import os
import sys
from itertools import count

import pytest

from tests.samples import write
from tests.worked_out_once import work_out_once

# What is loaded during collection, or for a whole session, must not see the player's own either.
os.environ["NEWSIES_SOLO_ADVENTURES"] = os.devnull


_WITHIN_A_TEST, _BETWEEN_TESTS = 20_000, 10_000
"""How many new objects call for a garbage collection."""
gc.set_threshold(_WITHIN_A_TEST)
_serial = count()


def _own_folder(request, name):
    """One that does not exist yet. Most tests need no `tmp_path`, which takes time to make."""
    if "tmp_path" in request.fixturenames:
        return request.getfixturevalue("tmp_path") / name
    return request.getfixturevalue("tmp_path_factory").getbasetemp() / f"{name}-{next(_serial)}"


@pytest.fixture(autouse=True)
def saves(request, monkeypatch):
    """No test may touch the player's own runs."""
    monkeypatch.setenv("NEWSIES_SOLO_SAVES", str(folder := _own_folder(request, "saves")))
    return folder


@pytest.fixture(autouse=True)
def adventures(request, monkeypatch):
    """Where this test's adventures are installed."""
    monkeypatch.setenv("NEWSIES_SOLO_ADVENTURES", str(folder := _own_folder(request, "adventures")))
    return folder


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


@pytest.fixture(autouse=True, scope="session")
def _nothing_worked_out_twice():
    with pytest.MonkeyPatch.context() as patch:
        work_out_once(patch)
        yield


def pytest_collection_finish():
    """What is loaded by now stays for good, so no garbage collection need look through it."""
    gc.freeze()


def pytest_runtest_logfinish():
    """So does what outlives its test, such as a shipped scenario."""
    young, *collections = gc.get_count()
    if young > _BETWEEN_TESTS or any(collections):
        gc.collect()
        gc.freeze()
    gc.set_threshold(_WITHIN_A_TEST)  # The command line sets its own.


@pytest.fixture
def errand(tmp_path):
    return write(tmp_path / "errand")
