"""Opens a saved run, falling back on its history if the save itself is damaged."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.run.position import Position, Restored, position_at, restore
from newsies_solo.scenario.catalog import load_scenario
from newsies_solo.scenario.models import Scenario
from newsies_solo.storage import files
from newsies_solo.storage.history import History
from newsies_solo.storage.save import (
    FORMAT,
    SAVE_FILE,
    Altered,
    Origin,
    Save,
    Summary,
    first_fault,
    now,
    read_save,
)  # fmt: skip


class Opened(NamedTuple):
    """`damage` says what was wrong with the save file, if it had to be done without."""

    save: Save
    restored: Restored
    damage: str = ""


def scenario_of(origin: Origin) -> Scenario:
    if origin.path and not Path(origin.path).exists():
        raise NewsiesError(
            f"This run's adventure is no longer at {origin.path}. "
            "If it has moved, go on with: newsies-solo play NEW_PATH"
        )
    return load_scenario(Path(origin.path) if origin.path else origin.scenario)


def open_run(folder: Path, scenario: Scenario | None = None) -> Opened:
    """Changes no file. Raises NewsiesError if nothing in the folder will serve."""
    fault: NewsiesError
    last_resort = []
    try:
        save = read_save(folder)
        return Opened(save, _restore(folder, save, scenario))
    except Altered as error:
        fault, last_resort = error, [error.save]
    except files.Damaged as error:
        fault = error
    for save in _fallbacks(folder, last_resort):
        try:
            return Opened(save, _restore(folder, save, scenario), str(fault))
        except files.Damaged:
            continue
    raise fault


def _restore(folder: Path, save: Save, scenario: Scenario | None) -> Restored:
    scenario = scenario or scenario_of(save.origin)
    try:
        return restore(scenario, Position(save.checkpoint, tuple(save.answers)))
    except ValidationError as error:
        raise files.Damaged(folder / SAVE_FILE, f"checkpoint.{first_fault(error)}") from None
    except (LookupError, StopIteration, AssertionError):
        raise files.Damaged(folder / SAVE_FILE, "its parts do not agree") from None


def _fallbacks(folder: Path, last_resort: list[Save]) -> Iterator[Save]:
    """Saves rebuilt from the history, the latest first."""
    history = History(folder)
    origin = next((node.origin for node in history.newest_first() if node.origin), None)
    for node in history.newest_first() if origin else ():
        position = position_at(history.path_to(node.id))
        if position and origin:
            yield Save(
                format=FORMAT,
                played=now(),
                decisions=node.decisions,
                undos=node.undos,
                entry=node.id,
                origin=origin,
                summary=Summary(title=origin.scenario, moment=origin.began.replace(tzinfo=None)),
                answers=list(position.answers),
                checkpoint=position.checkpoint,
            )
    yield from last_resort
