"""The folder that holds every run."""

import os
import re
import shutil
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.safe_text import control_character, defused
from newsies_solo.scenario.models import Scenario
from newsies_solo.scenario.shipping import checkout
from newsies_solo.storage.history import HISTORY_FILE
from newsies_solo.storage.save import SAVE_FILE, Save, read_save, write_save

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
    save: Save | None
    fault: str = ""

    @property
    def id(self) -> str:
        return defused(self.folder.name)

    @property
    def keepsake(self) -> bool:
        return self.save.keepsake if self.save else self.id.startswith(KEEPSAKE_STEM)

    @property
    def name(self) -> str:
        return self.save.name if self.save and self.save.name else self.id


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
    return held


class Shelf:
    def __init__(self, folder: Path | str | None = None) -> None:
        """By default: the environment's folder, a checkout's saves/, or the user's data folder."""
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
        folders = {
            file.parent for name in (SAVE_FILE, HISTORY_FILE) for file in self._glob(f"*/{name}")
        }
        return sorted(map(_listed, folders), key=lambda run: (run.played, run.id), reverse=True)

    def _glob(self, pattern: str) -> list[Path]:
        try:
            return [file for file in self.folder.glob(pattern) if file.parent.name[0] != "."]
        except OSError:
            return []

    def find(self, wanted: str | None = None) -> Listed:
        """By name or id. By default, the run that was played last."""
        runs = self.runs()
        if not runs:
            raise NewsiesError(
                f"There are no saved runs in {self.folder}. To start one: newsies-solo"
            )
        if wanted is None:
            return next((run for run in runs if not run.keepsake), runs[0])
        folded = " ".join(wanted.split()).casefold()
        found = [run for run in runs if run.name.casefold() == folded]
        if found := found or [run for run in runs if run.id.casefold() == folded]:
            return found[0]
        raise NewsiesError(defused(unknown("run", wanted, [run.name for run in runs])))

    def unfinished(self, scenario: Scenario, *, ironman: bool = False) -> Listed | None:
        """The last run of this scenario, if it has a pack and has not ended.

        With `ironman`, only runs that are known to be without undo count.
        """
        for run in self.runs():
            save = run.save
            if ironman and not (save and save.origin.ironman):
                continue
            if save is None and run.id.rpartition("-")[0] == _stem(scenario.id):
                return run
            if save and save.summary.hero and not save.keepsake and save.origin.is_of(scenario):
                return None if save.summary.ending else run
        return None

    def new_folder(self, stem: str) -> Path:
        """Raises OSError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        stem = _stem(stem)
        taken = [path.name.rpartition("-")[2] for path in self._glob(f"{stem}-*")]
        number = max([int(digits) for digits in taken if digits.isdecimal()], default=0)
        while True:
            number += 1
            try:
                (folder := self.folder / f"{stem}-{number}").mkdir()
            except FileExistsError:
                continue
            return folder

    def named(self, name: str) -> Listed | None:
        return next((run for run in self.runs() if run.name.casefold() == name.casefold()), None)

    def rename(self, run: Listed, name: str) -> None:
        name = checked_name(name)
        if (other := self.named(name)) and other.folder != run.folder:
            raise NewsiesError(f"There is already a run called {name!r}.")
        held = lock(run.folder)
        try:
            write_save(run.folder, read_save(run.folder).model_copy(update={"name": name}))
        except OSError as error:
            raise NewsiesError(f"{run.name} cannot be renamed: {error.strerror}.") from None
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


def _listed(folder: Path) -> Listed:
    try:
        save = read_save(folder)
    except NewsiesError as error:
        try:
            changed = folder.stat().st_mtime
        except OSError:
            changed = 0
        return Listed(folder, datetime.fromtimestamp(changed).astimezone(), None, str(error))
    return Listed(folder, save.played, save)
