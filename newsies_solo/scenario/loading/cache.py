"""Keeps a checked scenario in the user's cache folder, so that the next game starts at once.

A kept copy is used only while every byte of the scenario, and this program, are unchanged.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path
from threading import RLock
from typing import TypeVar

import platformdirs
from pydantic import VERSION

from newsies_solo.scenario.format.offer import Lead
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.add_ons.composing import AddOn
from newsies_solo.scenario.loading.add_ons.finding import ships
from newsies_solo.scenario.loading.folders import scenario_files
from newsies_solo.scenario.loading.homes import MANIFEST
from newsies_solo.scenario.loading.pickling import pickled
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.problems import ScenarioError

WORTH_KEEPING = 50_000
"""Bytes of TOML. A smaller scenario loads in no time."""
_T = TypeVar("_T")
_PACKAGE = Path(__file__).resolve().parents[2]
_LOADING_PACKAGES = {"rules", "world", "scenario"}
"""By the layers, no other has a part in loading a scenario."""
_LOADING = RLock()
"""The app reads ahead in a thread, and pydantic builds its validators at their first use."""


def _setting(folder: Path, catalog: Catalog) -> bytes:
    # What ships names nothing that is installed, so its copy outlasts an install.
    known = catalog.shipped if ships(folder, catalog) else catalog.adventures
    return os.fsencode(f"{folder} {sys.version} {VERSION} {known} {catalog.city}")


@cache
def _program() -> bytes:
    """Worked out once: a program that is running does not change with its files."""
    digest = blake2b()
    for home, subfolders, names in os.walk(_PACKAGE):
        wanted = _LOADING_PACKAGES if home == str(_PACKAGE) else set(subfolders) - {"__pycache__"}
        subfolders[:] = sorted(wanted)
        for name in sorted(names):
            source = os.stat(f"{home}/{name}")  # noqa: PTH116  (a Path costs more than the call)
            digest.update(os.fsencode(f"{home} {name} {source.st_mtime_ns} {source.st_size}"))
    return digest.digest()


def _fingerprint(folder: Path, catalog: Catalog, beneath: bytes) -> bytes:
    """`beneath` stands for what it rests on: the program or, for an add-on, the city."""
    return _digest_of(scenario_files(folder), beneath + _setting(folder, catalog))


def _digest_of(files: Iterable[Path], beneath: bytes) -> bytes:
    digest = blake2b(beneath, digest_size=32)
    for file in files:
        digest.update(os.fsencode(file.name) + blake2b(file.read_bytes()).digest())
    return digest.digest()


def _file_for(source: Path) -> Path:
    """Raises RuntimeError if there is no home folder."""
    name = blake2b(os.fsencode(source), digest_size=12).hexdigest()
    return platformdirs.user_cache_path("newsies-solo", appauthor=False) / f"{name}.scenario"


def _is_worth_keeping(folder: Path) -> bool:
    sources = folder.glob("*.[tT][oO][mM][lL]")
    sizes = (source.lstat().st_size for source in sources)
    return any(total >= WORTH_KEEPING for total in accumulate(sizes, initial=0))


def is_wanted(folder: Path) -> bool:
    """A quick guess that loading it will be slow: it has no copy as new as this program."""
    with suppress(OSError, RuntimeError):
        if _is_worth_keeping(folder):
            file = _file_for(folder.resolve())
            return not file.exists() or file.stat().st_mtime < Path(__file__).stat().st_mtime
    return False


def load_quickly(folder: Path, catalog: Catalog) -> Scenario:
    """As `load_folder`. A cache that cannot be read or written is done without."""
    with _LOADING:
        return _load(folder.resolve(), catalog)[0]


def load_city(catalog: Catalog, add_ons: Iterable[Path]) -> tuple[Scenario, list[AddOn]]:
    """Each is kept by itself, however small, so that one more add-on costs only its own check."""
    with _LOADING:
        city, beneath = _load(catalog.folders[catalog.city].resolve(), catalog)
        return city, [
            _kept(folder, catalog, beneath, partial(_add_on_afresh, folder, city, catalog))[0]
            for folder in map(Path.resolve, add_ons)
        ]


def load_leads(catalog: Catalog, city: Scenario, names: Sequence[str]) -> dict[str, Lead]:
    """As `read_leads`. Those that ship are kept, since every life begins by asking for them."""
    afresh = partial(_leads_afresh, catalog, city, names)
    if not (names and catalog.is_the_city(city) and catalog.installed.isdisjoint(names)):
        return afresh()
    manifests = [catalog.folders[name] / MANIFEST for name in names]

    def fingerprint() -> bytes:
        asked = _setting(city.folder, catalog) + os.fsencode(" ".join(names))
        return _digest_of(manifests, _program() + asked)

    return _kept_for(manifests[0], fingerprint, afresh)[0]


def _leads_afresh(catalog: Catalog, city: Scenario, names: Iterable[str]) -> dict[str, Lead]:
    from newsies_solo.scenario.loading.leads import read_leads

    return read_leads(catalog, city, names)


def _load_afresh(folder: Path, catalog: Catalog) -> Scenario:
    # Not at the top: a game that finds its copy needs nothing that parses or checks.
    from newsies_solo.scenario.loading.loader import load_folder

    return load_folder(folder, catalog)


def _add_on_afresh(folder: Path, city: Scenario, catalog: Catalog) -> AddOn:
    from newsies_solo.scenario.loading.add_ons.reading import read_add_on

    return read_add_on(folder, city, catalog).add_on


def _load(folder: Path, catalog: Catalog) -> tuple[Scenario, bytes]:
    beneath = b""
    with suppress(OSError):
        # An episode is small, but `check` opens them all to learn their endings.
        if folder.name in catalog.episodes or _is_worth_keeping(folder):
            beneath = _program()
    return _kept(folder, catalog, beneath, partial(_load_afresh, folder, catalog))


def _kept(
    folder: Path, catalog: Catalog, beneath: bytes, afresh: Callable[[], _T]
) -> tuple[_T, bytes]:
    """With its fingerprint. What rests on nothing that is kept is not kept, and has none."""
    if not beneath:
        return afresh(), b""
    return _kept_for(folder, partial(_fingerprint, folder, catalog, beneath), afresh)


def _kept_for(
    source: Path, take_fingerprint: Callable[[], bytes], afresh: Callable[[], _T]
) -> tuple[_T, bytes]:
    try:
        file, fingerprint = _file_for(source), take_fingerprint()
    except (OSError, RuntimeError, ScenarioError):
        return afresh(), b""
    with suppress(OSError):
        kept = memoryview(file.read_bytes())
        if kept[:32] == fingerprint and kept[32:36] == _checksum(kept[36:]):
            return pickle.loads(kept[36:]), fingerprint
    checked = afresh()
    with suppress(OSError, ScenarioError):
        if take_fingerprint() != fingerprint:
            return checked, b""
        content = pickled(checked)
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with file.open("wb") as copy:
            copy.writelines((fingerprint, _checksum(content), content))
    return checked, fingerprint


def _checksum(content: bytes | memoryview) -> bytes:
    """For a file that was cut short, or that two games wrote at once."""
    return zlib.crc32(content).to_bytes(4)
