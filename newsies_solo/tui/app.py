"""The app: which screen is showing, which run is open, and the settings.

A screen that play does not begin with is imported when it is first shown.
"""

import os
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen
from textual.widget import AwaitMount

from newsies_solo.errors import NewsiesError
from newsies_solo.run.launch import NewGame, walk_out
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.tui.careful_app import QUIT_KEYS, CarefulApp
from newsies_solo.tui.held_keys import HeldKeys
from newsies_solo.tui.play.screen import PlayScreen
from newsies_solo.tui.read_ahead import read_ahead
from newsies_solo.tui.render.theme import COLORLESS, theme_name
from newsies_solo.tui.screens.too_small import TooSmall
from newsies_solo.tui.textual_themes import colorless_theme, textual_theme
from newsies_solo.tui.widgets.base_screen import too_small
from newsies_solo.tui.widgets.dialogs import message
from newsies_solo.tui.widgets.panel import Panel

_BEFORE_READING_AHEAD = 0.3
"""Seconds after the first frame, in which any keys that were typed ahead are played."""


class NewsiesApp(CarefulApp):
    TITLE = "Newsies & Pickpockets"
    CSS_PATH = "app.tcss"
    play_screen: ClassVar[type[PlayScreen]] = PlayScreen
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(QUIT_KEYS), "quit", priority=True)]

    def __init__(
        self,
        store: RunStore,
        profile: Profile,
        *,
        run: Run | None = None,
        new_game: NewGame | None = None,
        unfinished: Listed | None = None,
        driver_class: type[Driver] | None = None,
        held_keys: HeldKeys | None = None,
    ) -> None:
        self._colorless = bool(os.environ.get("NO_COLOR"))
        super().__init__(driver_class, ansi_color=self._colorless)
        self.held_keys = held_keys
        self.store, self.profile = store, profile
        if new_game and not run and not unfinished:
            run = new_game.start(store, profile)
        self.last_run = run
        self._offered = (unfinished, new_game) if unfinished and new_game else None
        self._play: PlayScreen | None = None
        self.register_theme(colorless_theme())
        self._apply_looks(run)

    def on_load(self) -> None:
        # Ahead of any key, but not while the app mounts: Textual throws away what is drawn then.
        self.call_later(self._show_the_first_screen)

    def _show_the_first_screen(self) -> None:
        if self.last_run:
            self._play = self.play_screen(self.last_run)
        self.push_screen(self._play or self._title_page(self._offered))
        if too_small(self.size):
            self.push_screen(TooSmall())
        if self.last_run:
            self._read_ahead_of(self.last_run)

    def on_resize(self, event: events.Resize) -> None:
        covered = isinstance(self.screen, TooSmall)
        if too_small(event.size) and not covered and len(self.screen_stack) > 1:
            self.push_screen(TooSmall())
        elif covered and not too_small(event.size):
            self.pop_screen()

    def refresh_css(self, animate: bool = True) -> None:
        """Before there is a screen, Textual would parse every style only to parse it again."""
        if self.screen_stack:
            super().refresh_css(animate)
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def begin(self, new_game: NewGame) -> None:
        self._open(lambda: new_game.start(self.store, self.profile))

    def resume(self, listed: Listed, instead_of: NewGame | None = None) -> None:
        go_on = instead_of.go_on if instead_of else Run.resume
        self._open(lambda: go_on(self.store, self.profile, listed))

    def action_walk_out(self) -> None:
        if self._play and (ended := self._play.run).prompt is None:
            self._open(lambda: walk_out(self.store, ended))
            # If the city will not open, the ending stays in play, and so it must stay open.
            if self.last_run is not ended:
                ended.close()

    def _open(self, start: Callable[[], Run]) -> None:
        try:
            self.last_run = start()
        except NewsiesError as error:
            self.push_screen(message("It will not open", str(error)))
        else:
            self._play = self.play_screen(self.last_run)
            self._apply_looks(self.last_run)
            self._show_only(self._play)
            self._read_ahead_of(self.last_run)

    def _read_ahead_of(self, run: Run) -> None:
        reading = partial(read_ahead, self.store.library, run.origin.scenario)
        behind = partial(self.run_worker, reading, thread=True, exit_on_error=False)
        self.call_after_refresh(self.set_timer, _BEFORE_READING_AHEAD, behind)

    def _show_only(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def _title_page(self, offered: tuple[Listed, NewGame] | None = None) -> Screen[None]:
        from newsies_solo.tui.screens.title import Title

        return Title(self.store, offered)

    def action_title_page(self) -> None:
        if self._play:
            self._play.run.close()
            self._play = None
        self._apply_looks(None)
        self._show_only(self._title_page())

    def show_rules(self) -> AwaitMount:
        from newsies_solo.tui.screens.rules import Rules

        view = self._play.run.view() if self._play else None
        return self.push_screen(Rules(view.rules, view.look) if view else Rules())

    async def action_rules(self) -> None:
        await self.show_rules()

    def action_settings(self) -> None:
        """A run may have been started with options of its own, and those are the ones shown."""
        from newsies_solo.tui.screens.settings import SettingsDialog

        in_play = self._play.run.options if self._play else {}
        self.push_screen(SettingsDialog(self.profile.settings.model_copy(update=in_play)))

    def change_setting(self, name: str, value: str | bool) -> None:
        setattr(self.profile.settings, name, value)
        self.profile.save_settings()
        if self._play and name in self._play.run.options:
            self._play.tell(self._play.run.set_option(name, on=bool(value)))
        elif self._play and name == "open_dice":
            self._play.show_dice(opened=bool(value))
        else:
            self._apply_looks(self._play.run if self._play else None)

    def _apply_looks(self, run: Run | None) -> None:
        settings = self.profile.settings
        name = theme_name(
            settings.theme, run.look.colors if run and settings.world_colors else None
        )
        self.register_theme(textual_theme(name))
        self.theme = COLORLESS if self._colorless else name
        self.animation_level = "full" if settings.animation else "none"
        for screen in self.screen_stack:
            screen.query(Panel).refresh()
