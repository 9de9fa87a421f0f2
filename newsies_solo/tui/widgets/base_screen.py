"""What all screens share."""

from typing import cast

from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.screen import Screen

from newsies_solo.tui.host import Host
from newsies_solo.tui.render.layout import SMALLEST_HEIGHT, SMALLEST_WIDTH
from newsies_solo.tui.widgets.menu import DIGITS, Menu, MenuItem
from newsies_solo.tui.widgets.reader import Reader

MEASURE = 76
"""The longest line that is comfortable to read."""


def keys(actions: dict[str, str]) -> list[BindingType]:
    """All have priority, since only then are keys that arrive together acted on in order."""
    return [Binding(_in_either_case(key), action, priority=True) for key, action in actions.items()]


def _in_either_case(names: str) -> str:
    capitals = [name.upper() for name in names.split(",") if len(name) == 1 and name.isalpha()]
    return ",".join([names, *capitals])


def too_small(size: Size) -> bool:
    return size.width < SMALLEST_WIDTH or size.height < SMALLEST_HEIGHT


class BaseScreen(Screen[None]):
    """A screen that places its own widgets, in `make_up`."""

    AUTO_FOCUS = ""

    @property
    def newsies(self) -> Host:
        return cast(Host, self.app)

    def make_up(self, width: int, height: int) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        if not too_small(self.app.size):
            self.make_up(*self.app.size)

    def on_mount(self) -> None:
        self.redo()

    def on_resize(self) -> None:
        self.redo()


class MenuSheet(BaseScreen):
    BINDINGS = keys(
        {
            "up": "move(-1)",
            "down": "move(1)",
            "pageup": "move(-8)",
            "pagedown": "move(8)",
            "home": "move(-9999)",
            "end": "move(9999)",
            "enter": "take",
        }
        | {digit: f"take('{digit}')" for digit in DIGITS}
    )

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu()

    def picked(self, item: MenuItem) -> None:
        raise NotImplementedError

    def action_move(self, steps: int) -> None:
        self.menu.move(steps)

    def action_take(self, digit: str = "") -> None:
        if item := self.menu.numbered(digit) if digit else self.menu.current:
            self.picked(item)

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if self.is_active and event.offer == self.menu.offers:
            self.picked(event.item)


class ReadingSheet(BaseScreen):
    BINDINGS = keys(
        {
            "up": "roll(-1)",
            "down": "roll(1)",
            "pageup": "turn(-1)",
            "pagedown,space": "turn(1)",
            "home": "turn(-999999)",
            "end": "turn(999999)",
            "escape,q": "dismiss",
        }
    )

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
