"""Sets the rules, which are in Markdown, in the page's own inks."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, TableElement
from rich.segment import Segment
from rich.table import Table
from rich.theme import Theme

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Block, Line, Piece, spread, text_of
from newsies_solo.wording.rulebook import Section

_FOUND = theme.STAMP._replace(underline=True)
# Rich is asked only for bold and dim, which `_piece` turns into inks.
_STYLES = {
    "markdown.code": "bold",
    "markdown.table.header": "bold",
    "markdown.table.border": "dim",
    "markdown.item.bullet": "dim",
    "markdown.item.number": "dim",
}


class _TightTable(TableElement):
    """Rich's own has a margin all round, for which a small terminal has no room."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            assert isinstance(table, Table)
            table.box, table.show_edge = box.SIMPLE_HEAD, False
            for column in table.columns:
                column.overflow = "fold"
            yield table


class _Markdown(Markdown):
    elements = Markdown.elements | {"table_open": _TightTable}


def section_blocks(section: Section, sought: Sequence[str]) -> list[Block]:
    """The words that are `sought` are marked wherever they fall."""
    return [partial(_title, section.title), partial(_body, section.markdown, sought)]


def _title(title: str, width: int) -> list[Line]:
    return [spread([Piece(f"{title.upper()} ", theme.ACCENT)], [], width, "═")]


def _body(markdown: str, sought: Sequence[str], width: int) -> list[Line]:
    return [*(_marked(line, sought) for line in _set(markdown, width)), []]


# Every letter that is typed in the search shows all of the sections again.
@lru_cache(maxsize=64)
def _set(markdown: str, width: int) -> list[Line]:
    console = Console(width=width, theme=Theme(_STYLES), legacy_windows=False)
    rows = console.render_lines(_Markdown(markdown), pad=False)
    lines = [[_piece(segment) for segment in Segment.simplify(row)] for row in rows]
    return lines if text_of(lines[0]) else lines[1:]


def _piece(segment: Segment) -> Piece:
    text, style, _ = segment
    if style and style.dim:
        return Piece(text, theme.FADED)
    return Piece(text, theme.BOLD if style and style.bold else theme.TEXT)


def _marked(line: Line, sought: Sequence[str]) -> Line:
    if not sought:
        return line
    finder = re.compile(f"({'|'.join(map(re.escape, sought))})", re.IGNORECASE)
    return [
        Piece(words, _FOUND if found % 2 else piece.ink)
        for piece in line
        for found, words in enumerate(finder.split(piece.text))
    ]
