"""The settings. Each takes effect, and is remembered, as soon as it is changed."""

from newsies_solo.storage.profile import Settings
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Piece
from newsies_solo.tui.widgets.dialogs import Dialog
from newsies_solo.tui.widgets.menu import MenuItem
from newsies_solo.tui.widgets.panel import Hint
from newsies_solo.wording.settings import SWITCHES


def _items(settings: Settings) -> list[MenuItem]:
    items = [MenuItem("theme", "Theme", [[Piece(settings.theme, theme.BOLD)]])]
    for name, label in SWITCHES.items():
        on = getattr(settings, name)
        items.append(
            MenuItem(
                name, label, [[Piece("■ on", theme.GOOD) if on else Piece("□ off", theme.FADED)]]
            )
        )
    return items


class SettingsDialog(Dialog):
    hints = (Hint("Enter", "Change", "take"), Hint("Esc", "Back", "dismiss"))

    def __init__(self, settings: Settings) -> None:
        super().__init__("Settings", items=_items(settings))
        self._shown = settings

    def picked(self, item: MenuItem) -> None:
        value: str | bool
        if item.id == "theme":
            value = "light" if self._shown.theme == "dark" else "dark"
        else:
            value = not getattr(self._shown, item.id)
        setattr(self._shown, item.id, value)
        self.newsies.change_setting(item.id, value)
        self.menu.offer(_items(self._shown), item.id)
        self.redo()
