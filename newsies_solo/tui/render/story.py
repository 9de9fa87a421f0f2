"""How each kind of entry looks."""

import re
from collections.abc import Container, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from itertools import zip_longest

from rich.cells import cell_len

from newsies_solo.scenario.language.styled import Style, in_style
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import capitals
from newsies_solo.tui.render.lines import (
    Block,
    Line,
    Piece,
    centered,
    flow,
    gap,
    indented,
    padded,
    rule,
    spread,
    text_of,
    wrap,
)
from newsies_solo.tui.render.theme import Ink, ink_for
from newsies_solo.wording.days_passed import BARS
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, by_style

_FACE = re.compile(r"\[([^]]+)]")
_RATED = re.compile(r"(.+) (\S+) \((\S+%)\)")
"""A skill, its dice and its odds. A row of nothing else is set as a table."""
_PLOT_ROWS = 4
_LABELS, _RATED_CELL = 11, 31
_VERDICT = 16
"""One no longer than this, such as "failure by 1", is kept on one line."""
_REPORTS = (Kind.ACTION, Kind.DICE, Kind.LEDGER)
_UNFOLDED = {Kind.FOLDED_DICE: Kind.DICE, Kind.FOLDED_LEDGER: Kind.LEDGER}
_FOLD_MARK = "\xa0⚄"
_PROSE = (Kind.STORY, Kind.ACTION)
_RUNNING_TEXT = (*_PROSE, Kind.TURN, Kind.DICE, Kind.LEDGER, Kind.CLUE, Kind.TIP)
_INDENT = 2
# Without a blank line, each kind may follow these.
_CLOSE_AFTER = {
    Kind.ACTION: (*_REPORTS, Kind.TURN),
    Kind.DICE: (*_REPORTS, Kind.TURN, Kind.ANSWER, Kind.HEADING),
    Kind.LEDGER: (*_REPORTS, Kind.ANSWER, Kind.LINE),
    Kind.LINE: (Kind.LINE, Kind.HEADING),
    Kind.ANSWER: (Kind.ANSWER,),
}
# The mark in the margin, and the ink for plain words.
_MARKED = {
    Kind.ANSWER: (Piece("» ", theme.ACCENT), Ink("accent", italic=True)),
    Kind.GOAL: (Piece("☞ ", theme.ACCENT), theme.ITALIC),
    Kind.CLUE: (Piece("※ ", theme.ACCENT), theme.ITALIC),
    Kind.OWN_WORDS: (Piece("» ", theme.FADED), theme.ITALIC),
    Kind.NOTICE: (Piece("¶ ", theme.ACCENT), theme.ITALIC),
    Kind.DICE: (gap(2), theme.FADED),
    Kind.LEDGER: (gap(2), theme.FADED),
}


class Spacing(Enum):
    OPEN = auto()
    """Paragraphs have a blank line between them."""
    SOLID = auto()
    """They have an indent instead, as in a newspaper."""
    LEADED = auto()
    """They have both, so as to sit well beside those that are solid."""


def pieces(spans: Iterable[Span], plain: Ink = theme.TEXT) -> Line:
    line: Line = []
    for text, tone, style in by_style(spans):
        if style or "\n" in text:
            line.append(Piece(in_style(text, style), ink_for(tone, plain)))
        elif tone is Tone.DIE:
            for face in _FACE.findall(text):
                line += [
                    Piece("▐", theme.DIE_EDGE),
                    Piece(face, theme.DIE),
                    Piece("▌", theme.DIE_EDGE),
                ]
        elif tone in (Tone.GOOD, Tone.BAD) and len(text) <= _VERDICT:
            line.append(Piece(text.replace(" ", "\xa0"), ink_for(tone, plain)))
        else:
            line.append(Piece(text, ink_for(tone, plain)))
    return line


def labelled(entry: Entry) -> tuple[str, Line]:
    """The label of a row such as "Money: 80¢", if it has one, and the rest of it."""
    first = entry.spans[0] if entry.spans else Span("")
    if first.tone is Tone.STRONG and first.text.endswith(": "):
        return first.text.removesuffix(": "), pieces(entry.spans[1:])
    return "", pieces(entry.spans)


def _row(entry: Entry, width: int) -> list[Line]:
    label, words = labelled(entry)
    if not label or cell_len(label) > width // 2:
        first, *others = wrap(pieces(entry.spans), width, [gap(2)])
        return [first[1:], *others]
    if cell_len(label) >= _LABELS:
        return wrap(words, width, [Piece(label, theme.BOLD), gap(2)])
    margin = padded([Piece(label, theme.BOLD)], _LABELS)
    rated = [_RATED.fullmatch(part) for part in text_of(words).split(", ")]
    if not all(rated):
        return wrap(words, width, margin)
    cell = min(_RATED_CELL, width - _LABELS)
    cells = [
        spread(
            [Piece(f"{one[1]} ")],
            [Piece(f" {one[2]}"), Piece(f"{one[3]:>5}", theme.BOLD)],
            cell,
            "·",
        )
        for one in rated
        if one
    ]
    table = flow(cells, width - _LABELS, gap(3))
    return [
        [*(margin if place == 0 else [gap(_LABELS)]), *line] for place, line in enumerate(table)
    ]


