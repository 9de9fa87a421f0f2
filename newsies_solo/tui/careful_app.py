"""What an app makes of the keyboard and the mouse, before any screen hears, and of a crash."""

from functools import partial

from rich.console import RenderableType
from textual import events
from textual.app import App

from newsies_solo.tui.held_keys import REPEAT, HeldKeys, Stroke

QUIT_KEYS = ("ctrl+c", "ctrl+q")
_MAY_BE_HELD = ("up", "down", "left", "right", "pageup", "pagedown", "space", "tab", "shift+tab")
_EDITING = ("backspace", "delete", "ctrl+w")
_COPIED = "Sent to the clipboard. If your terminal does not allow that, hold Shift as you drag."


class Interrupted(Exception):
    """The player has left in the middle of a long answer. The run is saved as it was before."""


class _Crash(Exception):
    """Textual sends an error that can render itself to `panic`, in place of a traceback."""

    def __rich__(self) -> str:
        return ""


class CarefulApp(App[None]):
    held_keys: HeldKeys | None = None
    """Without it, every key counts, as when a program is pressing them."""
    crash: Exception | None = None
    _doubtful: events.Key | None = None

    async def on_event(self, event: events.Event) -> None:
        if self.crash and isinstance(event, events.InputEvent):
            return  # The game may have been left in the middle of a step.
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._on_keystroke(event)
        else:
            await super().on_event(event)

    async def _on_keystroke(self, event: events.Key) -> None:
        stroke = self.held_keys.judge(event.key, event.time) if self.held_keys else None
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

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public hook for an error that nothing caught."""
        self.crash = self.crash or error
        crash = _Crash()
        crash.__cause__ = error
        super()._handle_exception(crash)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual would print a traceback with every local variable, and so the story's secrets."""
        super().panic()
