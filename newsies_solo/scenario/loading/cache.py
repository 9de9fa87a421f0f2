"""Keeps a checked scenario in the user's cache folder, so that the next game starts at once.

A kept copy is used only while every byte of the scenario, and this program, are unchanged.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock

import platformdirs
from pydantic import VERSION

from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.folders import scenario_files
from newsies_solo.scenario.loading.pickling import pickled
from newsies_solo.scenario.loading.shipping import Catalog

WORTH_KEEPING = 50_000
"""Bytes of TOML. A smaller scenario loads in no time."""
_PACKAGE = Path(__file__).resolve().parents[2]
_LOADING = Lock()
"""The app reads ahead in a thread, and pydantic builds its validators at their first use."""


def _fingerprint(folder: Path, sources: list[Path], catalog: Catalog) -> bytes:
    # What ships names nothing that is installed, so its copy outlasts an install.
    ships = folder.name in catalog.shipped and catalog.folders[folder.name].resolve() == folder
    known = catalog.shipped if ships else list(catalog.folders)
    setting = f"{folder} {sys.version} {VERSION} {known} {catalog.city}"
    digest = blake2b(os.fsencode(setting), digest_size=32)
    for home, subfolders, names in os.walk(_PACKAGE):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
        for name in sorted(names):
            source = os.stat(f"{home}/{name}")  # noqa: PTH116  (a Path costs more than the call)
            digest.update(os.fsencode(f"{home} {name} {source.st_mtime_ns} {source.st_size}"))
    for file in sources:
        digest.update(os.fsencode(file.name) + blake2b(file.read_bytes()).digest())
    return digest.digest()


def _file_for(folder: Path, sources: Iterable[Path]) -> Path | None:
    """None if it is not worth keeping, or there is nowhere to keep it."""
    name = blake2b(os.fsencode(folder), digest_size=12).hexdigest()
    with suppress(OSError, RuntimeError):  # The second is for having no home folder.
        if sum(source.stat().st_size for source in sources) >= WORTH_KEEPING:
            home = platformdirs.user_cache_path("newsies-solo", appauthor=False)
            return home / f"{name}.scenario"
    return None


def is_wanted(folder: Path) -> bool:
    """A quick guess that loading it will be slow: it has no copy as new as this program."""
    if (file := _file_for(folder.resolve(), folder.glob("*.toml"))) is None:
        return False
    with suppress(OSError):
        return file.stat().st_mtime < Path(__file__).stat().st_mtime
    return True


def load_quickly(folder: Path, catalog: Catalog) -> Scenario:
    """As `load_folder`. A cache that cannot be read or written is done without."""
    with _LOADING:
        return _load(folder.resolve(), catalog)


def _load_afresh(folder: Path, catalog: Catalog) -> Scenario:
    # Not at the top: a game that finds its copy needs nothing that parses or checks.
    from newsies_solo.scenario.loading.loader import load_folder

    return load_folder(folder, catalog)


def _load(folder: Path, catalog: Catalog) -> Scenario:
    try:
        sources = scenario_files(folder)
        if (file := _file_for(folder, sources)) is None:
            return _load_afresh(folder, catalog)
        fingerprint = _fingerprint(folder, sources, catalog)
    except OSError:
        return _load_afresh(folder, catalog)
    with suppress(OSError):
        kept = memoryview(file.read_bytes())
        if kept[:32] == fingerprint and kept[32:36] == _checksum(kept[36:]):
            scenario: Scenario = pickle.loads(kept[36:])
            return scenario
    scenario = _load_afresh(folder, catalog)
    with suppress(OSError):
        if _fingerprint(folder, scenario_files(folder), catalog) == fingerprint:
            content = pickled(scenario)
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with file.open("wb") as copy:
                copy.writelines((fingerprint, _checksum(content), content))
    return scenario


def _checksum(content: bytes | memoryview) -> bytes:
    """For a file that was cut short, or that two games wrote at once."""
    return zlib.crc32(content).to_bytes(4)
