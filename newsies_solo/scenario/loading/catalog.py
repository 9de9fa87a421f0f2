"""Finds scenarios: those that come with the game by id, and any other by path."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.rules.names import slug
from newsies_solo.scenario.format.models import Scenario
from newsies_solo.scenario.loading.cache import load_quickly
from newsies_solo.scenario.loading.folders import scenario_folder
from newsies_solo.scenario.loading.shipping import shipped


def path_of(scenario: Scenario) -> str:
    """How a save finds it again. A shipped one needs no path, and may move with the program."""
    folder = shipped().get(scenario.id)
    return "" if folder and folder.resolve() == scenario.folder else str(scenario.folder)


def find_scenario(name: str | Path) -> Path:
    """The folder meant by a shipped scenario's id, a folder, or any file in one."""
    folders, path = shipped(), Path(name)
    if isinstance(name, str) and name in folders:
        return folders[name]
    with suppress(OSError, ValueError):
        if path.is_file() or path.is_dir():
            return scenario_folder(path)
    if (as_id := slug(str(name)).removeprefix("the_")) in folders and len(path.parts) == 1:
        return folders[as_id]
    if len(path.parts) > 1 or path.suffix:
        raise NewsiesError(f"There is no scenario at {path}: no such folder or file can be read.")
    raise NewsiesError(unknown("scenario", str(name), folders))


def load_scenario(name: str | Path) -> Scenario:
    """Load a scenario by id or by path. Raises NewsiesError if it is missing or broken."""
    return load_quickly(find_scenario(name))


@cache
def load_shipped(name: str) -> Scenario:
    """For one scenario that leads into another."""
    if name not in shipped():
        raise NewsiesError(unknown("scenario", name, shipped()))
    return load_quickly(shipped()[name])
