"""Words that remember their emphasis and their lines, and are plain words to whatever asks."""

from collections.abc import Iterable, Iterator
from enum import IntFlag, auto
from itertools import groupby
from typing import SupportsIndex


class Style(IntFlag):
    NONE = 0
    ITALIC = auto()
    BOLD = auto()
    VERSE = auto()
    """Its lines are kept as they were written."""


class Styled(str):
    """The styles stand beside the characters, so none can leak into them, or be forged by them.

    `+`, slices, `rstrip` and `upper` keep the styles. All else, f-strings too, gives plain words.
    A newline in it is a break that the author asked for.
    """

    styles: bytes
    """One for each character."""

    def __add__(self, other: str) -> str:
        return styled("".join((self, other)), self.styles + _styles_of(other))

    def __radd__(self, other: str) -> str:
        return styled("".join((other, self)), _styles_of(other) + self.styles)

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        words = super().__getitem__(key)
        return styled(words, self.styles[key]) if isinstance(key, slice) else words

    def rstrip(self, chars: str | None = None) -> str:
        return self[: len(super().rstrip(chars))]

    def upper(self) -> str:
        return from_runs((words.upper(), style) for words, style in runs(self))


def styled(words: str, styles: bytes) -> str:
    """An ordinary string, if that would say as much."""
    says_more = any(styles) or "\n" in words.replace("\n\n", "")
    return _made(words, styles) if says_more else words


def in_style(words: str, style: Style) -> Styled:
    return _made(words, bytes([style]) * len(words))


def _made(words: str, styles: bytes) -> Styled:
    made = Styled(words)
    made.styles = styles
    return made


def _styles_of(words: str) -> bytes:
    return words.styles if isinstance(words, Styled) else bytes(len(words))


def runs(words: str) -> Iterator[tuple[str, Style]]:
    """Each stretch of one style, as an ordinary string."""
    plain, start = str(words), 0
    for style, alike in groupby(_styles_of(words)):
        stop = start + len(list(alike))
        yield plain[start:stop], Style(style)
        start = stop


def from_runs(stretches: Iterable[tuple[str, Style]]) -> str:
    each = list(stretches)
    styles = b"".join(bytes([style]) * len(words) for words, style in each)
    return styled("".join(words for words, _ in each), styles)


def joined(parts: Iterable[str], between: str) -> str:
    """As `str.join`, but keeps the styles."""
    each = list(parts)
    return styled(between.join(each), _styles_of(between).join(map(_styles_of, each)))


def parted(words: str, between: str) -> list[str]:
    """As `str.split`, but keeps the styles."""
    parts, start = words.split(between), 0
    if isinstance(words, Styled):
        for place, part in enumerate(parts):
            parts[place] = words[start : start + len(part)]
            start += len(part) + len(between)
    return parts


def is_verse(words: str) -> bool:
    """Whether any of it is."""
    return isinstance(words, Styled) and any(style & Style.VERSE for style in set(words.styles))


def one_paragraph(words: str) -> str:
    """Words that are laid out in lines keep their gaps, since stanzas must not run together."""
    paragraphs = parted(words, "\n\n")
    if any("\n" in one or is_verse(one) for one in paragraphs):
        return words
    return joined(paragraphs, " ")


def one_line(words: str, between: str = " ") -> str:
    """With its emphasis, for a place that has no room for lines."""
    if not isinstance(words, Styled):
        return words
    prose = from_runs((part, style & ~Style.VERSE) for part, style in runs(words))
    lines = (line[len(line) - len(line.lstrip(" ")) :] for line in parted(prose, "\n"))
    return joined(filter(None, lines), between)


def unstyled(words: str) -> str:
    """For whatever is kept in the state, or compared."""
    return str(one_line(words))
