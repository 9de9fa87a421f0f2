"""Keeps a checked scenario in the user's cache folder, so that the next game starts at once.

A kept copy is used only while every byte of the scenario, and this program, are unchanged.
"""

import io
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import platformdirs
from pydantic import VERSION

from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.loading.folders import scenario_files
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.scenario.loading.shipping import SHIPPED_CATALOG, Catalog

WORTH_KEEPING = 50_000
"""Bytes of TOML. A smaller scenario loads in no time."""
_PACKAGE = Path(__file__).resolve().parents[2]
_LOADING = Lock()
"""The app reads ahead in a thread, and pydantic builds its validators at their first use."""


class _Copy(NamedTuple):
    fingerprint: bytes
    scenario: Scenario


_unwritten: dict[Path, _Copy] | None = None
"""By their files, while `writing_last` holds them back."""


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A condition that has been played holds functions, which it can make again."""
        if type(value) is not Condition:
            return NotImplemented
        parsed = {name: part for name, part in vars(value).items() if not callable(part)}
        return object.__new__, (Condition,), parsed


def _fingerprint(folder: Path, catalog: Catalog) -> bytes:
    setting = f"{folder} {sys.version} {VERSION} {list(catalog.folders)} {catalog.city}"
    digest = blake2b(os.fsencode(setting), digest_size=32)
    for home, subfolders, names in os.walk(_PACKAGE):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
        for name in sorted(names):
            source = Path(home, name).stat()
            digest.update(os.fsencode(f"{home} {name} {source.st_mtime_ns} {source.st_size}"))
    for file in scenario_files(folder):
        digest.update(os.fsencode(file.name) + blake2b(file.read_bytes()).digest())
    return digest.digest()


def load_quickly(folder: Path, catalog: Catalog = SHIPPED_CATALOG) -> Scenario:
    """As `load_folder`. A cache that cannot be read or written is done without."""
    with _LOADING:
        return _load(folder.resolve(), catalog)


@contextmanager
def writing_last() -> Iterator[None]:
    """Puts off writing the cache until the end, so that no frame and no key waits for it."""
    global _unwritten
    _unwritten = {}
    try:
        yield
    finally:
        unwritten, _unwritten = _unwritten, None
        for file, copy in unwritten.items():
            _write(file, copy)


def _load(folder: Path, catalog: Catalog) -> Scenario:
    name = blake2b(os.fsencode(folder), digest_size=12).hexdigest()
    try:
        if sum(source.stat().st_size for source in scenario_files(folder)) < WORTH_KEEPING:
            return load_folder(folder, catalog)
        fingerprint = _fingerprint(folder, catalog)
        file = platformdirs.user_cache_path("newsies-solo", appauthor=False) / f"{name}.scenario"
    except (OSError, RuntimeError):  # The second is for having no home folder.
        return load_folder(folder, catalog)
    if kept := _read(file, fingerprint):
        return kept
    copy = _Copy(fingerprint, load_folder(folder, catalog))
    with suppress(OSError):
        if _fingerprint(folder, catalog) == fingerprint:
            _write(file, copy)
    return copy.scenario


def _read(file: Path, fingerprint: bytes) -> Scenario | None:
    if _unwritten and file in _unwritten and _unwritten[file].fingerprint == fingerprint:
        return _unwritten[file].scenario
    with suppress(OSError):
        kept = memoryview(file.read_bytes())
        if kept[:32] == fingerprint and kept[32:64] == blake2b(kept[64:], digest_size=32).digest():
            scenario: Scenario = pickle.loads(kept[64:])
            return scenario
    return None


def _write(file: Path, copy: _Copy) -> None:
    if _unwritten is not None:
        _unwritten[file] = copy
        return
    pickled = io.BytesIO()
    _Pickler(pickled, pickle.HIGHEST_PROTOCOL).dump(copy.scenario)
    checksum = blake2b(pickled.getvalue(), digest_size=32).digest()
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(copy.fingerprint + checksum + pickled.getvalue())
