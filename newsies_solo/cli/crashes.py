"""What is said when a command fails."""

import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused


def complain(words: str) -> None:
    with suppress(OSError):
        print(f"newsies-solo: {defused(words)}", file=sys.stderr)


def report_crash(error: Exception, saves_dir: Path | None) -> str:
    """Keeps a log of it. Returns what it has said."""
    from newsies_solo.storage.run_store import RunStore

    words = [f"something went wrong ({type(error).__name__})."]
    words += getattr(error, "__notes__", [])
    folders = [Path(tempfile.gettempdir())]
    with suppress(NewsiesError, OSError):
        folders.insert(0, RunStore(saves_dir).folder)
    for folder in folders:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(
                "w",
                encoding="utf-8",
                errors="replace",
                prefix="crash-",
                suffix=".log",
                dir=folder,
                delete=False,
            ) as log:
                traceback.print_exception(error, file=log)
        except OSError:
            continue
        words.append(f"The log is in {log.name}.")
        break
    complain(" ".join(words))
    return " ".join(words)
