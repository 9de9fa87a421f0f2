"""The story and the choices under it, which share one column.

New text is shown from its start. If it and the whole menu do not both fit, the menu gives way
until it has been read. Blank lines, the echo of the answer and the line that two pages share
are each given up if that saves turning a page.
"""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region
from textual.widget import Widget

from newsies_solo.tui.play.galley import Galley
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Line, Piece, spread, wrap
from newsies_solo.tui.render.story import Spacing
from newsies_solo.tui.widgets.menu import Menu
from newsies_solo.tui.widgets.panel import Panel, place
from newsies_solo.tui.widgets.reader import Reader
from newsies_solo.tui.widgets.text_field import TextField
from newsies_solo.wording.entries import Entry, Kind

_LEAST_STORY = 4
"""Rows that new text may keep above a menu that has to scroll anyway."""
_LEAST_MENU = 3


def _question(words: str, width: int) -> list[Line]:
    *lines, last = wrap([Piece(words, theme.BOLD)], width - 2, [Piece("── ", theme.RULE)])
    return [*lines, spread([*last, Piece(" ")], [], width, "─")]


def _continued(words: str, width: int) -> Line:
    sign = [Piece(" ", theme.RULE), Piece(f" ▼ {words} ", theme.STAMP, "read_on")]
    return spread([], [*sign, Piece(" Space", theme.ACCENT, "read_on")], width, "─")


