"""Stands in front of everything while the terminal is too small to play in."""

from textual.app import ComposeResult

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.layout import SMALLEST_HEIGHT, SMALLEST_WIDTH
from newsies_solo.tui.render.lines import Piece, centered, wrap
from newsies_solo.tui.widgets.base_screen import BaseScreen, keys
from newsies_solo.tui.widgets.panel import Panel


class TooSmall(BaseScreen):
    BINDINGS = keys({"q": "app.quit"})

    def compose(self) -> ComposeResult:
        yield Panel()

    def redo(self) -> None:
        self.make_up(*self.app.size)

    def make_up(self, width: int, height: int) -> None:
        needs = f"It is {width}×{height}, and the paper needs {SMALLEST_WIDTH}×{SMALLEST_HEIGHT}."
        lines = wrap([Piece("This terminal is too small.", theme.ACCENT)], width)
        lines += wrap([Piece(f"{needs} Enlarge it, or press q to quit.")], width)
        top = max(0, (height - len(lines)) // 2)
        self.query_one(Panel).show([centered(line, width) for line in lines], 0, top, width)
