"""Opens a saved run, falling back on its history if the save itself is damaged."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.game import Checkpoint
from newsies_solo.run import changes
from newsies_solo.run.position import Position, position_at
from newsies_solo.run.rewinding import Landing, Rewinder, Unsound
from newsies_solo.safe_text import defused
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage import files
from newsies_solo.storage.history import History
from newsies_solo.storage.run_store import Listed
from newsies_solo.storage.save import SAVE_FILE, Altered, Save, Summary, now, read_save


class OpenedSave(NamedTuple):
    """`damage` says what was wrong with the save file, if it had to be done without."""

    save: Save
    landing: Landing
    damage: str = ""

    @property
    def mended(self) -> bool:
        """Whether it had to be fitted to an edited scenario, and can go on."""
        return self.landing.restored.change is not None and not self.landing.stuck


def scenario_of(save: Save, library: Library) -> Scenario:
    """A run whose folder or zip has gone goes on with the installed copy."""
    origin = save.origin
    if origin.has_moved and origin.add_on:
        return library.load_id(library.city)
    if origin.has_moved:
        if copy := _installed_copy(save, library):
            return copy
        raise NewsiesError(
            f"This run's adventure is no longer at {defused(origin.folder)}. "
            "If it has moved, go on with: newsies-solo play NEW_PATH"
        )
    if not origin.path and origin.scenario not in library.folders:
        raise NewsiesError(
            f"This run's adventure, {save.summary.title} ({origin.scenario}), is not installed. "
            "The run will open again after: newsies-solo install FOLDER|FILE.zip"
        )
    return library.load_again(origin.scenario, origin.folder)


def _installed_copy(save: Save, library: Library) -> Scenario | None:
    """Not a stranger that only has its id."""
    from newsies_solo.scenario.loading.sharing.editions import are_alike

    copies = map(library.load_id, filter(save.origin.looks_to, sorted(library.installed)))
    return next((one for one in copies if are_alike(one.title, save.summary.title)), None)


def open_run(folder: Path, library: Library, scenario: Scenario | None = None) -> OpenedSave:
    """Changes no file. Raises NewsiesError if nothing in the folder will serve."""
    fault: NewsiesError
    last_resort = []
    try:
        save = read_save(folder)
        scenario = scenario or scenario_of(save, library)
        return OpenedSave(save, _landing(folder, save, scenario, library))
    except Altered as error:
        fault, last_resort = error, [error.save]
    except files.Damaged as error:
        fault = error
    for save in _fallbacks(folder, last_resort):
        scenario = scenario or scenario_of(save, library)
        try:
            return OpenedSave(save, _landing(folder, save, scenario, library), str(fault))
        except files.Damaged:
            continue
    raise fault


def account_for(opened: OpenedSave, listed: Listed) -> str:
    """What to tell the player. If play does not go on just as it was saved, keeps the old file."""
    save, landing, damage = opened
    words = [f"{damage} Play goes on from the last good position."] if damage else []
    change = landing.restored.change
    words.append(changes.report(change, landing.restored.game))
    is_edited = opened.mended and change and change.without_add_ons
    if listed.keepsake:
        words.append(f"This is a new run from {listed.name}, which stays as it was.")
    elif damage or is_edited or landing.mark != save.entry:
        kept = files.set_aside(listed.folder / SAVE_FILE, "damaged" if damage else "outdated")
        words.append(f"The old file is kept as {kept}." if kept else "")
    return " ".join(filter(None, words))


def _landing(folder: Path, save: Save, scenario: Scenario, library: Library) -> Landing:
    history = History(folder)
    try:
        checkpoint = _with_outcome(save, scenario, history)
        position = Position(checkpoint, tuple(save.answers), save.topic)
        return Rewinder(history, scenario, library).land(save.entry, position)
    except Unsound as error:
        raise files.Damaged(folder / SAVE_FILE, str(error)) from None


def _with_outcome(save: Save, scenario: Scenario, history: History) -> Checkpoint:
    """Format 1 kept only an ending's id and title. A win shows in the pack's count of wins."""
    checkpoint, title = save.checkpoint, save.summary.ending
    if not title or "outcome" in checkpoint:
        return checkpoint
    last = next(history.path_to(save.entry), None)
    before = position_at(history, last.parent) if last and last.answer and last.parent else None
    alike = next((one for one in scenario.endings.values() if one.title == title), None)
    ending = alike or scenario.ending(str(checkpoint.get("ending")))
    if not scenario.is_a_life:
        won = _wins(checkpoint) > 0
    else:
        won = _wins(checkpoint) > _wins(before.checkpoint) if before else ending.won
    return checkpoint | {"outcome": {"title": title, "won": won, "final": ending.final}}


def _wins(checkpoint: Checkpoint) -> int:
    try:
        return int(checkpoint["pack"][0].get("adventures_won", 0))
    except (LookupError, AttributeError, TypeError, ValueError):
        raise Unsound("its pack is malformed") from None


def _fallbacks(folder: Path, last_resort: list[Save]) -> Iterator[Save]:
    """Saves rebuilt from the history, the latest first."""
    history = History(folder)
    origin = next((node.origin for node in history.newest_first() if node.origin), None)
    for node in history.newest_first() if origin else ():
        position = position_at(history, node.id)
        if position and origin:
            yield Save(
                name=last_resort[0].name if last_resort else node.name,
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
