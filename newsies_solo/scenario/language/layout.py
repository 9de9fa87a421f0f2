"""Turns the marks that tags have left in some words into paragraphs, lines and styles.

They are control characters, which no scenario or answer may hold. None outlives `laid_out`.
"""

import re
from collections import Counter
from collections.abc import Iterator

from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.spacing import END, TAG, respaced
from newsies_solo.scenario.language.styled import Style, joined, runs, styled

PARAGRAPH, BREAK, KEPT_SPACE = "\2", "\3", "\4"
OPENS = {Style.ITALIC: "\5", Style.BOLD: "\6", Style.VERSE: "\7"}
CLOSES = {Style.ITALIC: "\16", Style.BOLD: "\17", Style.VERSE: "\20"}
_STEPS = {
    **{mark: (style, 1) for style, mark in OPENS.items()},
    **{mark: (style, -1) for style, mark in CLOSES.items()},
}
_OPENERS, _CLOSERS = "".join(OPENS.values()), "".join(CLOSES.values())
MARKS = TAG + END + PARAGRAPH + BREAK + KEPT_SPACE + _OPENERS + _CLOSERS

_A_STEP = re.compile(f"([{_OPENERS}{_CLOSERS}])")
_PADDED_OPENER = re.compile(rf"[{_OPENERS}](?=[{_OPENERS}]*+\s)")
_PADDED_CLOSER = re.compile(rf"(?<=\s)[{_CLOSERS}]")
_INDENT = re.compile(rf"[\s{TAG}{END}{KEPT_SPACE}]*")


def as_marks(words: str) -> str:
    """For what fills a placeholder: its own emphasis and lines, and nothing that only looks so."""
    if type(words) is str:
        return words if words == END else defused(words)
    marked = ""
    for part, style in runs(words):
        stressed = list(style & ~Style.VERSE)
        inside = defused(part).replace("\n", BREAK)
        marked += "".join([*map(OPENS.__getitem__, stressed), inside])
        marked += "".join(map(CLOSES.__getitem__, stressed))
    return marked


def laid_out(marked: str) -> str:
    """A line or a paragraph that is left with no words leaves no gap."""
    verse, endverse = OPENS[Style.VERSE], CLOSES[Style.VERSE]
    marked = marked.replace(verse, PARAGRAPH + verse).replace(endverse, endverse + PARAGRAPH)
    pen = _Pen()
    paragraphs = [
        joined(filter(None, map(pen.line, paragraph.split(BREAK))), "\n")
        for paragraph in marked.split(PARAGRAPH)
    ]
    return _with_gaps_styled(joined(filter(None, paragraphs), "\n\n"))


class _Pen:
    """Carries the styles that are open from one line to the next."""

    def __init__(self) -> None:
        self._open: Counter[Style] = Counter()

    def line(self, marked: str) -> str:
        styles = iter(list(self._styles_of_letters(marked)))
        # A tag that hugs its words has no bearing on the spaces. A padded one is as any other tag.
        bare = _PADDED_CLOSER.sub(END, _PADDED_OPENER.sub(TAG, marked))
        bare = _A_STEP.sub("", bare)
        head = _INDENT.match(bare)
        indent = head[0].count(KEPT_SPACE) if head else 0
        words = respaced(bare.replace(KEPT_SPACE, "", indent)).replace(KEPT_SPACE, " ").rstrip()
        words = words and " " * indent + words
        return styled(words, bytes(0 if one.isspace() else next(styles) for one in words))

    def _styles_of_letters(self, marked: str) -> Iterator[int]:
        for part in _A_STEP.split(marked):
            if part in _STEPS:
                style, step = _STEPS[part]
                self._open[style] += step
            else:
                now = sum(+self._open)
                yield from (now for one in part if not one.isspace() and one not in MARKS)


def _with_gaps_styled(words: str) -> str:
    """A space has the styles that the words on both sides of it share. An indent is verse."""
    styles = bytearray(getattr(words, "styles", b""))
    for gap in re.finditer(r"\s+", words) if styles else ():
        start, stop = gap.span()
        before = styles[start - 1] if start else Style.VERSE
        shared = before & styles[stop]
        if "\n" in gap[0]:
            shared = styles[stop] & Style.VERSE
        styles[start:stop] = bytes([shared]) * (stop - start)
    return styled(str(words), bytes(styles)) if styles else words
