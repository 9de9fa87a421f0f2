"""Numbered choices, for keys and the mouse."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    flow,
    gap,
    joined,
    on_ground,
    padded,
    spread,
    unbroken,
    width_of,
    wrap,
)
from newsies_solo.tui.widgets.panel import Panel, place

DIGITS = "1234567890"
_INDENT = 5
_LEAST_LEADER = 3
_RIGHT_BUTTON = 3
_OPENS = Piece("→", theme.ACCENT)


class MenuItem(NamedTuple):
    id: str
    label: str
    details: Sequence[Line] = ()
    closed: bool = False
    taken: bool = False
    is_variant: bool = False
    """Of the item above, under which it is indented."""
    opens: bool = False
    """It has more to show, which a click on its arrow or a right click asks for."""


def plain_item(id: str, label: str, *notes: str) -> MenuItem:
    return MenuItem(id, label, [[Piece(note, theme.FADED)] for note in notes if note])


def _set_item(item: MenuItem, key: str, width: int) -> list[Line]:
    number = [gap(2), Piece(key, theme.FADED if item.closed else theme.ACCENT), gap(2)]
    if item.is_variant:
        number.append(gap(2))
    label = [Piece(item.label, theme.ASIDE if item.closed else theme.TEXT)]
    details = list(map(unbroken, item.details))
    if item.taken:
        details.append([Piece("✓ taken before", theme.ASIDE)])
    measure = width - 2
    *lines, last = wrap(label, measure, number)
    if details and width_of([*last, *joined(details)]) + _LEAST_LEADER <= measure:
        return [*lines, spread([*last, gap(1)], [gap(1), *joined(details)], measure, "·")]
    below = [[gap(_INDENT + 2), *line] for line in flow(details, width - _INDENT - 3)]
    return [*lines, last, *below]


class Menu(Panel):
    """Up to ten open items have a digit each. The cursor reaches them all."""

    class Picked(Message):
        def __init__(self, item: MenuItem, offer: int) -> None:
            super().__init__()
            self.item, self.offer = item, offer

    class Opened(Message):
        """The item under the cursor."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id)
        self.items: Sequence[MenuItem] = ()
        self.cursor = 0
        self.offers = 0
        """How many lists it has held. A click on an earlier one is stale."""
        self.turn_hint = ""
        """Says which key shows the items that are out of sight, if one does."""
        self._keys: dict[str, int] = {}
        self._owners: list[int] = []
        self._width = self._rows = self._top = 0

    @property
    def current(self) -> MenuItem | None:
        return self.items[self.cursor] if self.items else None

    def offer(
        self,
        items: Sequence[MenuItem],
        start: str | None = None,
        numbers: Sequence[int | None] | None = None,
    ) -> None:
        """Without `numbers`, one for each item, the open ones take the digits in order."""
        opened = [place for place, item in enumerate(items) if not item.closed]
        self.items, self._keys = items, dict(zip(DIGITS, opened, strict=False))
        if numbers is not None:
            self._keys = {str(n): at for at, n in enumerate(numbers) if n in range(len(DIGITS))}
        self.cursor = next((n for n in opened if items[n].id == start), opened[0] if opened else 0)
        self._width = self._top = 0
        self.offers += 1

    def numbered(self, digit: str) -> MenuItem | None:
        return self.items[self._keys[digit]] if digit in self._keys else None

    def height_at(self, width: int) -> int:
        if width != self._width:
            self._width, self.lines, self._owners = width, [], []
            keys = {number: digit for digit, number in self._keys.items()}
            for number, item in enumerate(self.items):
                lines = _set_item(item, keys.get(number, "×" if item.closed else "•"), width)
                self.lines += lines
                self._owners += [number] * len(lines)
        return len(self.lines)

    @property
    def tallest(self) -> int:
        """The most rows that an item takes, at the width last asked about."""
        return max(Counter(self._owners).values(), default=0)

    @property
    def scrolls(self) -> bool:
        """Whether some items are out of sight."""
        return len(self.lines) > self._rows

    @property
    def in_sight(self) -> set[int]:
        """The places of the items that are showing."""
        return {owner for y in range(self._rows) if (owner := self._owner_at(y)) is not None}

    def frame(self, x: int, y: int, width: int, rows: int) -> int:
        """Returns the row below it."""
        self._rows = max(0, min(rows, self.height_at(width)))
        place(self, x, y, width, self._rows)
        self._follow_cursor()
        return y + self._rows

    @property
    def _window(self) -> int:
        """Rows for items. If some are out of sight, a row is kept to say how many."""
        return self._rows - 1 if self.scrolls else self._rows

    def move(self, steps: int) -> None:
        """A single step goes round from one end to the other."""
        if self.items:
            goal = self.cursor + steps
            last = len(self.items) - 1
            self.cursor = goal % len(self.items) if abs(steps) == 1 else max(0, min(last, goal))
            self._follow_cursor()

    def turn(self) -> None:
        """To the next windowful, or from the last back to the first."""
        if self.scrolls:
            after = self._top + self._window
            self.cursor = self._owners[after] if after < len(self._owners) else 0
            self._top = self._owners.index(self.cursor)
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        if self.cursor in self._owners and self._window > 0:
            first = self._owners.index(self.cursor)
            end = first + self._owners.count(self.cursor)
            top = min(first, max(self._top, end - self._window), len(self.lines) - self._window)
            # An item is not shown without its first line.
            while 0 < top < first and self._owners[top - 1] == self._owners[top]:
                top += 1
            self._top = top
        self.refresh()

    def _owner_at(self, y: int) -> int | None:
        """An item is not begun unless it can be finished, lest its price or risk be missed."""
        if not (0 <= y < self._window and self._top + y < len(self._owners)):
            return None
        owner = self._owners[self._top + y]
        cut_off = owner in self._owners[self._top + self._window :]
        return None if cut_off and owner != self._owners[self._top] else owner

    def line_at(self, y: int) -> Line:
        owner = self._owner_at(y)
        if owner is None:
            under_the_last = y == 0 or self._owner_at(y - 1) is not None
            return self._out_of_sight() if self.scrolls and under_the_last else []
        line = self.lines[self._top + y]
        if owner != self.cursor:
            return line
        if self._owners.index(owner) == self._top + y:
            line = [Piece("▶ ", theme.ACCENT), *line[1:]]
            if self.items[owner].opens:
                line = [*padded(line, self._width - 1), _OPENS]
        return on_ground(padded(line, self._width), "wash")

    def _out_of_sight(self) -> Line:
        above = self._owners[self._top]
        below = len(set(self._owners[self._top + self._window :]))
        parts = [
            [Piece(f"{arrow} {count} more", theme.ACCENT, f"move({steps})")]
            for arrow, count, steps in (("↑", above, -5), ("↓", below, 5))
            if count
        ]
        return [gap(_INDENT), *joined(parts), gap(2), Piece(self.turn_hint, theme.FADED)]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (owner := self._owner_at(event.y)) not in (None, self.cursor):
            self.cursor = owner or 0
            self.refresh()

    async def clicked(self, event: events.Click) -> None:
        await super().clicked(event)
        # The second half of a double click would answer a question that nobody has read.
        if event.chain == 1 and (owner := self._owner_at(event.y)) is not None:
            self.cursor = owner
            self.refresh()
            item = self.items[owner]
            if event.button == _RIGHT_BUTTON or (item.opens and event.x >= self._width - 2):
                self.post_message(self.Opened())
            else:
                self.post_message(self.Picked(item, self.offers))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        if self.cursor < len(self.items) - 1:
            self.move(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        if self.cursor > 0:
            self.move(-1)
