"""The page of a run: how it is made up, and the keys that read it without changing the game."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size

from newsies_solo.gm.model.prompts import Topic
from newsies_solo.run.run import Run
from newsies_solo.run.so_far import SoFar, Telling
from newsies_solo.tui.play import fight
from newsies_solo.tui.play.choices import Choices
from newsies_solo.tui.play.column import Column
from newsies_solo.tui.play.commands import hints
from newsies_solo.tui.play.frame import PlayFrame
from newsies_solo.tui.render.layout import AIRY_FROM
from newsies_solo.tui.render.lines import Line
from newsies_solo.tui.render.story import Spacing
from newsies_solo.tui.widgets.base_screen import MenuSheet, keys
from newsies_solo.tui.widgets.reader import Reader
from newsies_solo.wording.entries import Entry


class PlayPage(MenuSheet):
    BINDINGS = keys(
        {"space,pagedown": "read_on", "pageup": "turn(-1)", "home": "turn(-9999)", "end": "end"}
    )

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run, self.frame, self.column = run, PlayFrame(), Column(self.menu)
        self.choices = Choices(run, self.menu)
        self._view = run.view()
        self._so_far, self._passage = SoFar(self._view), Telling(self._view)
        self.column.show_dice(opened=run.profile.settings.open_dice)

    def compose(self) -> ComposeResult:
        yield from self.frame.panels
        yield from self.column.widgets

    def make_up(self, width: int, height: int) -> None:
        self._make_up_as_read(Size(width, height))
        self._hold_back(Size(width, height))
        column = self.column
        named = hints(
            casebook=self._so_far.view.case is not None,
            details=not column.folded and any(item.opens for item in self.menu.items),
            dice=column.galley.has_dice_from(column.reader.top_block),
            in_submenu=self._in_submenu,
            spelling=column.typing and not (column.folded or column.field.digits_only),
        )
        self.frame.show_keys(named, self.run.trouble, Size(width, height))
        self.set_focus(column.field if column.typing and not column.folded else None)

    def _make_up_as_read(self, size: Size) -> None:
        prompt, trouble = self.run.prompt, self.run.trouble
        self._so_far = self._passage.so_far(self._view, 0)
        space = self.frame.make_up(self._so_far, trouble, size)
        lines: list[Line] = []
        if (scrap := self._view.fight) and prompt:
            your_move = prompt.topic in (Topic.FIGHT, Topic.APPROACH)
            lines = fight.panel(
                scrap, space.width, your_move=your_move, has_sidebar=self.frame.has_sidebar
            )
        spacing = Spacing.SOLID if size.height < AIRY_FROM else Spacing.OPEN
        self.column.make_up(space, lines, spacing)

    def _hold_back(self, size: Size) -> None:
        """It may take several tries, as a longer goal or pack leaves fewer rows to the story."""
        count = 0
        while count < (below := min(self._passage.unread, self.column.reader.blocks_below)):
            count = below
            self._so_far = self._passage.so_far(self._view, count)
            self.column.fold(self.frame.make_up(self._so_far, self.run.trouble, size))
        self._passage.unread = count

    @property
    def _in_submenu(self) -> bool:
        return not self.column.folded and (self.choices.is_opened or self.run.way_back is not None)

    def tell(self, entries: Sequence[Entry]) -> None:
        """Adds words that come between answers."""
        self.column.add(entries)
        self._passage.extend(entries)
        self.redo()

    def action_take(self, digit: str = "") -> None:
        if self.column.folded:
            self.action_read_on()
        else:
            super().action_take(digit)

    def action_move(self, steps: int) -> None:
        if self.column.folded or self.column.typing:
            self.column.roll(steps)
        else:
            self.column.open_choices()
            self.menu.move(steps)
        self.redo()

    def action_dice(self) -> None:
        self.show_dice(opened=not self.column.galley.dice_are_open)

    def show_dice(self, *, opened: bool) -> None:
        self.column.show_dice(opened=opened)
        self.redo()

    def action_read_on(self) -> None:
        self._scroll_by(self.column.read_on)

    def action_turn(self, pages: int) -> None:
        self._scroll_by(lambda: self.column.turn(pages))

    def action_end(self) -> None:
        self._scroll_by(self.column.to_the_end)

    def _scroll_by(self, move: Callable[[], None]) -> None:
        before = self.column.reader.top
        move()
        self.redo()
        self.column.reader.glide_from(before)

    def on_reader_wheeled(self, event: Reader.Wheeled) -> None:
        self.column.roll(event.lines)
        self.redo()
