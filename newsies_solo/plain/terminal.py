"""Lines out and lines in, for screen readers, pipes and scripts."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import TextIO

from newsies_solo.gm.model.prompts import Prompt
from newsies_solo.plain.emphasis import stressed, takes_escapes, wrapped
from newsies_solo.plain.menu import TypedMenu
from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.styled import Styled, is_verse, parted
from newsies_solo.wording.entries import Entry, Kind

LONGEST_LINE = 1_000
_WIDEST = 88
_MOST_NARROWED = 15
_VERSE = "    "
_UNDER_A_NUMBER = "   "
_RESERVED = re.compile(r"\s*(\d+\.(\s|$)|>|THE END$)")
_PREFIXES = {
    Kind.TIP: "Tip: ",
    Kind.NOTICE: "Note: ",
    Kind.ANSWER: "Chosen: ",
    Kind.OWN_WORDS: "You wrote: ",
}
_LEAVING = ("quit", "exit")
_RUN_TOGETHER = (Kind.DICE, Kind.LEDGER, Kind.FOLDED_DICE, Kind.FOLDED_LEDGER, Kind.LINE)


def _broken(text: str, room: int, hanging: bool) -> list[str]:
    """A little narrower, if that keeps a figure such as '12.' from opening a line."""
    for width in range(room, room - _MOST_NARROWED, -1):
        lines = list(wrapped(text, width, hanging=hanging))
        if not any(_RESERVED.match(line) for line in lines[1:]):
            return lines
    return list(wrapped(text, room, hanging=hanging))


class Terminal:
    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source, self._sink = source, sink
        self._width = min(_WIDEST, shutil.get_terminal_size().columns - 1) if sink.isatty() else 0
        self._escapes = takes_escapes(sink)
        self._editing = source.isatty() and sink.isatty()
        if self._editing:
            # Loading it gives input() its editing keys. A Windows console has its own.
            with suppress(ImportError):
                import_module("readline")

    def say(self, text: str = "", indent: str = "") -> None:
        """No words of an author's or a player's can pass for an option, the prompt or the end."""
        if not isinstance(text, Styled):
            self._say_a_line(" ".join(defused(text).splitlines()), indent)
            return
        for line in parted(text, "\n"):
            self._say_a_line(line, indent + _VERSE * is_verse(line), hanging=is_verse(line))

    def _say_a_line(self, text: str, indent: str, *, hanging: bool = False) -> None:
        if not self._escapes:
            text = stressed(text)
        room = max(20, self._width - len(indent))
        for line in _broken(text, room, hanging) if self._width and text else [text]:
            guard = "| " if _RESERVED.match(line) else ""
            print(indent + guard + self._stressed(line) if line else "", file=self._sink)

    def _stressed(self, line: str) -> str:
        return stressed(line, escapes=self._escapes) if isinstance(line, Styled) else line

    def tell(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.kind not in _RUN_TOGETHER:
                self.say()
            if entry.kind is Kind.THE_END:
                print("THE END", file=self._sink)
            elif entry.kind is Kind.HEADLINE:
                self.say(f"== {entry.text} ==")
            elif entry.kind is Kind.HEADING:
                self.say(f"{entry.text}:")
            else:
                indent = "  " if entry.kind in _RUN_TOGETHER else ""
                self.say(_PREFIXES.get(entry.kind, "") + entry.styled_text, indent)

    def offer(self, menu: TypedMenu) -> None:
        self.say()
        self.say(menu.prompt.question)
        for line in menu.lines():
            self._offer_a_line(line)

    def _offer_a_line(self, line: str) -> None:
        """A pipe gets each option whole. A terminal would break it in the middle of a word."""
        if not self._escapes:
            line = stressed(line)
        room = max(20, self._width - len(_UNDER_A_NUMBER))
        first, *rest = wrapped(line, room, hanging=False) if self._width else [line]
        print(self._stressed(first), file=self._sink)
        for part in rest:
            self._say_a_line(part, _UNDER_A_NUMBER)

    def read(self) -> str | None:
        """None at the end of input."""
        try:
            line = input("> ")[:LONGEST_LINE] + "\n" if self._editing else self._next_line()
        except (EOFError, OSError):
            line = ""
        if not line or not self._source.isatty():
            print(file=self._sink)
        return line.strip().lstrip("\ufeff") if line else None

    def _next_line(self) -> str:
        print("> ", end="", file=self._sink, flush=True)
        line = rest = self._source.readline(LONGEST_LINE)
        while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
            rest = self._source.readline(LONGEST_LINE)
        return line

    def pick(self, prompt: Prompt) -> str | None:
        """Asks a question that belongs to no run, until it is answered. None to quit."""
        menu = TypedMenu(prompt)
        self.offer(menu)
        while (line := self.read()) is not None and line.lower().lstrip("/") not in _LEAVING:
            if option := menu.meant(line):
                return option.id
            if not line and prompt.default:
                return prompt.default
            self.say(f"Type {menu.numbers}, or quit.")
            self.offer(menu)
        return None
