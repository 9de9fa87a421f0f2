"""The commands that play: the title page, play and resume.

The masthead is shown before the game is imported, so here alone the imports wait their turn.
"""

import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from newsies_solo.safe_text import defused
from newsies_solo.shell import command_line

if sys.platform != "win32":
    from newsies_solo.tui.first_paint import FirstPaint


@contextmanager
def _leaving_as_for_ctrl_c() -> Iterator[None]:
    """Were a signal to kill the program, the line editor would leave the terminal without echo."""
    ending = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]
    fatal = [one for one in ending if signal.getsignal(one) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def _without_collecting_garbage() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def play(args: Namespace) -> int:
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    in_app = on_a_terminal and not args.plain and os.environ.get("TERM") != "dumb"
    with _leaving_as_for_ctrl_c(), ExitStack() as on_leaving:
        first_paint = None
        # The title page has no masthead.
        if in_app and args.command and sys.platform != "win32":
            first_paint = on_leaving.enter_context(closing(FirstPaint()))
            first_paint.show()
        with _without_collecting_garbage():
            from newsies_solo.cli.starting import start
            from newsies_solo.scenario.loading.cache import writing_last

            on_leaving.enter_context(writing_last())
            store, profile, run, new_game, unfinished = start(args)
            if in_app:
                from newsies_solo.tui.launch import play_in_app

                front_end = partial(play_in_app, first_paint=first_paint)
                # What has been loaded is kept for good, so no collection need look through it.
                gc.freeze()
            else:
                from newsies_solo.plain.launch import play_in_plain

                front_end = partial(play_in_plain)
        run = front_end(store, profile, run=run, new_game=new_game, unfinished=unfinished)
    if run and run.trouble:
        print(defused(f"newsies-solo: this run was not saved: {run.trouble}."), file=sys.stderr)
    elif run and run.folder and not run.ending:
        words = ["newsies-solo", "resume", run.folder.name]
        words += ["--saves-dir", str(args.saves_dir)] if args.saves_dir else []
        print(defused(f"Saved. To go on: {command_line(words)}"))
    return 0
