"""A POSIX terminal: leaves cleanly when it closes or a signal says to, and stops for Ctrl+Z."""

import asyncio
import os
import signal
import sys
import termios
import traceback
from codecs import getincrementaldecoder
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from select import select
from types import FrameType
from typing import Any, TextIO, cast

from textual import events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from newsies_solo.tui.careful_app import QUIT_KEYS, Interrupted
from newsies_solo.tui.first_paint import ENTER_THE_APP_SCREEN, FirstPaint
from newsies_solo.tui.keyboard import Keyboard

_LEAVING = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
_GRACE = 1.0
"""Seconds that an answer has to finish in, once the app has been told to leave."""
_TICK = 0.1
_MOST_BYTES = 1 << 16
_BENEATH_THE_APP = ("newsies_solo.run.", "newsies_solo.scenario.")


class _Forgiving:
    """If Textual's writer died on a closed terminal, the app would wait for it for ever."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


def _interrupt_the_game(_: int, frame: FrameType | None) -> None:
    """A run survives being cut off anywhere. Textual, which must restore the terminal, does not."""
    modules = (one.f_globals.get("__name__", "") for one, _ in traceback.walk_stack(frame))
    if any(module.startswith(_BENEATH_THE_APP) for module in modules):
        raise Interrupted


def _start_the_grace() -> None:
    if not any(signal.getitimer(signal.ITIMER_REAL)):
        signal.setitimer(signal.ITIMER_REAL, _GRACE, _TICK)


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], first_paint: FirstPaint | None, **options: Any) -> None:
        super().__init__(app, **options)
        self._driven, self._event_loop = app, asyncio.get_running_loop()
        self._first_paint = first_paint
        # Textual would draw on standard error, which may well be going to a file, and has no
        # public way to be given another stream.
        self._file = cast(Any, _Forgiving(cast(TextIO, sys.__stdout__)))
        self._encoding = cast(TextIO, sys.__stdin__).encoding
        self._terminals = [number for number in (1, 2) if os.isatty(number)]
        self._handlers_before = {number: signal.getsignal(number) for number in _LEAVING}

    def start_application_mode(self) -> None:
        # Not the event loop's handlers, which would wait for a long answer.
        for number in _LEAVING:
            signal.signal(number, self._leave)
        signal.signal(signal.SIGALRM, _interrupt_the_game)
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._first_paint:
            self.attrs_before, self._first_paint = self._first_paint.hand_over(), None

    def write(self, data: str) -> None:
        # Entering a second time would wipe the masthead before there is a page to replace it.
        if not (self._first_paint and data == ENTER_THE_APP_SCREEN):
            super().write(data)

    def run_input_thread(self) -> None:
        keyboard, decoder = Keyboard(), getincrementaldecoder(self._encoding)("replace")
        with suppress(OSError, EOFError):
            while not self.exit_event.is_set():
                typed = self._read()
                self._pass_on(keyboard.feed(decoder.decode(typed)) if typed else keyboard.tick())
            return
        self._leave()

    def _read(self) -> bytes:
        """All that has come, so that a paste is seen whole. Nothing after a tick of silence."""
        typed = b""
        while len(typed) < _MOST_BYTES and select([self.fileno], [], [], 0 if typed else _TICK)[0]:
            if more := os.read(self.fileno, _MOST_BYTES):
                typed += more
            elif typed:
                break
            else:
                raise EOFError
        return typed

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            key = message.key if isinstance(message, events.Key) else ""
            if key in QUIT_KEYS:
                _start_the_grace()
            if key == "ctrl+z":
                self._event_loop.call_soon_threadsafe(self._driven.call_next, self._suspend)
            else:
                self.process_message(message)

    def _leave(self, *_: object) -> None:
        _start_the_grace()
        with suppress(RuntimeError):  # The app may be gone already.
            self._event_loop.call_soon_threadsafe(self._driven.exit)

    def _suspend(self) -> None:
        """As the terminal would: the whole job stops, and none does if no shell can wake it."""
        with self._driven.suspend():
            stopping = (signal.SIGTSTP, *_LEAVING)
            handlers = {number: signal.signal(number, signal.SIG_DFL) for number in stopping}
            os.killpg(0, signal.SIGTSTP)
            with suppress(termios.error):
                termios.tcdrain(self.fileno)  # After `bg`, this waits for `fg`.
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def close(self) -> None:
        """Whatever is printed afterwards to a terminal that has closed goes nowhere, quietly."""
        super().close()
        signal.setitimer(signal.ITIMER_REAL, 0)
        for number, handler in self._handlers_before.items():
            signal.signal(number, handler)
        for descriptor in self._terminals:
            if not os.isatty(descriptor):
                with Path(os.devnull).open("wb") as nowhere:
                    os.dup2(nowhere.fileno(), descriptor)
