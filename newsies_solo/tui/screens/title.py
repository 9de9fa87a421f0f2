"""The title page."""

from textual.app import ComposeResult

from newsies_solo.run.launch import NewGame
from newsies_solo.run.listing import run_row
from newsies_solo.storage.run_store import Listed, RunStore, to_go_on_with
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Piece, centered, rule
from newsies_solo.tui.screens import title_art
from newsies_solo.tui.screens.adventures import Adventures
from newsies_solo.tui.screens.load import Load
from newsies_solo.tui.widgets.base_screen import MenuSheet, keys
from newsies_solo.tui.widgets.menu import MenuItem, plain_item
from newsies_solo.tui.widgets.panel import Hint, Panel, key_bar

_WIDEST = 116
_MENU = 58
_CREDIT = "An unofficial adaptation of the game by Miguel de Luis"
_HINTS = (Hint("↑↓ Enter", "or a number to choose"), Hint("q", "Quit", "app.quit"))


def _whereabouts(run: Listed) -> list[str]:
    row = run_row(run)
    return [row.hero, row.act or row.adventure]


class Title(MenuSheet):
    """With `offered`, it asks only whether to go on with that run or to begin its story anew."""

    BINDINGS = keys({"q": "app.quit", "question_mark": "app.rules", "o": "app.settings"})

    def __init__(self, store: RunStore, offered: tuple[Listed, NewGame] | None = None) -> None:
        super().__init__()
        self._store, self._offered = store, offered
        self._page, self._keys = Panel(), Panel()
        self._list()

    def compose(self) -> ComposeResult:
        yield from (self._page, self.menu, self._keys)

    def _list(self) -> None:
        self._latest: Listed | None
        if self._offered:
            self._latest, new_game = self._offered
            others = [plain_item("anew", "Start anew", new_game.title)]
        else:
            runs = self._store.runs()
            self._latest = to_go_on_with(runs)
            others = [plain_item("new", "New game", "an adventure, and a pack to face it")]
            if runs:
                others.append(plain_item("load", "Load", f"{len(runs)} saved"))
            others += [
                plain_item("rules", "Rules", "in brief, and searchable"),
                plain_item("settings", "Settings", "light or dark, and real dice"),
            ]
        if self._latest:
            others.insert(0, plain_item("continue", "Continue", *_whereabouts(self._latest)))
        current = self.menu.current
        self.menu.offer([*others, plain_item("quit", "Quit")], current.id if current else None)

    def on_screen_resume(self) -> None:
        self._list()
        self.redo()

    def make_up(self, width: int, height: int) -> None:
        page = min(_WIDEST, width - 4)
        menu = min(_MENU, page)
        rows = self.menu.height_at(menu)
        body = title_art.advertisements(page, menu, rows)
        foot = [rule(page), centered([Piece(_CREDIT, theme.ASIDE)], page)]
        head = title_art.nameplate(page, height - 1 - len(body) - len(foot))
        lines = head + body + foot
        top = max(0, (height - 1 - len(lines)) // 2)
        self._page.show(lines, (width - page) // 2, top, page)
        self.menu.frame((width - menu) // 2, top + len(head) + (len(body) - rows) // 2, menu, rows)
        self._keys.show(key_bar(_HINTS, width), 0, height - 1, width)

    def picked(self, item: MenuItem) -> None:
        app = self.newsies
        match item.id:
            case "continue" if self._latest:
                app.resume(self._latest, self._offered[1] if self._offered else None)
            case "anew" if self._offered:
                app.begin(self._offered[1])
            case "new":
                self.app.push_screen(Adventures(self._store))
            case "load":
                self.app.push_screen(Load(self._store))
            case "rules":
                app.show_rules()
            case "settings":
                app.action_settings()
            case "quit":
                self.app.exit()
