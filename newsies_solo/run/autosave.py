"""A run's folder, kept up to date. Play goes on if the disk refuses."""

from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused
from newsies_solo.storage.history import HISTORY_FILE, History
from newsies_solo.storage.run_store import RunStore, checked_name, lock
from newsies_solo.storage.save import Save, write_save


class Autosave:
    def __init__(self, store: RunStore, folder: Path | None = None, *, fork: bool = False) -> None:
        """With no folder, or to fork one, a new folder is made at the first save."""
        self.store = store
        self.folder = None if fork else folder
        self.history = History(folder)
        if fork:
            self.history.detach()
        self._lock = lock(self.folder) if self.folder else None
        self.trouble = ""
        """Why the last save failed, if it did."""

    def keep(self, save: Save) -> str:
        """Returns something to tell the player, if saving has just begun or ceased to fail."""
        before, self.trouble = self.trouble, ""
        try:
            if self.folder is None:
                self.folder = self.store.new_folder(save.origin.scenario)
                self.history.file = self.folder / HISTORY_FILE
            self._lock = self._lock or lock(self.folder)
            try:
                self.history.flush()
            finally:
                write_save(self.folder, save)
        except OSError as error:
            self.trouble = defused(
                f"{error.strerror or error} ({self.folder or self.store.folder})"
            )
        except NewsiesError as error:
            self.trouble = str(error).rstrip(".")
        if self.trouble and not before:
            return f"The run is not being saved: {self.trouble}. Play goes on, and so does trying."
        return "The run is being saved again." if before and not self.trouble else ""

    def keep_as(self, save: Save, name: str) -> str:
        """A named save replaces an older one of the same name, but only from the same run."""
        name = checked_name(name)
        if self.store.keep_as(name, save, self.history):
            return f"Saved as {name}, in place of the older save of that name."
        return f"Saved as {name}."

    def close(self) -> None:
        if self._lock:
            self._lock.release()
