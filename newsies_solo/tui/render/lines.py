"""Lines of type: measuring, wrapping and spacing them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from newsies_solo.scenario.language.styled import Styled, is_verse, one_line, parted, runs
from newsies_solo.tui.render.theme import BOLD, RULE, TEXT, Ink, stressed


class Piece(NamedTuple):
    """`action` is what a click on it does. It is never made from anybody's text."""

    text: str
    ink: Ink = TEXT
    action: str = ""


Line = list[Piece]
Block = Callable[[int], list[Line]]
"""Something to read, which can be set at any width."""

DOT = Piece(" · ", RULE)
_VERSE_INDENT, _TURNOVER = 4, 2
_ROOMY = 50
"""In a narrower column, verse is not set in."""
_WORD = re.compile("[^ ]+")


def width_of(line: Iterable[Piece]) -> int:
    return sum([len(text) if text.isascii() else cell_len(text) for text, _, _ in line])


def text_of(line: Iterable[Piece]) -> str:
    return "".join([piece.text for piece in line])


def gap(width: int) -> Piece:
    return Piece(" " * width)


def _breaks(text: str, room: int) -> Iterator[tuple[int, int]]:
    """Where each line starts and stops. A word that is longer than a line is cut."""
    measure = len if text.isascii() else cell_len
    start = stop = used = 0
    for word in _WORD.finditer(text):
        at, size = word.start(), measure(word[0])
        if used and used + at - stop + size <= room:
            used, stop = used + at - stop + size, word.end()
            continue
        if used:
            yield start, stop
        if size > room:
            *cuts, last = chop_cells(word[0], room)
            for cut in cuts:
                yield at, at + len(cut)
                at += len(cut)
            size = measure(last)
        start, stop, used = at, word.end(), size
    yield start, stop


def _emphasized(piece: Piece) -> Line:
    text, ink, action = piece
    if not isinstance(text, Styled):
        return [piece]
    return [Piece(words, stressed(ink, style), action) for words, style in runs(text)]


def unbroken(line: Line) -> Line:
    """With an author's emphasis, for what is not wrapped and has no room for their breaks."""
    return [part for one in line for part in _emphasized(one._replace(text=one_line(one.text)))]


def _rows(pieces: Iterable[Piece]) -> list[Line]:
    """Parted at an author's breaks. A newline in any other words is a space."""
    rows: list[Line] = [[]]
    for piece in pieces:
        first, *others = (
            parted(piece.text, "\n") if isinstance(piece.text, Styled) else [piece.text]
        )
        rows[-1].append(piece._replace(text=first))
        rows += [[piece._replace(text=words)] for words in others]
    return rows


def wrap(
    pieces: Sequence[Piece], width: int, first: Sequence[Piece] = (), rest: Line | None = None
) -> list[Line]:
    """`first` begins the first line. `rest` begins the others, or else blanks as wide."""
    rest = [gap(width_of(first))] if rest is None else rest
    if not any(isinstance(piece.text, Styled) for piece in pieces):
        return _filled(pieces, width, first, rest)
    inset = gap(_VERSE_INDENT if width >= _ROOMY else 0)
    lines: list[Line] = []
    for row in _rows(pieces):
        margin = rest if lines else first
        words = [part for piece in row for part in _emphasized(piece)]
        if any(is_verse(piece.text) for piece in row):
            lines += _verse(words, width, [*margin, inset], [*rest, inset])
        else:
            lines += _filled(words, width, margin, rest)
    return lines


def _verse(row: Line, width: int, first: Line, rest: Line) -> list[Line]:
    text = text_of(row)
    indent = gap(min(len(text) - len(text.lstrip(" ")), (width - width_of(first)) // 3))
    first, rest = [*first, indent], [*rest, indent, gap(_TURNOVER)]
    if width_of(first) + cell_len(text.lstrip(" ")) > width:
        width -= _TURNOVER
    return _filled(row, width, first, rest)


def _filled(pieces: Sequence[Piece], width: int, first: Sequence[Piece], rest: Line) -> list[Line]:
    indent = width_of(first)
    text = text_of(pieces).replace("\n", " ").replace("\t", " ")
    edges = [0, *accumulate(len(piece.text) for piece in pieces)]
    lines: list[Line] = []
    for start, stop in _breaks(text, max(2, width - indent)):
        line = list(rest if lines else first)
        for piece, left, right in zip(pieces, edges, edges[1:], strict=False):
            if words := text[max(start, left) : min(stop, right)]:
                line.append(Piece(words, piece.ink, piece.action))
        lines.append(line)
    return lines


def indented(pieces: Sequence[Piece], width: int, indent: int) -> list[Line]:
    """A paragraph whose first line begins further in than the rest."""
    return wrap([Piece("\xa0" * indent), *pieces], width)


def joined(parts: Iterable[Line], between: Piece = DOT) -> Line:
    return [piece for part in parts for piece in (between, *part)][1:]


def flow(parts: Iterable[Line], width: int, between: Piece = DOT) -> list[Line]:
    """Like `wrap`, but keeps each part on one line if it can."""
    lines: list[Line] = []
    for part in parts:
        if lines and width_of([*lines[-1], between, *part]) <= width:
            lines[-1] += [between, *part]
        else:
            lines += wrap(part, width) if width_of(part) > width else [list(part)]
    return lines


def clipped(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept: Line = []
    for piece in line:
        room = width - 1 - width_of(kept)
        if cell_len(piece.text) > room:
            cut = set_cell_size(piece.text, max(0, room)).rstrip()
            return [*kept, piece._replace(text=cut + "…")]
        kept.append(piece)
    return kept


def padded(line: Line, width: int) -> Line:
    return [*line, gap(width - width_of(line))]


def centered(line: Line, width: int, fill: str = " ", ink: Ink = RULE) -> Line:
    line = clipped(line, width)
    spare = width - width_of(line)
    return [Piece(fill * (spare // 2), ink), *line, Piece(fill * (spare - spare // 2), ink)]


def spread(left: Line, right: Line, width: int, fill: str = " ") -> Line:
    """One at each end. It is the left that is cut short."""
    left = clipped(left, width - width_of(right) - 1 if right else width)
    return [*left, Piece(fill * (width - width_of(left) - width_of(right)), RULE), *right]


def rule(width: int, stroke: str = "─", ink: Ink = RULE) -> Line:
    return [Piece(stroke * width, ink)]


def crosshead(words: str, width: int, stroke: str = "─", ink: Ink = BOLD) -> Line:
    """A heading let into a rule."""
    return centered([Piece(f" {words} ", ink)], width, stroke)


def on_ground(line: Line, ground: str) -> Line:
    return [
        Piece(text, ink._replace(ground=ground) if ink.ground == "paper" else ink, action)
        for text, ink, action in line
    ]


def side_by_side(columns: Sequence[list[Line]], widths: Sequence[int], gutter: Piece) -> list[Line]:
    return [
        joined([padded(line or [], width) for line, width in zip(row, widths, strict=True)], gutter)
        for row in zip_longest(*columns)
    ]
