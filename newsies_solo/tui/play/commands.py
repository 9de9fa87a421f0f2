"""The play screen's keys, once, for its bindings, its key bar and the menu that Esc opens."""

from typing import NamedTuple

from newsies_solo.tui.widgets.panel import Hint


class PlayKey(NamedTuple):
    key: str
    action: str
    in_the_bar: str = ""
    in_the_menu: str = ""
    """Those with the same words share a line, which runs the first of them."""

    @property
    def hint(self) -> Hint:
        return Hint(self.key, self.in_the_bar, self.action)


_PAGES = "Sheets, notebook, map, ledger, story so far"
_CASEBOOK = PlayKey("k", "page('k')", "Casebook", "Read the casebook")
DICE = PlayKey("d", "dice", "Dice")
COMMANDS = (
    DICE,
    _CASEBOOK,
    PlayKey("u", "undo", "Undo", "Undo the last decision"),
    PlayKey("r", "restart", "", "Restart an act"),
    PlayKey("s", "save", "", "Save under a name"),
    PlayKey("w", "write", "", "Write in the journal"),
    PlayKey("?", "app.rules", "Rules", "Look up a rule"),
    PlayKey("c", "page('c')", "Sheets", _PAGES),
    PlayKey("n", "page('n')", "Notebook", _PAGES),
    PlayKey("m", "page('m')", "Map", _PAGES),
    PlayKey("l", "page('l')", "Ledger", _PAGES),
    PlayKey("j", "page('j')", "Story", _PAGES),
    PlayKey("o", "app.settings", "Settings", "Settings"),
    PlayKey("", "title_page", "", "Go to the title page"),
    PlayKey("q", "leave", "Quit", "Quit"),
    PlayKey("f", "page('f')"),
    PlayKey("b", "page('b')"),
)
"""A narrow key bar leaves out the last."""


def commands(*, casebook: bool) -> list[PlayKey]:
    return [one for one in COMMANDS if casebook or one is not _CASEBOOK]


def hints(
    *, casebook: bool, details: bool, dice: bool, in_submenu: bool, spelling: bool = False
) -> list[Hint]:
    """While the player is `spelling` an answer, letters are no commands."""
    if spelling:
        return [Hint("Esc", "Back" if in_submenu else "Menu, with undo and the pages", "escape")]
    listed = [one for one in commands(casebook=casebook) if dice or one is not DICE]
    first = [Hint("→", "Details", "details")] if details else []
    last = Hint("Esc", "Back" if in_submenu else "Menu", "escape")
    return [*first, *(one.hint for one in listed if one.in_the_bar), last]
