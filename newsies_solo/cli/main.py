"""The program's entry point."""

import gc
import io
import os
import sys
import tempfile
import traceback
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from newsies_solo.cli.arguments import parser
from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused

# Each command's module is imported only when it is run.
_COMMANDS = {
    None: ("playing", "title"),
    "play": ("playing", "play"),
    "resume": ("playing", "resume"),
    "saves": ("shelves", "saves"),
    "list": ("shelves", "adventures"),
    "journal": ("shelves", "journal"),
    "new": ("authoring", "new"),
    "check": ("authoring", "check"),
    "map": ("authoring", "draw_map"),
    "schema": ("authoring", "schema"),
    "simulate": ("simulating", "simulate_runs"),
    "odds": ("reckoning", "print_odds"),
}
CRASHED, INTERRUPTED = 70, 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(argv: Sequence[str] | None = None) -> int:
    # Nearly all that is made at the start is kept, so looking for garbage often only wastes time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = parser().parse_args(argv, Namespace(saves_dir=None, plain=False))
    try:
        if args.version:
            print(f"newsies-solo {import_module('importlib.metadata').version('newsies-solo')}")
            return 0
        module, function = _COMMANDS[args.command]
        status: int = getattr(import_module(f"newsies_solo.cli.{module}"), function)(args)
        sys.stdout.flush()
    except NewsiesError as error:
        print(f"newsies-solo: {defused(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        _report_crash(error, args.saves_dir)
        return CRASHED
    return status


def _report_crash(error: Exception, saves_dir: Path | None) -> None:
    from newsies_solo.storage.shelf import Shelf

    words = [f"newsies-solo: something went wrong ({type(error).__name__})."]
    words += getattr(error, "__notes__", [])
    for folder in (Shelf(saves_dir).folder, Path(tempfile.gettempdir())):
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
    print(defused(" ".join(words)), file=sys.stderr)
