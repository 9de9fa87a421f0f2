"""Takes a run out of the saves as one file, and brings one in."""

import shutil
from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.run.recovery import open_run
from newsies_solo.safe_text import defused
from newsies_solo.storage import files, run_file
from newsies_solo.storage.history import History
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.storage.save import SAVE_FILE, read_save


def take_out(run: Listed) -> bytes:
    """It needs no lock. Raises NewsiesError."""
    return run_file.as_one_file(read_save(run.folder), History(run.folder))


def bring_in_file(store: RunStore, file: Path) -> Listed:
    try:
        with file.open("rb") as stream:
            return bring_in(store, stream.read(run_file.MOST_BYTES + 1), str(file))
    except OSError as error:
        raise NewsiesError(defused(f"{file} cannot be read: {error.strerror}.")) from None


def bring_in(store: RunStore, content: bytes, called: str) -> Listed:
    """It replaces no run. Raises NewsiesError, with nothing changed, unless it can be played."""
    draft = files.unfinished(store.folder / "arriving")
    try:
        run_file.unpack_into(draft, content)
        _refuse_unless_playable(draft, store)
        return store.adopt(draft)
    except OSError as error:
        cause = f"It could not be saved: {error.strerror or error}."
    except NewsiesError as error:
        cause = str(error).replace(str(draft / SAVE_FILE), "Its save")
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    raise NewsiesError(defused(f"{called[:200]} cannot be opened. {cause}"))


def _refuse_unless_playable(folder: Path, store: RunStore) -> None:
    save = read_save(folder)
    origin = save.origin
    # Windows would call on another machine merely to see whether such a folder is there.
    if origin.folder.replace("\\", "/").startswith("//"):
        raise NewsiesError("Its adventure is on a network drive. Install that, and play it by id.")
    if not origin.path and origin.scenario not in store.library.folders:
        raise NewsiesError(f"It is a run of {save.summary.title}, which is not here.")
    if damage := open_run(folder, store.library).damage:
        raise NewsiesError(damage)
