"""Standard input and output, which may be closed, full, or unable to show every character."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

_STAND_INS = {
    mark: plain
    for plain, marks in {
        "-": "─━┈–—−▁▂▃",
        "=": "═▄▅",
        "|": "│┃║",
        "+": "┏┓┗┛├┤┼╔╗╚╝╪╫╬†",
        "#": "▀▆▇█▙▛▜▟▚▞■",
        ".": "…·░▖▗",
        ":": "▒",
        " ": "▌▐☀☁☂❄",
        "'": "‘’▘▝",
        '"': "“”„",
        "*": "•※★✓",
        "o": "○□",
        "O": "●",
        "<": "←",
        ">": "→▶☞»",
        "^": "↑▲",
        "v": "↓▼",
        "~": "≈",
        "/": "╱",
        "H": "⌂",
        "x": "×",
        "c": "¢",
    }.items()
    for mark in marks
}


class OutputLost(BaseException):
    """Standard output takes no more. With no `reason`, its reader has merely gone away.

    Like Ctrl+C, it ends the program, and nothing on the way is to take it for a fault of its own.
    """

    def __init__(self, reason: str = "") -> None:
        super().__init__(reason)
        self.reason = reason


def _stand_in(character: str) -> str:
    """As wide as the character, so that columns stay straight."""
    letter = _STAND_INS.get(character) or unicodedata.normalize("NFD", character)[0]
    wide = unicodedata.east_asian_width(character) in ("W", "F")
    if letter.isascii():
        return letter
    return "??" if wide else "?"


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


class _Output:
    """Tells a failure to print from any other OSError."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._on_a_terminal = stream, stream.isatty()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would complain again when it flushes at exit.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            gone = self._on_a_terminal or isinstance(error, BrokenPipeError)
            raise OutputLost("" if gone else error.strerror or str(error)) from None


@contextmanager
def standard_streams() -> Iterator[None]:
    """A terminal is written to in its locale's encoding, and anything else in UTF-8.

    Closed input is empty input. Raises OutputLost.
    """
    sys.stdin, sys.stderr = sys.stdin or io.StringIO(), sys.stderr or io.StringIO()
    if not sys.stdout:
        raise OutputLost("it is closed")
    codecs.register_error("stand_ins", _stand_ins)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8",
                errors="replace" if stream is sys.stdin else "stand_ins",
            )
    with redirect_stdout(cast(TextIO, _Output(sys.stdout))) as output:
        try:
            yield
        finally:
            output.flush()
