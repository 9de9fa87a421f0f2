"""The menu that Esc opens in play. The keys that it shows work in it, as they do beneath it."""

from collections.abc import Callable
from itertools import groupby

from newsies_solo.tui.play.commands import COMMANDS, commands
from newsies_solo.tui.widgets.base_screen import keys
from newsies_solo.tui.widgets.dialogs import Dialog
from newsies_solo.tui.widgets.menu import plain_item


class EscMenu(Dialog):
    """An item's id is the play screen's action that it runs."""

    BINDINGS = keys(
        {one.key: f"shortcut('{one.key}')" for one in COMMANDS if one.key and one.in_the_menu}
    )

    def __init__(self, do: Callable[[str], object], *, saved: bool, casebook: bool) -> None:
        listed = [one for one in commands(casebook=casebook) if one.in_the_menu]
        items = []
        for label, group in groupby(listed, lambda one: one.in_the_menu):
            line = list(group)
            items.append(plain_item(line[0].action, label, " ".join(one.key for one in line)))
        words = "The run is saved after every answer." if saved else ""
        super().__init__("Stop the presses", words, items, do)
        self._do, self._actions = do, {one.key: one.action for one in listed}

    def action_shortcut(self, key: str) -> None:
        if key in self._actions:
            self.dismiss()
            self._do(self._actions[key])
