"""Leaves cleanly when a POSIX terminal closes, input ends, or a signal says to."""

import asyncio
import fcntl
import os
import select
import signal
import termios
from contextlib import suppress
from threading import Event, Thread
from typing import Any, TextIO, cast

from textual.drivers.linux_driver import LinuxDriver

_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
_LOOK_EVERY = 0.25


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


def _at_end(descriptor: int) -> bool:
    """Ready to be read, with nothing to read."""
    if not select.select([descriptor], [], [], 0)[0]:
        return False
    try:
        waiting = fcntl.ioctl(descriptor, termios.FIONREAD, bytes(4))
    except OSError:
        return True
    return not any(waiting) and bool(select.select([descriptor], [], [], 0)[0])


class Terminal(LinuxDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._file = cast(Any, _Forgiving(cast(TextIO, self._file)))
        self._terminals = [number for number in (1, 2) if os.isatty(number)]

    def start_application_mode(self) -> None:
        for number in _SIGNALS:
            asyncio.get_running_loop().add_signal_handler(number, self._app.exit)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        stopped = Event()
        Thread(target=self._watch_for_end, args=(stopped,), daemon=True).start()
        try:
            super().run_input_thread()
        except OSError:
            self._leave()
        finally:
            stopped.set()

    def _watch_for_end(self, stopped: Event) -> None:
        """It looks twice, since the other thread may just have taken a key."""
        ended_before = False
        while not stopped.wait(_LOOK_EVERY):
            ended = _at_end(self.fileno)
            if ended and ended_before:
                self._leave()
                return
            ended_before = ended

    def _leave(self) -> None:
        with suppress(RuntimeError):  # The app may be gone already.
            self._loop.call_soon_threadsafe(self._app.exit)

    def close(self) -> None:
        """Whatever is printed afterwards to a terminal that has closed goes nowhere, quietly."""
        super().close()
        for number in self._terminals:
            if not os.isatty(number):
                nowhere = os.open(os.devnull, os.O_WRONLY)
                os.dup2(nowhere, number)
                os.close(nowhere)
