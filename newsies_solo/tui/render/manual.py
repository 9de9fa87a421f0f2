"""Sets the little Markdown that the rules use: paragraphs, lists, tables, bold and code."""

import re
from collections.abc import Sequence
from functools import partial

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import (
    Block,
    Line,
    Piece,
    gap,
    rule,
    side_by_side,
    spread,
    width_of,
    wrap,
)
from newsies_solo.tui.render.theme import Ink
from newsies_solo.wording.rulebook import Section

_MARKS = re.compile(r"(\*\*.+?\*\*|`.+?`)", re.DOTALL)
_ITEM = re.compile(r"^(\d+\.|-) ", re.MULTILINE)
_GUTTER = 2


def section_blocks(section: Section, sought: Sequence[str]) -> list[Block]:
    """The words that are `sought` are marked wherever they fall."""
    parts = section.markdown.split("\n\n")
    return [partial(_title, section.title), *(partial(_part, part, sought) for part in parts)]


def _title(title: str, width: int) -> list[Line]:
    return [spread([Piece(f"{title.upper()} ", theme.ACCENT)], [], width, "═")]


def _part(markdown: str, sought: Sequence[str], width: int) -> list[Line]:
    if markdown.startswith("|"):
        return [*_table(markdown, sought, width), []]
    if not _ITEM.match(markdown):
        return [*wrap(_inline(markdown, sought), width), []]
    _, *items = _ITEM.split(markdown)
    lines: list[Line] = []
    for mark, words in zip(items[::2], items[1::2], strict=True):
        lines += wrap(_inline(words, sought), width, [Piece(f"{mark} ", theme.FADED)])
    return [*lines, []]


def _inline(markdown: str, sought: Sequence[str], plain: Ink = theme.TEXT) -> Line:
    line: Line = []
    finder = re.compile(f"({'|'.join(map(re.escape, sought))})", re.IGNORECASE)
    for place, part in enumerate(_MARKS.split(markdown)):
        words, ink = (part.strip("*`"), theme.BOLD) if place % 2 else (part, plain)
        for found, bit in enumerate(finder.split(words) if sought else [words]):
            line.append(Piece(bit, theme.STAMP._replace(underline=True) if found % 2 else ink))
    return line


def _table(markdown: str, sought: Sequence[str], width: int) -> list[Line]:
    head, _, *body = (row.strip()[1:-1].split("|") for row in markdown.splitlines())
    rows = [[_inline(cell.strip(), sought, theme.BOLD) for cell in head]]
    rows += [[_inline(cell.strip(), sought) for cell in row] for row in body]
    widths = [max(2, *map(width_of, column)) for column in zip(*rows, strict=True)]
    gutters = _GUTTER * (len(widths) - 1)
    while sum(widths) + gutters > width and max(widths) > 2:
        widths[widths.index(max(widths))] -= 1
    heading, *others = (
        side_by_side(list(map(wrap, row, widths)), widths, gap(_GUTTER)) for row in rows
    )
    return [*heading, rule(sum(widths) + gutters), *(line for row in others for line in row)]
