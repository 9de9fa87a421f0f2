"""The commands that play: the title page, play and resume.

The masthead is shown before the game is imported, so here the imports wait their turn.
"""

import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from typing import TYPE_CHECKING

from newsies_solo.safe_text import defused
from newsies_solo.scenario.loading.glimpse import masthead_of
from newsies_solo.shell import command_line

if TYPE_CHECKING:
    from newsies_solo.run.run import Run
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


def _in_plain(args: Namespace) -> "Run | None":
    with _without_collecting_garbage():
        from newsies_solo.cli.starting import start
        from newsies_solo.plain.launch import play_in_plain

        store, profile, run, new_game, unfinished = start(args)
    return play_in_plain(store, profile, run=run, new_game=new_game, unfinished=unfinished)


def _in_the_app(args: Namespace) -> "Run | None":
    with ExitStack() as on_leaving:
        first_paint = None
        # The title page has no masthead.
        if args.command and sys.platform != "win32":
            first_paint = on_leaving.enter_context(closing(FirstPaint()))
            # Only its save knows which world a run is resumed in.
            first_paint.show(*masthead_of(args.scenario) if args.command == "play" else ("", ""))
        with _without_collecting_garbage():
            from newsies_solo.cli.checking_aside import checking_aside

            aside = args.command == "play" and sys.platform != "win32"
            with checking_aside(args.scenario) if aside else nullcontext():
                from newsies_solo.cli.starting import start
                from newsies_solo.run.launch import build_validators
                from newsies_solo.tui.launch import play_in_app

                if aside:
                    build_validators()
            store, profile, run, new_game, saved = start(args)
            # What has been loaded is kept for good, so no collection need ever look through it.
            gc.freeze()
        return play_in_app(
            store, profile, run=run, new_game=new_game, unfinished=saved, first_paint=first_paint
        )


def play(args: Namespace) -> int:
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    plain = args.plain or not on_a_terminal or os.environ.get("TERM") == "dumb"
    with _leaving_as_for_ctrl_c():
        if args.command == "play" and args.watch:
            from newsies_solo.cli.watching import watch

            run = watch(args, plain=plain)
        else:
            run = _in_plain(args) if plain else _in_the_app(args)
    if run and run.trouble:
        print(defused(f"newsies-solo: this run was not saved: {run.trouble}."), file=sys.stderr)
    elif run and run.folder and not run.ending:
        words = ["newsies-solo", "resume", run.folder.name]
        words += ["--saves-dir", str(args.saves_dir)] if args.saves_dir else []
        print(defused(f"Saved. To go on: {command_line(words)}"))
    return 0