def _is_plot(entry: Entry) -> bool:
    """Bars, between a first figure and a last."""
    return len(entry.spans) == 3 and set() < set(entry.spans[1].text) <= set(BARS)


def _plot(entry: Entry, width: int) -> list[Line]:
    """Several rows high, with each figure level with its own bar."""
    first, bars, last = (span.text for span in entry.spans)
    room = width - 2 - len(first) - len(last)
    if room < len(bars):
        return _row(entry, width)
    halves = [BARS.index(bar) + 1 for bar in bars]
    thick, lines = min(4, room // len(bars)), []
    for row in reversed(range(_PLOT_ROWS)):
        cells = "".join(" ▄█"[max(0, min(2, half - 2 * row))] * thick for half in halves)
        left, right = (
            Piece(figure, theme.BOLD) if (half - 1) // 2 == row else gap(len(figure))
            for figure, half in ((first, halves[0]), (last, halves[-1]))
        )
        lines.append([gap(2), left, Piece(cells, theme.FADED), right])
    return lines


def set_entry(entry: Entry, width: int) -> list[Line]:
    match entry.kind:
        case Kind.HEADLINE:
            return [rule(width, "═"), *capitals(entry.text, width), rule(width)]
        case Kind.THE_END:
            return [centered([Piece(f"  {entry.text}  ", theme.ACCENT)], width, "═")]
        case Kind.DAY:
            return [
                centered(line, width) for line in wrap(pieces(entry.spans, theme.ITALIC), width)
            ]
        case Kind.HEADING:
            return [spread([Piece(f"{entry.text} ", theme.ACCENT)], [], width, "─")]
        case Kind.TIP:
            words = [Piece("Tip. ", theme.BOLD), *pieces(entry.spans, theme.ASIDE)]
            return wrap(words, width, [Piece("┃ ", theme.RULE)], [Piece("┃ ", theme.RULE)])
        case Kind.TURN:
            # Whole sentences are colored here, and in bold they would shout.
            words = [one._replace(ink=one.ink._replace(bold=False)) for one in pieces(entry.spans)]
            return wrap(words, width, [Piece("† ", theme.ACCENT)])
        case Kind.LINE:
            return _plot(entry, width) if _is_plot(entry) else _row(entry, width)
        case kind if kind in _MARKED:
            mark, plain = _MARKED[kind]
            return wrap(pieces(entry.spans, plain), width, [mark])
    return wrap(pieces(entry.spans), width)


def is_in_lines(entry: Entry) -> bool:
    """Such a one takes no paragraph's indent, and has a blank line on each side at any spacing."""
    return any("\n" in span.text or span.style & Style.VERSE for span in entry.spans)


def _set_after(
    before: Kind | None, entry: Entry, spacing: Spacing, apart: bool, width: int
) -> list[Line]:
    if entry.kind is Kind.ANSWER and not entry.text:
        return []
    close = before is None or entry.kind.is_folded or before in _CLOSE_AFTER.get(entry.kind, ())
    entry = entry._replace(kind=_UNFOLDED.get(entry.kind, entry.kind))
    if spacing is Spacing.SOLID and entry.kind in _RUNNING_TEXT and not apart:
        close = close or before in (*_RUNNING_TEXT, Kind.ANSWER, Kind.HEADLINE)
    is_prose = entry.kind in _PROSE and not is_in_lines(entry)
    if spacing is not Spacing.OPEN and is_prose and before is not Kind.HEADLINE:
        lines = indented(pieces(entry.spans), width, _INDENT)
    else:
        lines = set_entry(entry, width)
    return lines if close else [[], *lines]


def _nothing(_width: int) -> list[Line]:
    return []


def blocks(
    entries: Sequence[Entry],
    before: Kind | None = None,
    hidden: Container[Kind] = (),
    spacing: Spacing = Spacing.OPEN,
) -> list[Block]:
    """One for each entry, even if `hidden`. `before` is the kind of whatever they follow."""
    made: list[Block] = []
    after_lines = False
    for entry, following in zip_longest(entries, entries[1:]):
        if entry.kind in hidden:
            made.append(_nothing)
            continue
        over_a_fold = following and following.kind.is_folded and following.kind in hidden
        mark = [Span(_FOLD_MARK, Tone.DIM)] if over_a_fold else []
        marked, in_lines = entry._replace(spans=(*entry.spans, *mark)), is_in_lines(entry)
        made.append(partial(_set_after, before, marked, spacing, in_lines or after_lines))
        after_lines = in_lines
        before = _UNFOLDED.get(entry.kind, entry.kind)
    return made
