"""Finds and loads scenarios: those of a library by id, and any other by path."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.rules.names import slug
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.cache import load_quickly
from newsies_solo.scenario.loading.folders import scenario_folder
from newsies_solo.scenario.loading.shipping import SHIPPED_CATALOG, Catalog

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
        if name not in self.folders:
            raise NewsiesError(unknown("scenario", name, self.folders))
        if name not in self._opened:
            with _OPENING:
                if name not in self._opened:
                    self._opened[name] = self.load(name)
        return self._opened[name]

    def load(self, name: str | Path) -> Scenario:
        """What `find` finds, as it is now. Raises NewsiesError if it is missing or broken."""
        return load_quickly(self.find(name), self)

    def find(self, name: str | Path) -> Path:
        """The folder meant by an id, a folder, or any file in one."""
        path = Path(name)
        if isinstance(name, str) and name in self.folders:
            return self.folders[name]
        with suppress(OSError, ValueError):
            if path.is_file() or path.is_dir():
                return scenario_folder(path)
        as_id = slug(str(name)).removeprefix("the_")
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
        return self.load(Path(path) if path else name)


SHIPPED = Library(SHIPPED_CATALOG.folders, SHIPPED_CATALOG.city)
"""The scenarios that come with the game."""


def load_scenario(name: str | Path) -> Scenario:
    """Load a scenario by id or by path. Raises NewsiesError if it is missing or broken."""
    return SHIPPED.load(name)
