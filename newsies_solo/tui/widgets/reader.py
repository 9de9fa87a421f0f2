"""A column of text that scrolls, and keeps its place when its width changes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from textual import events
from textual.message import Message
from textual.timer import Timer

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Block, Line, Piece, padded
from newsies_solo.tui.widgets.panel import Panel, place

MARGIN = 2
"""Cells beside the text, for the mark that shows how far down it is."""
WHEEL_LINES = 3
_GLIDE_FRAME = 1 / 50
_THUMB = " ▐"


class Reader(Panel):
    class Wheeled(Message):
        def __init__(self, lines: int) -> None:
            super().__init__()
            self.lines = lines

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id)
        self.top = 0
        self.rows = 0
        self.measure = 0
        self.faded_blocks = 0
        """So many blocks, from the first, are old news."""
        self.faded_lines = 0
        """And so many lines were on the page before this one."""
        self._blocks: list[Block] = []
        self._starts: list[int] = []
        self._lag = 0
        self._glide: Timer | None = None

    @property
    def block_count(self) -> int:
        return len(self._blocks)

    @property
    def last_top(self) -> int:
        return max(0, len(self.lines) - self.rows)

    def load(self, blocks: Iterable[Block]) -> None:
        self._blocks, self._starts, self.lines = [], [], []
        self.top = self._lag = self.faded_blocks = self.faded_lines = 0
        self.extend(blocks)

    def extend(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self._blocks.append(block)
            self._starts.append(len(self.lines))
            self.lines += block(self.measure) if self.measure else []
        self.refresh()

    def keep_last(self, count: int) -> None:
        dropped = max(0, len(self._blocks) - count)
        if dropped:
            cut = self._starts[dropped]
            self._starts = [start - cut for start in self._starts[dropped:]]
            del self._blocks[:dropped], self.lines[:cut]
            self.top = max(0, self.top - cut)
            self.faded_blocks = max(0, self.faded_blocks - dropped)

    def keep_first(self, count: int) -> None:
        if count < len(self._blocks):
            del self.lines[self._starts[count] :], self._blocks[count:], self._starts[count:]

    def start_of(self, block: int) -> int:
        """Its first line that is not blank."""
        if block >= len(self._starts):
            return len(self.lines)
        start = self._starts[block]
        return start + 1 if self.lines[start : start + 1] == [[]] else start

    @property
    def top_block(self) -> int:
        """The one that the first row belongs to."""
        return max(0, bisect_right(self._starts, self.top) - 1)

    @property
    def blocks_below(self) -> int:
        """How many have a line below the last row."""
        bottom = self.top + self.rows
        if bottom >= len(self.lines):
            return 0
        return len(self._starts) - bisect_right(self._starts, bottom) + 1

    def _extent(self, block: int) -> int:
        return [*self._starts, len(self.lines)][block + 1] - self._starts[block]

    def set_measure(self, measure: int) -> None:
        if measure != self.measure:
            self.measure = measure
            self.set_again(self._blocks)

    def set_again(self, blocks: Sequence[Block]) -> None:
        """The same blocks, though they may look different. The place in them is kept."""
        block = self.top_block if self.lines else None
        into = extent = 0
        if block is not None:
            into, extent = max(0, self.top - self.start_of(block)), self._extent(block)
        faded = self.faded_blocks
        self.load(blocks)
        self.faded_blocks = faded
        if block is not None:
            self.top = self.start_of(block) + into * self._extent(block) // max(1, extent)

    def frame(self, x: int, y: int, measure: int, rows: int) -> None:
        self.set_measure(measure)
        self.rows = rows
        place(self, x, y, measure + MARGIN, rows)
        self.refresh()

    def go_to(self, top: int) -> None:
        self.top = max(0, min(top, self.last_top))
        self.refresh()

    def glide_from(self, old_top: int) -> None:
        """Rolls the last few lines into place, so that the eye can follow."""
        if self.app.animation_level == "none":
            return
        self._lag = max(-self.rows, min(self.rows, self.top - old_top)) // 2
        if self._lag and self._glide is None:
            self._glide = self.set_interval(_GLIDE_FRAME, self._catch_up)

    def _catch_up(self) -> None:
        self._lag = int(self._lag / 2)
        if not self._lag and self._glide:
            self._glide.stop()
            self._glide = None
        self.refresh()

    def line_at(self, y: int) -> Line:
        number = self.top - self._lag + y
        line = super().line_at(number)
        if number < max(self.faded_lines, self.start_of(self.faded_blocks)):
            line = [
                piece if piece.ink.color in ("rule", "tile") else _faded(piece) for piece in line
            ]
        total = len(self.lines)
        if total <= self.rows:
            return line
        length = max(1, self.rows * self.rows // total)
        first = round((self.rows - length) * min(1, self.top / self.last_top))
        thumb = _THUMB if first <= y < first + length else ""
        return [*padded(line, self.measure), Piece(thumb, theme.DIE_EDGE)]

    def words_at(self, y: int) -> str:
        return super().words_at(y).removesuffix(_THUMB).rstrip()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.post_message(self.Wheeled(WHEEL_LINES))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.post_message(self.Wheeled(-WHEEL_LINES))


def _faded(piece: Piece) -> Piece:
    return Piece(piece.text, piece.ink._replace(color="faded"))
