"""Stands in front of everything while the terminal is too small to play in."""

from textual.app import ComposeResult

from newsies_solo.tui.press import inks
from newsies_solo.tui.press.lines import Piece, centered, wrap
from newsies_solo.tui.widgets.panel import Panel
from newsies_solo.tui.widgets.sheet import SMALLEST, Sheet, keys


class TooSmall(Sheet):
    BINDINGS = keys({"q": "app.quit"})

    def compose(self) -> ComposeResult:
        yield Panel()

    def redo(self) -> None:
        self.make_up(*self.app.size)

    def make_up(self, width: int, height: int) -> None:
        needs = f"It is {width}×{height}, and the paper needs {SMALLEST.width}×{SMALLEST.height}."
        lines = wrap([Piece("This terminal is too small.", inks.ACCENT)], width)
        lines += wrap([Piece(f"{needs} Enlarge it, or press q to quit.")], width)
        top = max(0, (height - len(lines)) // 2)
        self.query_one(Panel).show([centered(line, width) for line in lines], 0, top, width)
