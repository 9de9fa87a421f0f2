"""A widget that shows lines which have already been set."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.filter import ANSIToTruecolor
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.selection import Selection
from textual.strip import Strip
from textual.widget import Widget

from newsies_solo.safe_text import defused
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    centered,
    gap,
    joined,
    on_ground,
    text_of,
    width_of,
)


def place(widget: Widget, x: int, y: int, width: int, height: int) -> None:
    """Screens work out their own geometry, since it depends on how the words wrap."""
    if widget.display != (height > 0):
        widget.display = height > 0
    if height > 0:
        styles = widget.styles
        styles.offset = (x, y)
        styles.width, styles.height = width, height


@lru_cache(maxsize=512)
def _printed(line: tuple[Piece, ...], width: int, theme_name: str) -> Strip:
    segments = [
        Segment(text if text.isprintable() else _harmless(text), theme.style_of(ink, theme_name))
        for text, ink, _ in line
    ]
    return Strip(segments).adjust_cell_length(width, theme.style_of(theme.TEXT, theme_name))


def _harmless(text: str) -> str:
    return re.sub("[\n\t\xa0]", " ", defused(text))


class Panel(Widget):
    # Textual never scrolls a panel, so a change of size need not cost a second layout and frame.
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []

    def show(self, lines: list[Line], x: int, y: int, width: int, height: int | None = None) -> int:
        """Returns the row below it."""
        height = len(lines) if height is None else height
        place(self, x, y, width, height)
        if lines != self.lines:
            self.lines = lines
            self.refresh()
        return y + height

    def line_at(self, y: int) -> Line:
        return self.lines[y] if 0 <= y < len(self.lines) else []

    def words_at(self, y: int) -> str:
        """What can be selected and copied of a row."""
        return _harmless(text_of(self.line_at(y))).rstrip()

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        spans = ((y, self._selected_span(selection, y)) for y in range(self.size.height))
        return "\n".join(self.words_at(y)[span] for y, span in spans if span), "\n"

    def text_select_all(self) -> None:
        """A double click on a choice is only a clumsy single one."""

    @staticmethod
    def _selected_span(selection: Selection | None, y: int) -> slice | None:
        span = selection.get_span(y) if selection else None
        return span and slice(span[0], None if span[1] < 0 else span[1])

    def _strips_at(self, rows: Iterable[int]) -> list[Strip]:
        width, theme_name = self.size.width, self.app.theme
        return [_printed(tuple(self.line_at(y)), width, theme_name) for y in rows]

    def _with_selection(self, strip: Strip, y: int) -> Strip:
        if (span := self._selected_span(self.text_selection, y)) is None:
            return strip
        words = self.words_at(y)
        start = cell_len(words[: span.start])
        stop = start + cell_len(words[span])
        marked = strip.crop(start, stop).apply_style(Style(reverse=True))
        return Strip.join([strip.crop(0, start), marked, strip.crop(stop)])

    def render_line(self, y: int) -> Strip:
        """Textual asks this only to learn which character the mouse is on."""
        return self._strips_at([y])[0].apply_offsets(0, y)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A panel has no border or padding, so Textual's work on those is skipped."""
        rows = crop.line_range
        strips = list(map(self._with_selection, self._strips_at(rows), rows))
        for line_filter in self.get_line_filters():
            if not isinstance(line_filter, ANSIToTruecolor):
                paper = self.background_colors[1]
                strips = [strip.apply_filter(line_filter, paper) for strip in strips]
        return [strip.crop(crop.x, crop.right) for strip in strips]

    async def on_click(self, event: events.Click) -> None:
        # Textual counts the end of a drag as a click.
        if not self.screen.get_selected_text():
            await self.clicked(event)

    async def clicked(self, event: events.Click) -> None:
        x = event.x
        for piece in self.line_at(event.y):
            x -= cell_len(piece.text)
            if x < 0:
                if piece.action:
                    await self.screen.run_action(piece.action)
                return


class Hint(NamedTuple):
    key: str
    words: str
    action: str = ""


def hint_line(hints: Iterable[Hint], width: int) -> Line:
    """Leaves out the last but one until the rest fit."""
    parts = [
        [Piece(key, theme.ACCENT, action), Piece(f" {words}", theme.FADED, action)]
        for key, words, action in hints
    ]
    while len(parts) > 1 and width_of(joined(parts, gap(2))) > width:
        del parts[-2]
    roomy = joined(parts, gap(4))
    return roomy if width_of(roomy) <= width else joined(parts, gap(2))


def key_bar(hints: Iterable[Hint], width: int) -> list[Line]:
    return [on_ground(centered(hint_line(hints, width), width), "wash")]
