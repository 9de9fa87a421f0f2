"""The parts of the masthead that are the same all through a story."""

from rich.cells import cell_len

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import can_display, display, spaced
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    centered,
    clipped,
    gap,
    padded,
    rule,
    width_of,
    wrap,
)

_BIG_LETTERS_FROM = 38
"""The height of terminal that has rows to spare for big letters."""
_NARROWEST_EAR = 12
_BESIDE_THE_NAME = 3


def _ear(words: str, width: int, rows: int) -> list[Line]:
    lines = wrap([Piece(words, theme.ASIDE)], width)[:rows] if width >= _NARROWEST_EAR else []
    lines = [[]] * ((rows - len(lines)) // 2) + lines + [[]] * rows
    return [centered(line, width) for line in lines[:rows]]


def _plate(name: str, width: int, height: int) -> list[Line]:
    if height >= _BIG_LETTERS_FROM and can_display(name) and len(display(name)[0]) <= width:
        return [[Piece(row)] for row in display(name)]
    letterspaced = cell_len(name) == len(name) and len(name) * 2 <= width
    return [clipped([Piece(spaced(name) if letterspaced else name.upper(), theme.BOLD)], width)]


def nameplate(
    masthead: str, motto: str, width: int, height: int, ears: tuple[str, str], dateline: Line
) -> list[Line]:
    """The paper's name, with an ear on either side, and the motto and the dateline under it."""
    plate = _plate(masthead, width - 2 * _BESIDE_THE_NAME, height)
    ear = (width - width_of(plate[0])) // 2 - _BESIDE_THE_NAME
    lefts, rights = (_ear(words, ear, len(plate)) for words in ears)
    rows = [
        padded([*left, gap(_BESIDE_THE_NAME), *middle, gap(_BESIDE_THE_NAME), *right], width)
        for left, middle, right in zip(lefts, plate, rights, strict=True)
    ]
    under = centered([Piece(f" {motto} ", theme.ASIDE)], width, "─") if motto else rule(width)
    return [[], *rows, under, dateline, rule(width, "═")]


def band(dateline: Line, margin: int) -> Line:
    """All the masthead that a small terminal has room for."""
    return [Piece(piece.text, theme.REVERSED) for piece in (gap(margin), *dateline, gap(margin))]
