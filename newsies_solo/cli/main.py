"""The program's entry point."""

import gc
import os
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from newsies_solo.cli.arguments import parser
from newsies_solo.cli.crashes import complain, report_crash
from newsies_solo.cli.streams import OutputLost, standard_streams
from newsies_solo.errors import NewsiesError

# Each command's module is imported only when it is run.
_COMMANDS = {
    None: ("playing", "play"),
    "play": ("playing", "play"),
    "resume": ("playing", "play"),
    "serve": ("serving", "serve"),
    "publish": ("publishing", "publish_site"),
    "saves": ("saves", "saves"),
    "list": ("saves", "adventures"),
    "journal": ("saves", "journal"),
    "new": ("authoring", "new"),
    "check": ("authoring", "check"),
    "map": ("mapping", "draw_map"),
    "pack": ("sharing", "pack"),
    "install": ("sharing", "install"),
    "uninstall": ("sharing", "uninstall"),
    "schema": ("authoring", "schema"),
    "simulate": ("simulating", "simulate_runs"),
    "odds": ("odds", "print_odds"),
}
CRASHED, INTERRUPTED = 70, 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(argv: Sequence[str] | None = None) -> int:
    # Nearly all that is made at the start is kept, so looking for garbage often only wastes time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # The game wants no plugin of pydantic's, and looking for them reads every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    args = Namespace(saves_dir=None, plain=False)
    try:
        with standard_streams():
            return _run(parser().parse_args(argv, args))
    except NewsiesError as error:
        complain(str(error))
        return 1
    except OutputLost as lost:
        if lost.reason:
            complain(f"standard output cannot be written to: {lost.reason}.")
        return 1 if lost.reason else 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, FileNotFoundError) and _has_lost_its_folder():
            complain("the current folder has been deleted. Change to another, and try again.")
            return 1
        report_crash(error, args.saves_dir)
        return CRASHED


def _run(args: Namespace) -> int:
    if args.version:
        print(f"newsies-solo {import_module('importlib.metadata').version('newsies-solo')}")
        return 0
    module, function = _COMMANDS[args.command]
    status: int = getattr(import_module(f"newsies_solo.cli.{module}"), function)(args)
    return status


def _has_lost_its_folder() -> bool:
    try:
        Path.cwd()
    except FileNotFoundError:
        return True
    return False
