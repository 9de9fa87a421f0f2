"""Puts a run's questions, and passes on the answers.

The screens that open over it are imported when they are first shown.
"""

from collections.abc import Callable

from textual.widgets import Input

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.prompts import Option, Topic
from newsies_solo.run.passage import LONGEST_NOTE, notice
from newsies_solo.run.run import Run
from newsies_solo.run.so_far import Telling
from newsies_solo.run.tips import with_a_tip_on_keys
from newsies_solo.tui.play.commands import COMMANDS
from newsies_solo.tui.play.page import PlayPage
from newsies_solo.tui.widgets.base_screen import keys
from newsies_solo.tui.widgets.dialogs import Dialog, Naming, confirm, message
from newsies_solo.tui.widgets.menu import MenuItem, plain_item
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.options import placeholder

_NUMBER_BOX = 26


class PlayScreen(PlayPage):
    BINDINGS = keys(
        {one.key: one.action for one in COMMANDS if one.key}
        | {
            "right,tab": "details",
            "left,shift+tab": "back",
            "escape": "escape",
        }
    )

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._asked_how: str | None = None
        """The option whose ways are showing, for the cursor to come back to."""
        self._pose()
        self._start_over(run.opening or [entry(Kind.HEADLINE, self._view.title)])
        if run.decisions == 0:
            self._passage = Telling(run.view_before_the_opening(), run.opening)

    def _start_over(self, entries: list[Entry], *, news: bool = True) -> None:
        self.column.clear()
        self.column.folded = False
        if earlier := self.run.before_the_passage(entries):
            self.column.add(earlier, news=False)
        self.column.add(entries, news=news)
        self._passage = Telling(self._view)

    def _pose(self) -> None:
        column, prompt = self.column, self.run.prompt
        column.complaint = ""
        column.typing = prompt is not None and not prompt.options
        column.question = prompt.question if prompt else "The presses are rolling."
        if prompt and prompt.topic is Topic.APPROACH:
            self.choices.pose()
        else:
            self.choices.pose(self._asked_how)
            self._asked_how = None
        if prompt and column.typing:
            column.field.clear()
            column.field.digits_only = bool(prompt.dice or prompt.numbers)
            column.field.placeholder = placeholder(prompt)
            column.field.widest = _NUMBER_BOX if prompt.numbers else None

    def _attempt(self, act: Callable[[], object]) -> None:
        """Whatever the run refuses is said under the question, and play goes on."""
        before = self.column.reader.top
        try:
            act()
        except NewsiesError as error:
            self._complain(str(error))
        else:
            self._view = self.run.view()
            self._pose()
            self.redo()
            self.column.reader.glide_from(before)

    def _complain(self, words: str) -> None:
        if self.column.folded:
            self.app.push_screen(message("That cannot be done", words))
        else:
            self.column.complaint = words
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
        told = self.run.answer(answer)
        told = with_a_tip_on_keys(told, self.run.prompt, self.run.profile, "app")
        self.column.show_dice(opened=self.run.profile.settings.open_dice)
        self.column.add(told)
        self._passage = Telling(self._view, told)

    def _do(self, action: str) -> None:
        self.call_next(self.run_action, action)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.column.typing and not self.column.folded:
            self._attempt(lambda: self._answer(event.value))
            if self.column.field.digits_only:
                self.column.field.clear()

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

    def action_page(self, key: str) -> None:
        from newsies_solo.tui.screens.pages import Pages

        if Pages.has(self.run, self._so_far, key):
            self.app.push_screen(Pages(self.run, self._so_far, key))

    def action_escape(self) -> None:
        from newsies_solo.tui.play.esc_menu import EscMenu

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

    async def action_write(self) -> None:
        words = "Your own words go into the story so far, and into any copy that you make of it."
        await self.app.push_screen(
            Naming(
                "Journal", words, lambda note: self.tell(self.run.write(note)), most=LONGEST_NOTE
            )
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