class Column:
    def __init__(self, menu: Menu) -> None:
        self.reader, self.desk, self.menu, self.field = (
            Reader("story"),
            Panel("desk"),
            menu,
            TextField(),
        )
        menu.turn_hint = "Space shows them"
        self.question = ""
        self.complaint = ""
        self.typing = False
        self.folded = False
        """Whether the choices are out of sight, and so out of reach."""
        self.galley = Galley(self.reader)
        self._unread = False
        self._following = True
        self._choosing = False
        self._fresh: int | None = None
        """The entry at which the next page is to begin."""
        self._page_top = 0
        """The first line of the page that was last turned to."""
        self._page = 1
        """Rows of text on a page that has no menu."""
        self._above_the_menu = 0
        """And on one that has."""
        self._end = 0

    @property
    def widgets(self) -> list[Widget]:
        return [self.reader, self.desk, self.menu, self.field]

    def clear(self) -> None:
        self.galley.clear()
        self._fresh, self._unread = None, False

    def add(self, entries: Sequence[Entry], *, news: bool = True) -> None:
        """`news` is read from its start, and fades whatever came before it."""
        if not entries:
            return
        reader = self.reader
        if news and not self.folded:
            self.galley.drop_the_oldest()
            self._fresh, self._unread = reader.block_count, True
            # A question asked on the way to a roll should not dim the passage that it is about.
            if any(one.kind in (Kind.STORY, Kind.ACTION, Kind.TURN) for one in entries):
                reader.faded_blocks = reader.block_count
        self._following, self._choosing, reader.faded_lines = True, False, 0
        self.galley.add(entries)

    def show_dice(self, *, opened: bool) -> None:
        if opened == self.galley.dice_are_open:
            return
        self.galley.show_dice(opened=opened)
        if self._following and opened:
            # They are to be read, so they push old news off the page, and then the choices.
            reader = self.reader
            if self.galley.has_dice_from(reader.faded_blocks):
                reader.top = max(reader.top, reader.start_of(reader.faded_blocks))
            self._page_top, self._unread, self._choosing = reader.top, True, False

    def roll(self, lines: int) -> None:
        reader = self.reader
        top = max(0, min(self._end, reader.top + lines))
        if self._is_cramped and not self._unread:
            # Looking back puts the menu away, so it starts from a full page.
            full = max(0, len(reader.lines) - self._page)
            top = min(top, full) if lines < 0 else self._end if top > full else top
        reader.top = top
        self._following, self._choosing = top == self._end, False

    @property
    def _is_cramped(self) -> bool:
        """Whether the menu leaves too little room to look back through the story."""
        return self._end > 0 and self._above_the_menu < _LEAST_STORY

    def turn(self, pages: int) -> None:
        """The last line of one page is the first of the next."""
        rows = self._page if self.folded else self.reader.rows
        self.roll(pages * max(1, rows - 1))

    def read_on(self) -> None:
        """Through the text, and then through any choices that are out of sight."""
        reader = self.reader
        bottom = reader.top + reader.rows
        if bottom < len(reader.lines) and self._unread:
            # Pages overlap, so the eye needs to be shown where to go on.
            reader.faded_lines = bottom
            self._open_page(bottom - 1, bottom, bottom + (reader.lines[bottom] == []))
        elif bottom < len(reader.lines):
            self.turn(1)
        elif self.folded or not self._choosing:
            self.open_choices()
        else:
            self.menu.turn()

    def _open_page(self, *lines: int) -> None:
        """At the first of these lines, unless to begin at a later one saves turning a page."""
        self.reader.top = self._page_top = min(lines, key=self._turns_from)
        self._following = True

    @property
    def _last_page(self) -> int:
        """From this line on, the rest of the text fits above the menu."""
        return max(0, len(self.reader.lines) - self._above_the_menu)

    def _turns_from(self, line: int) -> int:
        return max(0, ceil((self._last_page - line) / self._page))

    def to_the_end(self) -> None:
        """Of the text; or, from among the choices or with some out of sight, to the last one."""
        text_is_read = not self.folded and self.reader.top >= self._end
        if text_is_read and not self.typing and (self._choosing or self.menu.scrolls):
            self.open_choices()
            self.menu.move(len(self.menu.items) + 1)
        else:
            self.roll(len(self.reader.lines))

    def open_choices(self) -> None:
        """The text has been read, so the choices may take as much of its room as they need."""
        self._unread, self._following, self._choosing = False, True, True

    def make_up(self, space: Region, fight: list[Line], spacing: Spacing) -> None:
        reader, (x, y, width, room) = self.reader, space
        self.galley.set_all(spacing)
        reader.set_measure(width)
        desk = [*fight, *_question(self.question, width)]
        if self.complaint:
            desk += wrap([Piece(self.complaint, theme.BAD)], width, [Piece("  ×  ", theme.BAD)])[:3]
        # Whatever else has to go in a tiny terminal, the question and some choices stay.
        desk = desk[-max(1, room - _LEAST_MENU) :]
        free = room - len(desk)
        wanted = 1 if self.typing else self.menu.height_at(width)
        rows = max(0, free - wanted)
        if wanted > free and not self._choosing:
            rows = max(0, min(_LEAST_STORY, free - _LEAST_MENU - self.menu.tallest))
        self._page, self._above_the_menu = room - 1, rows
        if self._fresh is not None:
            self._begin_the_news(self._fresh)
            self._fresh = None

        total = len(reader.lines)
        self._unread &= reader.top < self._last_page
        brimful = total >= rows and self._page_top == self._last_page
        spacer = int(total > 0 and rows > 0 and not brimful)
        rows = min(rows - spacer, total)
        self._end = total - rows
        if not self._unread and self._following:
            reader.top = self._end
        reader.top = min(reader.top, self._end)
        self.folded = self._unread or (self._is_cramped and not self._following)
        if self.folded:
            self.fold(space)
            return
        reader.frame(x, y, width, rows)
        y = self.desk.show(desk, x, y + rows + spacer, width)
        self.menu.frame(x, y, width, 0 if self.typing else free - rows - spacer)
        place(self.field, x + 3, y, self.field.widest or width - 3, int(self.typing))

    def _begin_the_news(self, first: int) -> None:
        if self.galley.spacing is Spacing.SOLID:
            fewest = min(map(self._turns_from, self._ways_to_begin(first)))
            self.galley.set_from(first, Spacing.LEADED)
            # With a row to spare, for the blank one over the question.
            if self._turns_from(self.reader.start_of(first) - 1) > fewest:
                self.galley.set_from(first, Spacing.SOLID)
        self._open_page(*self._ways_to_begin(first))

    def _ways_to_begin(self, first: int) -> tuple[int, int, int]:
        """At the blank line above an entry, at the entry, or after it if it is only an echo."""
        reader = self.reader
        start = reader.start_of(first)
        # The blank row over the question has the first claim on a row that is to spare.
        spare = self._turns_from(start - 2) == self._turns_from(start)
        blank_above = spare and start > 0 and reader.lines[start - 1] == []
        is_an_echo = self.galley.entries[first].kind is Kind.ANSWER
        return start - blank_above, start, reader.start_of(first + is_an_echo)

    def fold(self, space: Region) -> None:
        """Gives the text all of the room."""
        reader, (x, y, width, room) = self.reader, space
        reader.frame(x, y, width, self._rows_of_a_page(room - 1))
        sign = _continued("Read on" if reader.blocks_below else "Your choices", width)
        self.desk.show([sign], x, y + room - 1, width)
        self.menu.frame(x, y, width, 0)
        place(self.field, x, y, width, 0)

    def _rows_of_a_page(self, most: int) -> int:
        """A headline is not left at the foot of the page, away from its story."""
        reader = self.reader
        rows = min(most, len(reader.lines) - reader.top)
        for block, one in enumerate(self.galley.entries[:-1]):
            start, story = reader.start_of(block), reader.start_of(block + 1)
            if one.kind is Kind.HEADLINE and reader.top + 2 < start < reader.top + rows <= story:
                return start - reader.top
        return rows
