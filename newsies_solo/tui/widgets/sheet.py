"""What all screens share."""

from typing import TYPE_CHECKING, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.screen import Screen

from newsies_solo.tui.widgets.menu import DIGITS, Item, Menu
from newsies_solo.tui.widgets.reader import Reader

if TYPE_CHECKING:
    from newsies_solo.tui.app import NewsiesApp

SMALLEST = Size(60, 20)
MEASURE = 76
"""The longest line that is comfortable to read."""


def too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class Sheet(Screen[None]):
    """A screen that places its own widgets, in `make_up`."""

    AUTO_FOCUS = ""

    @property
    def newsies(self) -> "NewsiesApp":
        return cast("NewsiesApp", self.app)

    def make_up(self, width: int, height: int) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        if not too_small(self.app.size):
            self.make_up(*self.app.size)

    def on_mount(self) -> None:
        self.redo()

    def on_resize(self) -> None:
        self.redo()


class MenuSheet(Sheet):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-8)"),
        Binding("pagedown", "move(8)"),
        Binding("home", "move(-9999)"),
        Binding("end", "move(9999)"),
        Binding("enter", "take"),
        *(Binding(digit, f"take('{digit}')") for digit in DIGITS),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu()

    def picked(self, item: Item) -> None:
        raise NotImplementedError

    def action_move(self, steps: int) -> None:
        self.menu.move(steps)

    def action_take(self, digit: str = "") -> None:
        if item := self.menu.numbered(digit) if digit else self.menu.current:
            self.picked(item)

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if self.is_active and event.offer == self.menu.offers:
            self.picked(event.item)


class ReadingSheet(Sheet):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "roll(-1)"),
        Binding("down", "roll(1)"),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown,space", "turn(1)"),
        Binding("home", "turn(-999999)"),
        Binding("end", "turn(999999)"),
        Binding("escape,q", "dismiss"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.reader = Reader()

    def action_roll(self, lines: int) -> None:
        self.reader.go_to(self.reader.top + lines)
        self.redo()

    def action_turn(self, pages: int) -> None:
        before = self.reader.top
        self.action_roll(pages * (self.reader.rows - 1))
        self.reader.glide_from(before)

    def on_reader_wheeled(self, event: Reader.Wheeled) -> None:
        self.action_roll(event.lines)
