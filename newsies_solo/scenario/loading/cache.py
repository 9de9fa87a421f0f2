"""Keeps a checked scenario in the user's cache folder, so that the next game starts at once.

A kept copy is used only while every byte of the scenario, and this program, are unchanged.
"""

import os
import pickle
import sys
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import platformdirs
from pydantic import VERSION

from newsies_solo.scenario.format.models import Scenario
from newsies_solo.scenario.loading.folders import scenario_files
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.scenario.loading.shipping import SHIPPED_CATALOG, Catalog

WORTH_KEEPING = 50_000
"""Bytes of TOML. A smaller scenario loads in no time."""
_PACKAGE = Path(__file__).resolve().parents[2]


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
    folder = folder.resolve()
    name = blake2b(os.fsencode(folder), digest_size=12).hexdigest()
    try:
        if sum(source.stat().st_size for source in scenario_files(folder)) < WORTH_KEEPING:
            return load_folder(folder, catalog)
        fingerprint = _fingerprint(folder, catalog)
        file = platformdirs.user_cache_path("newsies-solo", appauthor=False) / f"{name}.scenario"
    except (OSError, RuntimeError):  # The second is for having no home folder.
        return load_folder(folder, catalog)
    with suppress(OSError):
        kept = memoryview(file.read_bytes())
        if kept[:32] == fingerprint and kept[32:64] == blake2b(kept[64:], digest_size=32).digest():
            scenario: Scenario = pickle.loads(kept[64:])
            return scenario
    scenario = load_folder(folder, catalog)
    with suppress(OSError):
        if _fingerprint(folder, catalog) == fingerprint:
            pickled = pickle.dumps(scenario, pickle.HIGHEST_PROTOCOL)
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.write_bytes(fingerprint + blake2b(pickled, digest_size=32).digest() + pickled)
    return scenario
