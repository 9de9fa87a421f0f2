"""Finds and loads scenarios: those of a library by id, and any other by path."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Lock

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.rules.names import slug
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.cache import load_quickly
from newsies_solo.scenario.loading.folders import scenario_folder
from newsies_solo.scenario.loading.sharing.tracing import blaming_the_zip
from newsies_solo.scenario.loading.shipping import (
    MANIFEST,
    SHIPPED_CATALOG,
    Catalog,
    adventures_folder,
)

_OPENING = Lock()
"""The app reads ahead in a thread of its own, and the game must get the same scenario."""


@dataclass(frozen=True)
class Library(Catalog):
    """The scenarios that can be played by id, and that one story can lead into."""

    _opened: dict[str, Scenario] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def scenario(self, name: str) -> Scenario:
        """By its exact id. It is read once, so that it cannot change under a game."""
        if name not in self._opened:
            with _OPENING:
                if name not in self._opened:
                    self._opened[name] = self.load_id(name)
        return self._opened[name]

    def if_sound(self, name: str) -> Scenario | None:
        """As `scenario`, for a caller that can do without one that is missing or broken."""
        try:
            return self.scenario(name) if name in self.folders else None
        except NewsiesError:
            return None

    def load_id(self, name: str) -> Scenario:
        """By its exact id, as it is now. Raises NewsiesError if it is missing or broken."""
        if name not in self.folders:
            raise NewsiesError(unknown("scenario", name, self.folders))
        return load_quickly(self.folders[name], self)

    def load(self, name: str | Path) -> Scenario:
        """What `find` finds, as it is now. Raises NewsiesError if it is missing or broken."""
        with blaming_the_zip():
            return load_quickly(self.find(name), self)

    def find(self, name: str | Path) -> Path:
        """The folder meant by an id, a folder, any file in one, or a zip.

        An author's own folder comes before the copy of it that they have installed.
        """
        path = Path(name)
        if isinstance(name, str) and name in self.folders:
            is_here = name in self.installed and os.path.isfile(path / MANIFEST)  # noqa: PTH113
            return path if is_here else self.folders[name]
        with suppress(OSError, ValueError):
            if path.is_file() or path.is_dir():
                return scenario_folder(path)
        for as_id in (slug(str(name)), slug(str(name)).removeprefix("the_")):
            if as_id in self.folders and len(path.parts) == 1:
                return self.folders[as_id]
        if len(path.parts) > 1 or path.suffix:
            fault = "no such folder or file can be read"
            raise NewsiesError(f"There is no scenario at {path}: {fault}.")
        raise NewsiesError(unknown("scenario", str(name), self.folders))

    def path_of(self, scenario: Scenario) -> str:
        """What a save keeps. One of the library's needs no path, and may move with the program."""
        folder = self.folders.get(scenario.id)
        return "" if folder and folder.resolve() == scenario.folder else str(scenario.folder)

    def load_again(self, name: str, path: str) -> Scenario:
        """The one that a save knows by its id and its `path_of`."""
        return self.load(Path(path)) if path else self.load_id(name)


SHIPPED = Library(SHIPPED_CATALOG.folders, SHIPPED_CATALOG.city)
"""The scenarios that come with the game."""


def players_library() -> Library:
    """The shipped scenarios, and those that are installed at this moment."""
    try:
        home = adventures_folder().resolve()
        with os.scandir(home) as entries:
            found = sorted(_stamp(entry) for entry in entries if _is_installed(entry))
    except (NewsiesError, OSError, RuntimeError):  # The last is for a link that leads to itself.
        return SHIPPED
    return _with_installed(home, tuple(found)) if found else SHIPPED


def _is_installed(entry: os.DirEntry[str]) -> bool:
    """A link counts if its folder has the same name, since that is a scenario's id."""
    if entry.name.startswith((".", "_")) or entry.name in SHIPPED.folders:
        return False
    with suppress(OSError):
        return entry.is_dir() and (
            not entry.is_symlink() or Path(entry).resolve().name == entry.name
        )
    return False


def _stamp(entry: os.DirEntry[str]) -> tuple[str, int, int]:
    """It changes when the scenario is installed anew."""
    try:
        return entry.name, entry.inode(), entry.stat().st_mtime_ns
    except OSError:
        return entry.name, 0, 0


@lru_cache(maxsize=1)
def _with_installed(home: Path, stamps: tuple[tuple[str, int, int], ...]) -> Library:
    """Kept, so that a script which starts many games reads the city only once."""
    installed = {name: home / name for name, *_ in stamps}
    return Library({**SHIPPED.folders, **installed}, SHIPPED.city, frozenset(installed))


def load_scenario(name: str | Path) -> Scenario:
    """Load a scenario by id or by path. Raises NewsiesError if it is missing or broken."""
    return players_library().load(name)
