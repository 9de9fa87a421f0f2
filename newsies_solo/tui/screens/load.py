"""The runs on the shelf: to open, rename or delete."""

from textual.app import ComposeResult

from newsies_solo.errors import NewsiesError
from newsies_solo.run.listing import run_row
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.layout import MEASURE
from newsies_solo.tui.render.lines import Piece, centered
from newsies_solo.tui.screens.pages import page_head
from newsies_solo.tui.widgets.base_screen import MenuSheet, keys
from newsies_solo.tui.widgets.dialogs import Naming, confirm, message
from newsies_solo.tui.widgets.menu import MenuItem, plain_item
from newsies_solo.tui.widgets.panel import Hint, Panel, key_bar

_HINTS = (
    Hint("Enter", "Play", "take"),
    Hint("r", "Rename", "rename"),
    Hint("d", "Delete", "delete"),
    Hint("Esc", "Back", "dismiss"),
)


def run_item(run: Listed) -> MenuItem:
    name, *facts, played = run_row(run)
    return plain_item(run.id, name, *facts, f"played {played}")


class Load(MenuSheet):
    BINDINGS = keys({"r": "rename", "d,delete": "delete", "escape,q": "dismiss"})

    def __init__(self, store: RunStore) -> None:
        super().__init__()
        self._store, self._head, self._keys = store, Panel(), Panel()
        self._list()

    def compose(self) -> ComposeResult:
        yield from (self._head, self.menu, self._keys)

    def _list(self, start: str | None = None) -> None:
        self._runs = {run.id: run for run in self._store.runs()}
        self.menu.offer([run_item(run) for run in self._runs.values()], start)

    def make_up(self, width: int, height: int) -> None:
        measure = min(MEASURE, width - 4)
        x = (width - measure) // 2
        head = page_head("Saved runs", measure, height)
        if not self._runs:
            head += [[], centered([Piece("There are no saved runs.", theme.ASIDE)], measure)]
        top = self._head.show(head, x, 0, measure)
        self.menu.frame(x, top, measure, height - top - 1)
        self._keys.show(key_bar(_HINTS, width), 0, height - 1, width)

    def picked(self, item: MenuItem) -> None:
        self.newsies.resume(self._runs[item.id])

    async def action_rename(self) -> None:
        if not self.menu.current:
            return
        run = self._runs[self.menu.current.id]

        def rename(name: str) -> None:
            self._store.rename(run, name)
            self._list(run.id)
            self.redo()

        await self.app.push_screen(Naming("Rename", "What is this run called?", rename, run.name))

    def action_delete(self) -> None:
        if not self.menu.current:
            return
        run = self._runs[self.menu.current.id]

        def delete() -> None:
            try:
                self._store.delete(run)
            except NewsiesError as error:
                self.app.push_screen(message("Not deleted", str(error)))
            self._list()
            self.redo()

        words = f"Delete {run.name}? It cannot be brought back."
        self.app.push_screen(confirm("Delete", words, "Keep it", "Delete it", delete))
