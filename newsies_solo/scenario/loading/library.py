"""Finds and loads scenarios: those of a library by id, and any other by path."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from threading import Lock

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.rules.names import slug
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.add_ons.composing import composed
from newsies_solo.scenario.loading.add_ons.finding import (
    carried_by,
    carrier_of,
    id_of,
    is_add_on,
    says_extends,
)
from newsies_solo.scenario.loading.cache import load_city, load_quickly
from newsies_solo.scenario.loading.folders import scenario_folder
from newsies_solo.scenario.loading.homes import MANIFEST, adventures_folder
from newsies_solo.scenario.loading.sharing.tracing import blaming_the_zip
from newsies_solo.scenario.loading.shipping import SHIPPED_CATALOG, Catalog
from newsies_solo.scenario.problems import ScenarioError

_OPENING = Lock()
"""The app reads ahead in a thread of its own, and the game must get the same scenario."""


@dataclass(frozen=True)
class Library(Catalog):
    """The scenarios that can be played by id, and that one story can lead into."""

    _opened: dict[str, Scenario] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    _bare_city: list[Scenario] = field(default_factory=list, init=False, compare=False, repr=False)
    """Once it has been read. Every episode's offer is checked against it."""
    _beside: "dict[Path, Library]" = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def scenario(self, name: str) -> Scenario:
        """By its exact id. It is read once, so that it cannot change under a game."""
        if name not in self._opened:
            with _OPENING:
                if name not in self._opened:
                    self._opened[name] = self.load_id(name)
        return self._opened[name]

    def the_city(self) -> Scenario | None:
        if self.city not in self.folders:
            return None
        if self.city in self._opened:
            return self._opened[self.city]
        if not self._bare_city:
            self._bare_city.append(load_quickly(self.folders[self.city], self))
        return self._bare_city[0]

    def afresh(self) -> "Library":
        """The same folders, with nothing read yet."""
        return replace(self)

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
        return self._load(self.folders[name])

    def load(self, name: str | Path) -> Scenario:
        """What `find` finds, as it is now. Raises NewsiesError if it is missing or broken."""
        with blaming_the_zip():
            return self._load(self.find(name))

    def _load(self, folder: Path) -> Scenario:
        """The city comes with every add-on, and an add-on comes as the city with it."""
        folder, city = folder.resolve(), self.folders.get(self.city)
        if is_add_on(folder):
            return self._city_with(folder)
        if city and folder == city.resolve():
            return composed(*load_city(self, self.add_on_folders.values()))
        return load_quickly(folder, self)

    def _city_with(self, folder: Path) -> Scenario:
        """It stands in for any installed copy of itself, and must be sound."""
        library, name = self.beside(folder), id_of(folder)
        city, add_ons = load_city(library, {**library.add_on_folders, name: folder}.values())
        wanted = next(one for one in add_ons if one.folder == folder)
        if wanted.problems:
            raise ScenarioError(wanted.problems)
        return composed(city, add_ons, focus=wanted)

    @property
    def add_on_folders(self) -> dict[str, Path]:
        """By id: those that stand by themselves, and those that adventures carry."""
        found = {
            name: folder if name in self.add_ons else carried_by(folder)
            for name, folder in self.folders.items()
            if name != self.city
        }
        return {name: folder for name, folder in found.items() if folder}

    def beside(self, add_on: Path) -> "Library":
        """With the adventure that carries this add-on, which the add-on may name."""
        adventure, name = carrier_of(add_on), id_of(add_on)
        if adventure is None or name in self.shipped or self.folders.get(name) == adventure:
            return self
        if add_on not in self._beside:
            self._beside[add_on] = replace(
                self,
                folders={**self.folders, name: adventure},
                installed=self.installed | {name},
                add_ons=self.add_ons - {name},
            )
        return self._beside[add_on]

    def around(self, scenario: Scenario) -> "Library":
        """The one to play it with."""
        add_on = scenario.folder if scenario.focus else self.add_on_beside(scenario)
        return self.beside(add_on) if add_on else self

    def add_on_beside(self, adventure: Scenario) -> Path | None:
        """The one that it carries, if it is played from a folder or zip and not from here."""
        if adventure.id in self.shipped or adventure.is_a_life or not self.path_of(adventure):
            return None
        return carried_by(adventure.folder)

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
        focus = scenario.focus
        folder = self.add_on_folders.get(focus) if focus else self.folders.get(scenario.id)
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
    add_ons = frozenset(name for name, folder in installed.items() if says_extends(folder))
    return Library({**SHIPPED.folders, **installed}, SHIPPED.city, frozenset(installed), add_ons)


def load_scenario(name: str | Path) -> Scenario:
    """Load a scenario by id or by path. Raises NewsiesError if it is missing or broken."""
    return players_library().load(name)
