"""Lines out and lines in, for screen readers, pipes and scripts."""

import re
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import TextIO

from newsies_solo.gm.model.prompts import Option, Prompt
from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.spacing import respaced
from newsies_solo.wording.entries import Entry, Kind
from newsies_solo.wording.options import details

LONGEST_LINE = 1_000
_WIDEST = 88
_RESERVED = re.compile(r"\s*(\d+\.(\s|$)|>|THE END$)")
_PREFIXES = {Kind.TIP: "Tip: ", Kind.NOTICE: "Note: ", Kind.ANSWER: "Chosen: "}
_LEAVING = ("quit", "exit")
_RUN_TOGETHER = (Kind.DICE, Kind.LEDGER, Kind.FOLDED_DICE, Kind.FOLDED_LEDGER, Kind.LINE)


class Terminal:
    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source, self._sink = source, sink
        self._width = min(_WIDEST, shutil.get_terminal_size().columns - 1) if sink.isatty() else 0
        self._editing = source.isatty() and sink.isatty()
        if self._editing:
            # Loading it gives input() its editing keys. A Windows console has its own.
            with suppress(ImportError):
                import_module("readline")

    def say(self, text: str = "", indent: str = "") -> None:
        """No words of an author's or a player's can pass for an option, the prompt or the end."""
        text = " ".join(defused(text).splitlines())
        for line in (
            textwrap.wrap(text, max(20, self._width - len(indent)))
            if self._width and text
            else [text]
        ):
            print(indent + ("| " if _RESERVED.match(line) else "") + line, file=self._sink)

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
                self.say(_PREFIXES.get(entry.kind, "") + entry.text, indent)

    def offer(self, prompt: Prompt, marked: Sequence[str] = ()) -> None:
        """Each open option is one numbered line. A closed one has a dash."""
        self.say()
        self.say(prompt.question)
        for number, option in enumerate(prompt.open_options, 1):
            notes = ["default"] if option.id == prompt.default else []
            if option.id in marked:
                notes.append("taken before")
            print(f"{number}. {_described(option, notes)}", file=self._sink)
        for option in prompt.options:
            if option.why_not:
                print(f"-  {_described(option, [])}", file=self._sink)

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
        self.offer(prompt)
        while (line := self.read()) is not None and line.lower().lstrip("/") not in _LEAVING:
            if answer := option_meant(prompt, line) or (prompt.default if not line else None):
                return answer
            self.say(f"Type a number from 1 to {len(prompt.open_options)}, or quit.")
            self.offer(prompt)
        return None


def _described(option: Option, notes: list[str]) -> str:
    notes = [span.text.rstrip(".") for span in details(option)] + notes
    return respaced(defused(option.label + (f" ({'; '.join(notes)})" if notes else "")))


def option_meant(prompt: Prompt, line: str) -> str | None:
    """By its number, its id or its whole label."""
    options, number = prompt.open_options, line.rstrip(".)")
    if number.isdecimal():
        return options[int(number) - 1].id if 1 <= int(number) <= len(options) else None
    folded = line.casefold().rstrip(".…")
    return next(
        (
            o.id
            for o in prompt.options
            if folded in (o.id, o.label.casefold().rstrip(".…")) and folded
        ),
        None,
    )
