"""The story and the choices under it, which share one column.

New text is shown from its start. If it and the choices do not both fit, the choices give way
until it has been read.
"""

from collections.abc import Sequence

from textual.geometry import Region
from textual.widget import Widget

from newsies_solo.tui.render import story, theme
from newsies_solo.tui.render.lines import Line, Piece, spread, wrap
from newsies_solo.tui.widgets.menu import Menu
from newsies_solo.tui.widgets.panel import Panel, place
from newsies_solo.tui.widgets.reader import Reader
from newsies_solo.tui.widgets.text_field import TextField
from newsies_solo.wording.entries import Entry, Kind

KEPT_ENTRIES = 200
"""Anything older is read in the story so far."""
_LEAST_STORY = 4
_LEAST_MENU = 5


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
        self._unread = False
        self._following = True
        self._choosing = False
        self._entries: list[Entry] = []
        self.dice_are_open = False
        self._fresh: int | None = None
        self._end = 0

    @property
    def widgets(self) -> list[Widget]:
        return [self.reader, self.desk, self.menu, self.field]

    def clear(self) -> None:
        self.reader.load([])
        self._entries, self._unread = [], False

    def add(self, entries: Sequence[Entry], *, news: bool = True) -> None:
        """`news` is read from its start, and fades whatever came before it."""
        if not entries:
            return
        reader = self.reader
        if news and not self.folded:
            reader.keep_last(KEPT_ENTRIES)
            del self._entries[:-KEPT_ENTRIES]
            self._fresh, self._unread = reader.block_count, True
            # A question asked on the way to a roll should not dim the passage that it is about.
            if any(one.kind in (Kind.STORY, Kind.ACTION, Kind.TURN) for one in entries):
                reader.faded_blocks = reader.block_count
        self._following, self._choosing, reader.faded_lines = True, False, 0
        shown = (one.kind for one in reversed(self._entries) if one.kind not in self._hidden)
        reader.extend(story.blocks(entries, next(shown, None), self._hidden))
        self._entries += entries

    @property
    def _hidden(self) -> tuple[Kind, ...]:
        return () if self.dice_are_open else (Kind.FOLDED_DICE, Kind.FOLDED_LEDGER)

    @property
    def has_dice(self) -> bool:
        """Whether the latest passage has any to open or to fold."""
        return any(one.kind.is_folded for one in self._entries[self.reader.faded_blocks :])

    def show_dice(self, *, opened: bool) -> None:
        if opened == self.dice_are_open:
            return
        reader, self.dice_are_open = self.reader, opened
        reader.set_again(story.blocks(self._entries, hidden=self._hidden))
        if self._following and opened:
            # They are to be read, so they push old news off the page, and then the choices.
            reader.top = max(reader.top, reader.start_of(reader.faded_blocks))
            self._unread, self._choosing = True, False

    def roll(self, lines: int) -> None:
        self.reader.top = max(0, min(self._end, self.reader.top + lines))
        self._following, self._choosing = self.reader.top == self._end, False

    def turn(self, pages: int) -> None:
        """The last line of one page is the first of the next."""
        self.roll(pages * max(1, self.reader.rows - 1))

    def read_on(self) -> None:
        """Through the text, and then through any choices that are out of sight."""
        reader = self.reader
        if (bottom := reader.top + reader.rows) < len(reader.lines):
            # The last page overlaps this one, so the eye needs to be shown where to go on.
            reader.faded_lines = bottom - 1 if self._unread else 0
            self.turn(1)
        elif self._choosing:
            self.menu.turn()
        else:
            self.open_choices()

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

    def make_up(self, space: Region, fight: list[Line]) -> None:
        reader, (x, y, width, room) = self.reader, space
        reader.set_measure(width)
        total = len(reader.lines)
        desk = [*fight, *_question(self.question, width)]
        if self.complaint:
            desk += wrap([Piece(self.complaint, theme.BAD)], width, [Piece("  ×  ", theme.BAD)])[:3]
        wanted = 1 if self.typing else self.menu.height_at(width)
        spacer = int(total > 0)
        free = room - len(desk) - spacer
        # One choice by itself reads as no choice, so two are shown wherever there is room.
        two = min(self.menu.rows_for_two + 1, free - _LEAST_STORY)
        least = max(_LEAST_MENU, self.menu.tallest + 1, min(two, wanted))
        # A long menu scrolls rather than hide the passage that it is about.
        latest = total - reader.start_of(reader.faded_blocks)
        choices = min(wanted, max(free - max(_LEAST_STORY, min(latest, room // 4)), least))
        if self._choosing or not total:
            spacer = int(spacer and wanted < free - 1)
            free = room - len(desk) - spacer
            choices = min(wanted, max(least, free - bool(total)))
        rows = max(1, free - choices) if total else 0
        self._end = max(0, total - rows)

        if self._fresh is not None:
            reader.top, self._fresh = reader.start_of(self._fresh), None
        self._unread &= reader.top < self._end
        if not self._unread and self._following:
            reader.top = self._end
        reader.top = min(reader.top, self._end)

        left = total - reader.top
        self.folded = self._unread and free - left < least
        if self.folded:
            self.fold(space)
            return
        if self._unread:
            rows, choices = left, free - left
        rows = min(rows, total)
        reader.frame(x, y, width, rows)
        # Whatever else has to go in a tiny terminal, the question and some choices stay.
        desk = desk[-max(1, room - rows - spacer - choices) :]
        y = self.desk.show(desk, x, y + rows + spacer, width)
        self.menu.frame(x, y, width, 0 if self.typing else choices)
        place(self.field, x + 3, y, self.field.widest or width - 3, choices if self.typing else 0)

    def fold(self, space: Region) -> None:
        """Gives the text all of the room."""
        reader, (x, y, width, room) = self.reader, space
        reader.frame(x, y, width, room - 1)
        sign = _continued("Read on" if reader.blocks_below else "Your choices", width)
        self.desk.show([sign], x, y + reader.rows, width)
        self.menu.frame(x, y, width, 0)
        place(self.field, x, y, width, 0)
