"""A run's folder, kept up to date. Play goes on if the disk refuses."""

from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.storage.history import HISTORY_FILE, History
from newsies_solo.storage.save import Save, write_save
from newsies_solo.storage.shelf import KEEPSAKE_STEM, Shelf, checked_name, lock


class Keeper:
    def __init__(self, shelf: Shelf, folder: Path | None = None, *, fork: bool = False) -> None:
        """With no folder, or to fork one, a new folder is made at the first save."""
        self.shelf = shelf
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
                self.folder = self.shelf.new_folder(save.origin.scenario)
                self.history.file = self.folder / HISTORY_FILE
            self._lock = self._lock or lock(self.folder)
            try:
                self.history.flush()
            finally:
                write_save(self.folder, save)
        except OSError as error:
            self.trouble = f"{error.strerror or error} ({self.folder or self.shelf.folder})"
        except NewsiesError as error:
            self.trouble = str(error).rstrip(".")
        if self.trouble and not before:
            return f"The run is not being saved: {self.trouble}. Play goes on, and so does trying."
        return "The run is being saved again." if before and not self.trouble else ""

    def keep_as(self, save: Save, name: str) -> str:
        """A named save replaces an older one of the same name, but only from the same run."""
        name = checked_name(name)
        older = self.shelf.named(name)
        ours = older and older.save and older.save.keepsake and older.save.origin == save.origin
        if older and not ours:
            raise NewsiesError(f"Another run is already called {name!r}. Choose another name.")
        try:
            folder = self.shelf.new_folder(f"{KEEPSAKE_STEM} {name}")
            write_save(folder, save.model_copy(update={"name": name, "keepsake": True}))
            self.history.copy_to(folder)
        except OSError as error:
            raise NewsiesError(f"It could not be saved: {error.strerror or error}.") from None
        if older:
            self.shelf.delete(older)
        return f"Saved as {name}" + (", in place of the older save of that name." if older else ".")

    def close(self) -> None:
        if self._lock:
            self._lock.release()
