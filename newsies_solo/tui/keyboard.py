"""Turns a terminal's input into Textual's messages, so that only keys are taken for keys.

Textual's parser hands on any escape code that it does not know as so many key presses, even
from within a paste, and the digits among them would answer a question.
"""

import re
from collections.abc import Iterator

from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.message import Message

_CODE_WITH_NUMBERS = re.compile(r"\x1b\[[0-?]+[ -/]*[@-~]")
_NOT_TEXT = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)"
    r"|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]"
)
_LONGEST_CODE = 32
_TICKS_TO_END_A_PASTE = 10


def _if_known(code: re.Match[str]) -> str:
    known = len(code[0]) <= _LONGEST_CODE and list(XTermParser().feed(code[0]))
    return code[0] if known else ""


class Keyboard:
    def __init__(self) -> None:
        self._parser = XTermParser()
        self._last = ""
        """The end of the input so far, which may be the first part of a paste's opening mark."""
        self._pasted: str | None = None
        self._quiet_ticks = 0

    def feed(self, text: str) -> Iterator[Message]:
        self._quiet_ticks = 0
        if self._pasted is None:
            fed = len(self._last)
            typed, mark, rest = (self._last + text).partition(BRACKETED_PASTE_START)
            self._last = "" if mark else typed[1 - len(BRACKETED_PASTE_START) :]
            yield from self._parse(_CODE_WITH_NUMBERS.sub(_if_known, typed[fed:]))
            if not mark:
                return
            yield from self._parse(mark[max(0, fed - len(typed)) :])
            self._pasted, text = "", rest
        self._pasted += text
        # The last closing mark is the terminal's. Any other was pasted.
        pasted, mark, rest = self._pasted.rpartition(BRACKETED_PASTE_END)
        if mark:
            self._pasted = None
            yield from self._parse(_NOT_TEXT.sub("", pasted) + mark)
            yield from self.feed(rest)

    def tick(self) -> Iterator[Message]:
        """For when nothing has come. A paste that is never closed must not swallow the keys."""
        self._quiet_ticks += 1
        if self._pasted is not None and self._quiet_ticks >= _TICKS_TO_END_A_PASTE:
            yield from self.feed(BRACKETED_PASTE_END)
        yield from self._parser.tick()

    def _parse(self, text: str) -> Iterator[Message]:
        """The parser would take empty text for the end of input."""
        if text:
            yield from self._parser.feed(text)
