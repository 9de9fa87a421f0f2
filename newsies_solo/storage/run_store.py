"""The folder that holds every run."""

import os
import re
import shutil
import unicodedata
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.safe_text import control_character, defused
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.homes import checkout
from newsies_solo.scenario.loading.library import Library, players_library
from newsies_solo.storage import files
from newsies_solo.storage.history import HISTORY_FILE, History
from newsies_solo.storage.save import (
    SAVE_FILE,
    Save,
    SaveHeading,
    read_heading,
    read_save,
    write_save,
)

SAVES_VARIABLE = "NEWSIES_SOLO_SAVES"
NAME_LENGTH = 60
KEEPSAKE_STEM = "saved_as"
"""Begins the folder name of a named save."""


class InUse(NewsiesError):
    """Another terminal is playing this run."""


class Listed(NamedTuple):
    """A run on the shelf. One that cannot be read has a `fault` and no `save`."""

    folder: Path
    played: datetime
    save: SaveHeading | None
    fault: str = ""

    @property
    def id(self) -> str:
        return defused(self.folder.name)

    @property
    def keepsake(self) -> bool:
        return self.save.keepsake if self.save else self.id.startswith(KEEPSAKE_STEM)

    @property
    def is_watched(self) -> bool:
        return self.save is not None and self.save.origin.watched

    @property
    def name(self) -> str:
        return self.save.name if self.save and self.save.name else self.id

    def answers_to(self, name: str) -> bool:
        return _folded(name) in (_folded(self.name), _folded(self.id))


def to_go_on_with(runs: list[Listed]) -> Listed | None:
    """The latest, which is one that an author has watched only if there is no other."""
    live = [run for run in runs if not run.keepsake]
    return min(live, key=lambda run: run.is_watched, default=None)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= NAME_LENGTH or control_character(name):
        raise NewsiesError(f"A save's name is from 1 to {NAME_LENGTH} ordinary characters.")
    return name


def lock(folder: Path) -> BaseFileLock | None:
    """None if the folder cannot be written to, in which case nobody else can change it either."""
    held = FileLock(folder / ".lock", timeout=0, thread_local=False)
    try:
        held.acquire()
    except Timeout:
        raise InUse(f"The run {defused(folder.name)} is open in another terminal.") from None
    except OSError:
        return None
    files.sweep(folder)
    return held


