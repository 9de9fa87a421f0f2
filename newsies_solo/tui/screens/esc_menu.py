"""The menu that Esc opens in play. The keys that it shows work in it, as they do beneath it."""

from collections.abc import Callable

from newsies_solo.tui.widgets.base_screen import keys
from newsies_solo.tui.widgets.dialogs import Dialog
from newsies_solo.tui.widgets.menu import plain_item

_CASEBOOK = "page('k')"
_ACTIONS_BY_KEY = {
    "u": "undo",
    "r": "restart",
    "s": "save",
    **{key: f"page('{key}')" for key in "kcnmlj"},
    "question_mark": "app.rules",
    "o": "app.settings",
    "q": "leave",
}
# An item's id is the play screen's action that it runs.
_ITEMS = (
    plain_item(_CASEBOOK, "Read the casebook", "k"),
    plain_item("undo", "Undo the last decision", "u"),
    plain_item("restart", "Restart an act", "r"),
    plain_item("save", "Save under a name", "s"),
    plain_item("page('c')", "Sheets, notebook, map, ledger, story so far", "c n m l j"),
    plain_item("app.rules", "Look up a rule", "?"),
    plain_item("app.settings", "Settings", "o"),
    plain_item("title_page", "Go to the title page"),
    plain_item("leave", "Quit", "q"),
)


class EscMenu(Dialog):
    BINDINGS = keys({key: f"shortcut('{key}')" for key in _ACTIONS_BY_KEY})

    def __init__(self, do: Callable[[str], object], *, saved: bool, casebook: bool) -> None:
        words = "The run is saved after every answer." if saved else ""
        items = [item for item in _ITEMS if casebook or item.id != _CASEBOOK]
        super().__init__("Stop the presses", words, items, do)
        self._do, self._casebook = do, casebook

    def action_shortcut(self, key: str) -> None:
        action = _ACTIONS_BY_KEY[key]
        if self._casebook or action != _CASEBOOK:
            self.dismiss()
            self._do(action)
