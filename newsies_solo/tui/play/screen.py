"""Puts a run's questions, and passes on the answers."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widgets import Input

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.run.passage import notice
from newsies_solo.run.run import Run
from newsies_solo.run.so_far import SoFar, Telling
from newsies_solo.run.tips import tip_on_keys
from newsies_solo.tui.play import fight
from newsies_solo.tui.play.choices import Choices
from newsies_solo.tui.play.column import Column
from newsies_solo.tui.play.commands import COMMANDS, hints
from newsies_solo.tui.play.esc_menu import EscMenu
from newsies_solo.tui.play.frame import PlayFrame
from newsies_solo.tui.render.layout import AIRY_FROM
from newsies_solo.tui.render.lines import Line
from newsies_solo.tui.screens.pages import Pages
from newsies_solo.tui.widgets.base_screen import MenuSheet, keys
from newsies_solo.tui.widgets.dialogs import Dialog, Naming, confirm, message
from newsies_solo.tui.widgets.menu import MenuItem, plain_item
from newsies_solo.tui.widgets.reader import Reader
from newsies_solo.wording.entries import Entry, Kind, entry

_EARLIER = 60
"""Entries to scroll back through after a resume or an undo."""
_NUMBER_BOX = 26


def _placeholder(prompt: Prompt) -> str:
    if prompt.dice:
        return "Type the faces, or press Enter to have them rolled"
    if prompt.numbers:
        return f"A number from {prompt.numbers[0]} to {prompt.numbers[-1]}"
    if prompt.default == "":
        return f"Up to {prompt.longest} characters, or Enter alone to go back"
    return prompt.default or ""


class PlayScreen(MenuSheet):
    BINDINGS = keys(
        {one.key: one.action for one in COMMANDS if one.key}
        | {
            "right,tab": "details",
            "left,shift+tab": "back",
            "escape": "escape",
            "space,pagedown": "read_on",
            "pageup": "turn(-1)",
            "home": "turn(-9999)",
            "end": "end",
        }
    )

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run, self.frame, self.column = run, PlayFrame(), Column(self.menu)
        self.choices = Choices(run, self.menu)
        self._asked_how: str | None = None
        """The option whose ways are showing, for the cursor to come back to."""
        self.column.show_dice(opened=run.profile.settings.open_dice)
        self._pose()
        self._so_far = SoFar(self._view)
        self._start_over(run.opening or [entry(Kind.HEADLINE, self._view.title)])
        if run.decisions == 0:
            self._passage = Telling(run.view_before_the_opening(), run.opening)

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
            dice=column.has_dice,
            in_submenu=self._in_submenu,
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
        self.column.make_up(space, lines, solid=size.height < AIRY_FROM)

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

    def _start_over(self, entries: list[Entry], *, news: bool = True) -> None:
        earlier, passage = self.run.latest(_EARLIER), self.run.passage
        self.column.clear()
        self.column.folded = False
        if passage and earlier[-len(passage) :] == passage:
            self.column.add(earlier[: -len(passage)], news=False)
        self.column.add(entries, news=news)
        self._passage = Telling(self._view)

    def _pose(self) -> None:
        column, prompt = self.column, self.run.prompt
        self._view = self.run.view()
        column.complaint = ""
        column.typing = prompt is not None and not prompt.options
        column.question = prompt.question if prompt else "The presses are rolling."
        if prompt and prompt.topic is Topic.APPROACH:
            self.choices.pose()
        else:
            self.choices.pose(self._asked_how)
            self._asked_how = None
        if prompt and column.typing:
            column.field.digits_only = bool(prompt.dice or prompt.numbers)
            column.field.placeholder = _placeholder(prompt)
            column.field.widest = _NUMBER_BOX if prompt.numbers else None

    def _attempt(self, act: Callable[[], object]) -> None:
        """Whatever the run refuses is said under the question, and play goes on."""
        before = self.column.reader.top
        try:
            act()
        except NewsiesError as error:
            self._complain(str(error))
        else:
            self._pose()
            self.redo()
            self.column.reader.glide_from(before)

    def _complain(self, words: str) -> None:
        if self.column.folded:
            self.app.push_screen(message("That cannot be done", words))
        else:
            self.column.complaint = words
            self.redo()

    def tell(self, entries: Sequence[Entry]) -> None:
        """Adds words that come between answers."""
        self.column.add(entries)
        self._passage.extend(entries)
        self.redo()

    def picked(self, item: MenuItem) -> None:
        if self.run.prompt is None:
            self._do(item.id)
        elif self.run.stuck:
            self.action_undo()
        elif self.choices.leads_elsewhere(item):
            self._rearrange(self.choices.turn_over)
        else:
            self._attempt(lambda: self._answer(item.id))

    def _rearrange(self, change: Callable[[], None]) -> None:
        change()
        self.column.complaint = ""
        self.column.open_choices()
        self.redo()

    def _answer(self, answer: str) -> None:
        if answer != self.run.way_back:
            self._asked_how = None
        told, prompt = self.run.answer(answer), self.run.prompt
        told += tip_on_keys(told, prompt, self.run.profile, "app")
        if prompt and prompt.topic in (Topic.FAVOR, Topic.HARM):
            # Tips go first, so that the roll stays next to the favors that could change it.
            told.sort(key=lambda one: (one.kind is not Kind.ANSWER, one.kind is not Kind.TIP))
        self.column.show_dice(opened=self.run.profile.settings.open_dice)
        self.column.add(told)
        self._passage = Telling(self._view, told)

    def _do(self, action: str) -> None:
        self.call_next(self.run_action, action)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.column.typing and not self.column.folded:
            self._attempt(lambda: self._answer(event.value))
            if not self.column.complaint or self.column.field.digits_only:
                self.column.field.clear()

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

    def action_details(self) -> None:
        option = self.choices.current
        if self.column.folded or option is None or option.why_not:
            return
        if option.has_ways:
            self._attempt(lambda: self._ask_how(option))
        else:
            self._rearrange(self.choices.show_in_full)

    def _ask_how(self, option: Option) -> None:
        self._answer(option.how)
        self._asked_how = option.id

    def on_menu_opened(self) -> None:
        self.action_details()

    def action_back(self) -> None:
        if self.column.folded:
            return
        if self.choices.is_opened:
            self._rearrange(self.choices.close)
        elif (way_back := self.run.way_back) is not None:
            self._attempt(lambda: self._answer(way_back))
            self.column.field.clear()

    def action_dice(self) -> None:
        self.show_dice(opened=not self.column.dice_are_open)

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

    def action_page(self, key: str) -> None:
        if Pages.has(self.run, self._so_far, key):
            self.app.push_screen(Pages(self.run, self._so_far, key))

    def action_escape(self) -> None:
        if self._in_submenu:
            self.action_back()
            return
        casebook = self._so_far.view.case is not None
        self.app.push_screen(EscMenu(self._do, saved=not self.run.trouble, casebook=casebook))

    def action_undo(self) -> None:
        said = notice("The last decision is taken back.")
        self._attempt(lambda: self._start_over(self.run.undo() + said, news=False))

    def action_restart(self) -> None:
        def restart(mark: str) -> None:
            self._attempt(lambda: self._start_over(self.run.restart_act(int(mark))))

        to_come = [one.text for one in self._so_far.unread if one.kind is Kind.HEADLINE]
        begun = [(mark, title) for mark, title in self.run.acts() if title not in to_come]
        if acts := [plain_item(str(mark), title) for mark, title in begun]:
            words = "Everything since it began is taken back. The same checks get the same dice."
            self.app.push_screen(Dialog("Restart an act", words, acts, restart))
        else:
            self._complain("No act has begun yet.")

    async def action_save(self) -> None:
        words = "A named save stays as it is, however you play on. What is this one called?"
        await self.app.push_screen(
            Naming("Save", words, lambda name: self.tell(notice(self.run.save_as(name))))
        )

    def action_title_page(self) -> None:
        self._unless_unsaved(self.newsies.action_title_page)

    def action_leave(self) -> None:
        self._unless_unsaved(self.app.exit)

    def _unless_unsaved(self, leave: Callable[[], object]) -> None:
        if self.run.trouble:
            words = f"The run is not being saved: {self.run.trouble}."
            self.app.push_screen(confirm("Leave?", words, "Play on", "Leave, and lose it", leave))
        else:
            leave()
