"""Plain mode for an author: edits are shown while it waits for a line."""

import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from newsies_solo.plain.commands import ALIASES
from newsies_solo.plain.play import play, tell_afresh
from newsies_solo.plain.terminal import Terminal
from newsies_solo.run.run import Run
from newsies_solo.run.watch import BETWEEN_LOOKS, WAITING, Broken, Edited, News, Watch
from newsies_solo.run.watched_run import WatchedRun


def wait_until_mended(watch: Watch) -> None:
    """For a scenario that is broken from the start. It reads nothing, so Ctrl+C is the way out."""
    terminal, news = Terminal(sys.stdin, sys.stdout), watch.first
    while not isinstance(news, Edited):
        if isinstance(news, Broken):
            _show_errors(terminal, news.errors, "Ctrl+C leaves.")
            sys.stdout.flush()
        time.sleep(BETWEEN_LOOKS)
        news = watch.look()


def play_watched(watch: Watch, run: Run, terminal: Terminal) -> bool:
    """As `play`. A pack that has walked out into the city is no longer watched."""
    if not isinstance(run, WatchedRun):
        return play(run, terminal)

    def show(news: News) -> None:
        passage, notices, _ = run.take_in(news)
        terminal.say()
        if run.errors:
            _show_errors(terminal, run.errors)
        elif passage is None:
            terminal.tell(notices)
        else:
            tell_afresh(run, terminal, passage + notices)
        _prompt_again()

    def read() -> str | None:
        while (line := _read_while_looking(terminal, watch, show)) is not None and run.errors:
            word = line.removeprefix("/").lower()
            if ALIASES.get(word, word) == "quit":
                return None
            _show_errors(terminal, run.errors)
        return line

    return play(run, terminal, read)


def _read_while_looking(
    terminal: Terminal, watch: Watch, show: Callable[[News], None]
) -> str | None:
    """The line editor keeps the main thread. The other is over before the line is acted on."""
    typed = Event()

    def keep_looking() -> None:
        while not typed.wait(BETWEEN_LOOKS):
            if news := watch.look():
                show(news)

    with ThreadPoolExecutor(1) as aside:
        looking = aside.submit(keep_looking)
        try:
            line = terminal.read()
        finally:
            typed.set()
    looking.result()
    return line


def _show_errors(terminal: Terminal, errors: Iterable[str], way_out: str = "Or type quit.") -> None:
    terminal.say()
    for error in errors:
        terminal.say(f"Error: {error}")
    terminal.say(f"{WAITING} {way_out}")


def _prompt_again() -> None:
    """With whatever has been typed so far."""
    editor = sys.modules.get("readline") if sys.stdin.isatty() else None
    so_far = editor.get_line_buffer() if editor else ""
    print("> " + ("" if so_far.endswith("\n") else so_far), end="", flush=True)
