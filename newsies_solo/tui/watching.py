"""The app for an author: it follows the edits to a scenario."""

import asyncio
from typing import Any

from newsies_solo.run.launch import NewGame
from newsies_solo.run.watch import BETWEEN_LOOKS, WAITING, News
from newsies_solo.run.watched_game import WatchedGame
from newsies_solo.run.watched_run import WatchedRun
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.tui.app import NewsiesApp
from newsies_solo.tui.play.screen import PlayScreen
from newsies_solo.tui.screens.too_small import TooSmall
from newsies_solo.tui.widgets.base_screen import too_small
from newsies_solo.tui.widgets.dialogs import Dialog
from newsies_solo.tui.widgets.panel import Hint
from newsies_solo.wording.entries import Entry


class _Errors(Dialog):
    """Only mending them closes it."""

    hints = (Hint("Ctrl+C", "Leave", "app.quit"),)

    def __init__(self, errors: tuple[str, ...]) -> None:
        super().__init__("The adventure has a fault", "\n\n".join([WAITING, *errors]))

    async def action_dismiss(self, result: None = None) -> None:
        pass


class _WatchedScreen(PlayScreen):
    _posed: str | None = None
    """The id of the prompt that is showing."""

    def _pose(self) -> None:
        super()._pose()
        self._posed = self.run.prompt.id if self.run.prompt else None

    def show_again(self, passage: list[Entry], unchanged: int, notices: list[Entry]) -> None:
        """The page opens at the first paragraph that has changed, or else at the menu."""
        cursor, field = self.choices.current, self.column.field
        posed, typed, caret = self._posed, field.value, field.cursor_position
        self._view = self.run.view()
        self._start_over(passage[:unchanged], news=False)
        self.column.add(passage[unchanged:] + notices, news=unchanged < len(passage))
        self._pose()
        if cursor:
            self.choices.pose(cursor.id)
        if self.column.typing and self._posed == posed:
            field.value, field.cursor_position = typed, caret
        self.redo()


class WatchingApp(NewsiesApp):
    play_screen = _WatchedScreen

    def __init__(self, watched: WatchedGame, store: RunStore, profile: Profile, **how: Any) -> None:
        super().__init__(store, profile, **how)
        self._watched = watched

    def on_mount(self) -> None:
        self.run_worker(self._keep_looking())

    def begin(self, new_game: NewGame) -> None:
        super().begin(self._watched if self._watched.is_like(new_game) else new_game)

    def resume(self, listed: Listed, instead_of: NewGame | None = None) -> None:
        ours = listed.folder in self._watched.own
        super().resume(listed, self._watched if ours else instead_of)

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(BETWEEN_LOOKS)
            if self._watched_run and (news := await asyncio.to_thread(self._watched.watch.look)):
                self.call_later(self.show_news, news)

    @property
    def _watched_run(self) -> WatchedRun | None:
        run = self._play.run if self._play else None
        return run if isinstance(run, WatchedRun) else None

    def show_news(self, news: News) -> None:
        run, screen = self._watched_run, self._play
        if run is None or not isinstance(screen, _WatchedScreen):
            return
        passage, notices, unchanged = run.take_in(news)
        self._apply_looks(run)
        if passage is None and not run.errors:
            screen.tell(notices)
            return
        # Whatever is open over the story was made from the run as it was.
        for _ in self.screen_stack[self.screen_stack.index(screen) + 1 :]:
            self.pop_screen()
        if passage is None:
            self.push_screen(_Errors(run.errors))
        else:
            screen.show_again(passage, unchanged, notices)
        if too_small(self.size):
            self.push_screen(TooSmall())
