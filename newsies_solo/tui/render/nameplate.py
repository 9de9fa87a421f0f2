"""The parts of the masthead that are the same in every game."""

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import display, spaced
from newsies_solo.tui.render.lines import Line, Piece, centered, gap, padded, rule, width_of, wrap
from newsies_solo.wording.paper import PAPER

_BIG_LETTERS_FROM = 38
"""The height of terminal that has rows to spare for big letters."""
_NARROWEST_EAR = 12


def _ear(words: str, width: int, rows: int) -> list[Line]:
    lines = wrap([Piece(words, theme.ASIDE)], width)[:rows] if width >= _NARROWEST_EAR else []
    lines = [[]] * ((rows - len(lines)) // 2) + lines + [[]] * rows
    return [centered(line, width) for line in lines[:rows]]


def nameplate(width: int, height: int, ears: tuple[str, str], dateline: Line) -> list[Line]:
    """The paper's name, with an ear on either side and the dateline under it."""
    if height >= _BIG_LETTERS_FROM:
        plate = [[Piece(row)] for row in display(PAPER)]
    else:
        plate = [[Piece(spaced(PAPER), theme.BOLD)]]
    ear = (width - width_of(plate[0])) // 2 - 3
    lefts, rights = (_ear(words, ear, len(plate)) for words in ears)
    rows = [
        padded([*left, gap(3), *middle, gap(3), *right], width)
        for left, middle, right in zip(lefts, plate, rights, strict=True)
    ]
    return [[], *rows, rule(width), dateline, rule(width, "═")]


def band(dateline: Line, margin: int) -> Line:
    """All the masthead that a small terminal has room for."""
    return [Piece(piece.text, theme.REVERSED) for piece in (gap(margin), *dateline, gap(margin))]
