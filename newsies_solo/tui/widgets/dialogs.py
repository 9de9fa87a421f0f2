"""Boxes that ask one thing, over whatever screen is showing."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.widgets import Input

from newsies_solo.errors import NewsiesError
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Line, Piece, centered, gap, padded, wrap
from newsies_solo.tui.widgets.base_screen import MenuSheet, keys
from newsies_solo.tui.widgets.menu import MenuItem, plain_item
from newsies_solo.tui.widgets.panel import Hint, Panel, hint_line, place
from newsies_solo.tui.widgets.text_field import LONGEST_LINE, TextField

_WIDEST = 72
_SIDE = 3


def _box(title: str, body: list[Line], hints: Sequence[Hint], inner: int) -> list[Line]:
    def edge(left: str, words: Line, right: str) -> Line:
        middle = centered([gap(1), *words, gap(1)], inner + 4, "═", theme.FADED)
        return [Piece(left, theme.FADED), *middle, Piece(right, theme.FADED)]

    sides = [
        [Piece("║  ", theme.FADED), *padded(line, inner), Piece("  ║", theme.FADED)]
        for line in body
    ]
    top = edge("╔", [Piece(title.upper(), theme.ACCENT)], "╗")
    return [top, *sides, edge("╚", hint_line(hints, inner), "╝")]


class Dialog(MenuSheet):
    """Some words and a menu. It closes before `then` hears which item was picked."""

    BINDINGS = keys({"escape,q": "dismiss"})
    hints: Sequence[Hint] = (Hint("Enter", "Choose", "take"), Hint("Esc", "Back", "dismiss"))

    def __init__(
        self,
        heading: str,
        words: str = "",
        items: Sequence[MenuItem] = (),
        then: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__()
        self.heading, self.words, self._then = heading, words, then
        self._frame = Panel()
        self.menu.offer(items)

    def compose(self) -> ComposeResult:
        yield self._frame
        yield self.menu

    def rows_wanted(self, width: int) -> int:
        return self.menu.height_at(width)

    def fill(self, x: int, y: int, width: int, rows: int) -> None:
        self.menu.frame(x, y, width, rows)

    def make_up(self, width: int, height: int) -> None:
        inner = min(_WIDEST, width - 4) - 2 * _SIDE
        words = [line for part in self.words.splitlines() for line in wrap([Piece(part)], inner)]
        above: list[Line] = [[], *words[: height - 9], []] if words else [[]]
        rows = min(self.rows_wanted(inner), height - len(above) - 3)
        lines = _box(self.heading, above + [[]] * (rows + 1), self.hints, inner)
        x, y = (width - inner) // 2 - _SIDE, (height - len(lines)) // 2
        self._frame.show(lines, x, y, inner + 2 * _SIDE)
        self.fill(x + _SIDE, y + 1 + len(above), inner, rows)

    def picked(self, item: MenuItem) -> None:
        if not item.closed:
            self.dismiss()
            if self._then:
                self._then(item.id)


def message(heading: str, words: str) -> Dialog:
    return Dialog(heading, words, [plain_item("ok", "Very well")])


def confirm(heading: str, words: str, no: str, yes: str, then: Callable[[], object]) -> Dialog:
    """Enter by itself is always the safe answer."""
    items = [plain_item("no", no), plain_item("yes", yes)]
    return Dialog(heading, words, items, lambda answer: answer == "yes" and then())


class Naming(Dialog):
    """Asks for a line until `use` takes one without raising NewsiesError."""

    hints = (Hint("Enter", "Keep it"), Hint("Esc", "Back", "dismiss"))

    def __init__(
        self,
        heading: str,
        words: str,
        use: Callable[[str], object],
        name: str = "",
        *,
        most: int = LONGEST_LINE,
    ):
        super().__init__(heading, words)
        self._question, self._use, self._field = words, use, TextField(name, most)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._field

    def on_mount(self) -> None:
        self.set_focus(self._field)

    def rows_wanted(self, width: int) -> int:
        return 1

    def fill(self, x: int, y: int, width: int, rows: int) -> None:
        self.menu.display = False
        place(self._field, x, y, width, 1)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not self.is_active:
            return
        try:
            self._use(event.value)
        except NewsiesError as error:
            self.words = f"{self._question}\n\n{error}"
            self.redo()
        else:
            self.dismiss()