class RunStore:
    def __init__(self, folder: Path | str | None = None, library: Library | None = None) -> None:
        """By default: the environment's folder, a checkout's saves/, or the user's data folder."""
        self.library = library or players_library()
        """Where these runs find their scenarios."""
        try:
            if folder := folder or os.environ.get(SAVES_VARIABLE):
                self.folder = Path(folder).expanduser().absolute()
            elif source := checkout():
                self.folder = source / "saves"
            else:
                self.folder = platformdirs.user_data_path("newsies-solo", appauthor=False)
        except RuntimeError:
            raise NewsiesError(
                "There is no home folder to keep runs in. "
                f"Name a folder with --saves-dir or {SAVES_VARIABLE}."
            ) from None

    def runs(self) -> list[Listed]:
        """The most recently played first."""
        runs = [run for name in self._names() if (run := _listed(self.folder / name))]
        return sorted(runs, key=lambda run: (run.played, run.id), reverse=True)

    def _names(self) -> list[str]:
        try:
            return [path.name for path in self.folder.iterdir() if path.name[0] != "."]
        except OSError:
            return []

    def find(self, wanted: str | None = None) -> Listed:
        """By id or name. By default, the run that was played last."""
        if wanted in self._names() and (run := _listed(self.folder / str(wanted))):
            return run
        runs = self.runs()
        if not runs:
            raise NewsiesError(
                defused(f"There are no saved runs in {self.folder}. To start one: newsies-solo")
            )
        if wanted is None:
            return to_go_on_with(runs) or runs[0]
        if run := next((run for run in runs if run.answers_to(wanted)), None):
            return run
        raise NewsiesError(defused(unknown("run", wanted, [run.name for run in runs])))

    def unfinished(
        self, scenario: Scenario, *, ironman: bool = False, watched: bool = False
    ) -> Listed | None:
        """The last run of this scenario, if it has a pack and has not ended.

        With `ironman`, only runs that are known to be without undo count. One that was
        played under `--watch` counts only with `watched`.
        """
        for run in self.runs():
            save = run.save
            if run.is_watched and not watched:
                continue
            if ironman and not (save and save.origin.ironman):
                continue
            if save is None and run.id.rpartition("-")[0] == _stem(scenario.id):
                return run
            if save is None or save.keepsake or not save.summary.hero:
                continue
            if save.origin.is_of(scenario, self.library):
                return None if save.summary.ending else run
        return None

    def new_folder(self, stem: str) -> Path:
        """Raises OSError."""
        with files.taking_turns(self.folder):
            folder = self._unused(stem, self.runs())
            folder.mkdir()
        return folder

    def _unused(self, stem: str, runs: list[Listed]) -> Path:
        """A folder whose name is no run's id, nor any run's name."""
        stem = _stem(stem)
        parted = [name.rpartition("-") for name in self._names()]
        numbers = [int(digits) for its, _, digits in parted if its == stem and digits.isdecimal()]
        taken = {_folded(name) for name in (*self._names(), *(run.name for run in runs))}
        names = (f"{stem}-{number}" for number in count(max(numbers, default=0) + 1))
        return self.folder / next(name for name in names if _folded(name) not in taken)

    def keep_as(self, name: str, save: Save, history: History) -> bool:
        """Makes a named save, whole or not at all.

        Returns whether it has replaced an older one of that name, from the same run.
        """
        draft = files.unfinished(self.folder / KEEPSAKE_STEM)
        try:
            with files.taking_turns(self.folder):
                runs = self.runs()
                older = next((run for run in runs if run.answers_to(name)), None)
                if older and not _is_keepsake_of(older, save):
                    raise NewsiesError(
                        f"Another run is already called {name!r}. Choose another name."
                    )
                write_save(draft, save.model_copy(update={"name": name, "keepsake": True}))
                history.copy_to(draft)
                draft.rename(self._unused(f"{KEEPSAKE_STEM} {name}", runs))
                if older:
                    self.delete(older)
        except OSError as error:
            raise NewsiesError(f"It could not be saved: {error.strerror or error}.") from None
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return older is not None

    def adopt(self, draft: Path) -> Listed:
        """Moves a run's folder in, unless the very same is here. Raises OSError or NewsiesError."""
        save = read_save(draft)
        with files.taking_turns(self.folder):
            runs = self.runs()
            if same := next((run for run in runs if _is_the_same(run, save)), None):
                return same
            names = chain([save.name], (f"{save.name[:50]} ({number})" for number in count(2)))
            name = next(one for one in names if not any(run.answers_to(one) for run in runs))
            if name != save.name:
                write_save(draft, save.model_copy(update={"name": name}))
            stem = f"{KEEPSAKE_STEM} {name}" if save.keepsake else save.origin.scenario
            folder = draft.rename(self._unused(stem, runs))
        return Listed(folder, save.played, read_heading(folder))

    def rename(self, run: Listed, name: str) -> None:
        name = checked_name(name)
        held = lock(run.folder)
        try:
            with files.taking_turns(self.folder):
                if any(one.answers_to(name) and one.folder != run.folder for one in self.runs()):
                    raise NewsiesError(f"There is already a run called {name!r}.")
                write_save(run.folder, read_save(run.folder).model_copy(update={"name": name}))
        except OSError as error:
            raise NewsiesError(
                f"{run.name} cannot be renamed: {error.strerror or error}."
            ) from None
        finally:
            if held:
                held.release()

    def delete(self, run: Listed) -> None:
        if held := lock(run.folder):
            held.release()
        try:
            shutil.rmtree(run.folder)
        except OSError as error:
            raise NewsiesError(f"{run.name} cannot be deleted: {error.strerror}.") from None


def _stem(words: str) -> str:
    """Safe in a file name anywhere, whatever was typed."""
    return "_".join(re.findall(r"[^\W_]+", words.casefold()))[:40] or "run"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _is_keepsake_of(run: Listed, save: Save) -> bool:
    return run.save is not None and run.keepsake and run.save.origin.began == save.origin.began


def _is_the_same(run: Listed, save: Save) -> bool:
    def marks(one: SaveHeading) -> object:
        return one.origin.began, one.entry, one.played, one.keepsake

    return run.save is not None and marks(run.save) == marks(save)


def _listed(folder: Path) -> Listed | None:
    """None if it is not a run's folder."""
    try:
        heading = read_heading(folder)
    except NewsiesError as error:
        try:
            if not any((folder / name).exists() for name in (SAVE_FILE, HISTORY_FILE)):
                return None
            changed = datetime.fromtimestamp(folder.stat().st_mtime).astimezone()
        except OSError:
            return None
        return Listed(folder, changed, None, str(error))
    return Listed(folder, heading.played, heading)
