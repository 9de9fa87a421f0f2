"""The app: which screen is showing, which run is open, and the settings."""

import os
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.state import Options
from newsies_solo.run.launch import NewGame, walk_out
from newsies_solo.run.run import Run
from newsies_solo.scenario.models import Scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.shelf import Listed, Shelf
from newsies_solo.tui.held_keys import REPEAT, HeldKeys, Stroke
from newsies_solo.tui.play.screen import Play
from newsies_solo.tui.press.inks import COLORLESS, PALETTES, colorless_theme, textual_theme
from newsies_solo.tui.screens.rules import Rules
from newsies_solo.tui.screens.settings import SettingsDialog
from newsies_solo.tui.screens.title import Title
from newsies_solo.tui.screens.too_small import TooSmall
from newsies_solo.tui.widgets.dialogs import message
from newsies_solo.tui.widgets.panel import Panel
from newsies_solo.tui.widgets.sheet import too_small

QUIT_KEYS = ("ctrl+c", "ctrl+q")
_MAY_BE_HELD = ("up", "down", "left", "right", "pageup", "pagedown", "space", "tab", "shift+tab")
_EDITING = ("backspace", "delete", "ctrl+w")
_COPIED = "Sent to the clipboard. If your terminal does not allow that, hold Shift as you drag."


class Interrupted(Exception):
    """The player has left in the middle of a long answer. The run is saved as it was before."""


class NewsiesApp(App[None]):
    TITLE = "Newsies & Pickpockets"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(QUIT_KEYS), "quit", priority=True)]

    def __init__(
        self,
        shelf: Shelf,
        profile: Profile,
        *,
        run: Run | None = None,
        new_game: NewGame | None = None,
        unfinished: Listed | None = None,
        driver_class: type[Driver] | None = None,
        held_keys: HeldKeys | None = None,
    ) -> None:
        """Without `held_keys`, every key counts, as when a program is pressing them."""
        self._colorless = bool(os.environ.get("NO_COLOR"))
        super().__init__(driver_class, ansi_color=self._colorless)
        self._held_keys = held_keys
        self._doubtful: events.Key | None = None
        self.shelf, self.profile = shelf, profile
        if new_game and not run and not unfinished:
            run = new_game.start(shelf, profile)
        self.last_run = run
        self.crash: Exception | None = None
        self._offered = (unfinished, new_game) if unfinished and new_game else None
        self._play: Play | None = None
        for name in PALETTES:
            self.register_theme(textual_theme(name))
        self.register_theme(colorless_theme())
        self._apply_looks()

    async def on_event(self, event: events.Event) -> None:
        if self.crash and isinstance(event, events.InputEvent):
            return  # The game may have been left in the middle of a step.
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._on_keystroke(event)
        else:
            await super().on_event(event)

    async def _on_keystroke(self, event: events.Key) -> None:
        stroke = self._held_keys.judge(event.key, event.time) if self._held_keys else None
        typing = (
            self.focused
            and event.is_printable
            and self.focused.check_consume_key(event.key, event.character)
        )
        if typing or event.key in (*_MAY_BE_HELD, *_EDITING, *QUIT_KEYS):
            stroke = Stroke.PRESSED
        if stroke is Stroke.REPEATED:
            self._doubtful = None
            return
        await self._settle_doubt(self._doubtful)
        if stroke is Stroke.DOUBTFUL:
            self._doubtful = event
            self.set_timer(REPEAT, partial(self.call_later, self._settle_doubt, event))
        else:
            await self._press(event)

    async def _settle_doubt(self, event: events.Key | None) -> None:
        if event and event is self._doubtful:
            self._doubtful = None
            await self._press(event)

    async def _press(self, event: events.Key) -> None:
        self.screen.clear_selection()
        self.clear_notifications()
        await super().on_event(event)

    def on_text_selected(self) -> None:
        """Ctrl+C always leaves, so text is copied as soon as it is selected."""
        if text := self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.notify(_COPIED, markup=False)

    def on_mount(self) -> None:
        if self.last_run:
            self._play = Play(self.last_run)
        self.push_screen(self._play or Title(self.shelf, self._offered))
        if too_small(self.size):
            self.push_screen(TooSmall())

    def on_resize(self, event: events.Resize) -> None:
        covered = isinstance(self.screen, TooSmall)
        if too_small(event.size) and not covered and len(self.screen_stack) > 1:
            self.push_screen(TooSmall())
        elif covered and not too_small(event.size):
            self.pop_screen()

    def begin(self, new_game: NewGame) -> None:
        self._open(lambda: new_game.start(self.shelf, self.profile))

    def resume(self, listed: Listed, scenario: Scenario | None = None) -> None:
        self._open(lambda: Run.resume(self.shelf, self.profile, listed, scenario))

    def action_walk_out(self) -> None:
        if self._play and (ended := self._play.run).prompt is None:
            self._open(lambda: walk_out(self.shelf, ended))
            # If the city will not open, the ending stays in play, and so it must stay open.
            if self.last_run is not ended:
                ended.close()

    def _open(self, start: Callable[[], Run]) -> None:
        try:
            self.last_run = start()
        except NewsiesError as error:
            self.push_screen(message("It will not open", str(error)))
        else:
            self._play = Play(self.last_run)
            self._show_only(self._play)

    def _show_only(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def action_title_page(self) -> None:
        if self._play:
            self._play.run.close()
            self._play = None
        self._show_only(Title(self.shelf))

    async def action_rules(self) -> None:
        await self.push_screen(Rules())

    def action_settings(self) -> None:
        """A run may have been started with options of its own, and those are the ones shown."""
        in_play = self._play.run.game.state.options.model_dump() if self._play else {}
        self.push_screen(SettingsDialog(self.profile.settings.model_copy(update=in_play)))

    def change_setting(self, name: str, value: str | bool) -> None:
        setattr(self.profile.settings, name, value)
        self.profile.save_settings()
        if name not in Options.model_fields:
            self._apply_looks()
        elif self._play:
            run = self._play.run
            self._play.tell(run.configure(run.game.state.options.model_copy(update={name: value})))

    def _apply_looks(self) -> None:
        settings = self.profile.settings
        self.theme = COLORLESS if self._colorless else settings.theme
        self.animation_level = "full" if settings.animation else "none"
        for screen in self.screen_stack:
            screen.query(Panel).refresh()

    # Textual would print a traceback with every local variable, and so the story's secrets.

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.panic()

    def panic(self, *renderables: RenderableType) -> None:
        super().panic()
