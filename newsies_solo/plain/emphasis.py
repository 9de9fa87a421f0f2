"""Emphasis and long lines, where there is nothing to show them with but characters."""

import os
import re
import textwrap
from collections.abc import Iterator
from typing import TextIO

from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.styled import Style, runs

_TURNOVER = "  "
_TYPED = {Style.BOLD: ("*", "*"), Style.ITALIC: ("_", "_")}
_ESCAPES = {Style.BOLD: ("\x1b[1m", "\x1b[22m"), Style.ITALIC: ("\x1b[3m", "\x1b[23m")}


def takes_escapes(sink: TextIO) -> bool:
    """A Windows console shows them as they stand, unless it has been asked not to."""
    return sink.isatty() and os.name != "nt" and os.environ.get("TERM", "dumb") != "dumb"


def stressed(line: str, *, escapes: bool = False) -> str:
    """With _italics_ and *bold*, as on a typewriter; or with a terminal's own. It is defused."""
    marks = _ESCAPES if escapes else _TYPED
    marked, opened = "", list[Style]()
    for words, style in (*runs(line), ("", Style.NONE)):
        while any(not one & style for one in opened):
            marked += marks[opened.pop()][1]
        fresh = [one for one in marks if one & style and one not in opened]
        opened += fresh
        marked += "".join(marks[one][0] for one in fresh) + defused(words)
    return marked


def wrapped(line: str, width: int, *, hanging: bool) -> Iterator[str]:
    """Each part keeps its styles. A `hanging` line is turned over further in than it began."""
    plain = re.sub(r"[\t\n]", " ", line)
    indent = " " * min(len(plain) - len(plain.lstrip(" ")), width // 3)
    rest = indent + _TURNOVER if hanging else ""
    start = 0
    for part in textwrap.wrap(
        plain.lstrip(" "),
        width,
        initial_indent=indent,
        subsequent_indent=rest,
        replace_whitespace=False,
    ):
        words = part.lstrip(" ")
        start = plain.index(words, start)
        yield part.removesuffix(words) + line[start : start + len(words)]
        start += len(words)
