"""The choice of an adventure for a new game."""

from newsies_solo.errors import NewsiesError
from newsies_solo.run.cards import Card, games
from newsies_solo.storage.run_store import RunStore
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Piece, clipped, padded, text_of, wrap
from newsies_solo.tui.widgets.base_screen import keys
from newsies_solo.tui.widgets.dialogs import Dialog, message
from newsies_solo.tui.widgets.menu import MenuItem, plain_item
from newsies_solo.tui.widgets.panel import Hint

_IRONMAN = "/ironman"
"""No folder, and so no adventure, can have this for an id."""
_MARGINS = 8
"""Of a menu's item."""


def _cut(text: str, width: int, most: int) -> str:
    """No more than fills so many lines, so that nobody's words crowd the rest out."""
    lines = [text_of(line) for line in wrap([Piece(text)], width)]
    if len(lines) <= most:
        return text
    last = clipped([Piece(" ".join(lines[most - 1 :]))], width)
    return " ".join([*lines[: most - 1], text_of(last)])


def _item(card: Card, width: int) -> MenuItem:
    about = f"Broken: {card.fault}" if card.fault else card.blurb
    details = [[Piece(_cut(about, width, 3 if card.fault else 2), theme.FADED)]] if about else []
    if card.byline:
        # Padded, so that it has a line to itself.
        details.append(padded([Piece(_cut(card.byline, width, 1), theme.ASIDE)], width))
    return MenuItem(card.id, _cut(card.title, width, 2), details, closed=bool(card.fault))


class Adventures(Dialog):
    BINDINGS = keys({"i": "ironman"})

    def __init__(self, store: RunStore) -> None:
        super().__init__("New game")
        self._library = store.library
        self._cards = {card.id: card for card in games(store.library)}
        self._ironman = False

    def rows_wanted(self, width: int) -> int:
        items = [_item(card, width - _MARGINS) for card in self._cards.values()]
        items.append(plain_item(_IRONMAN, "Ironman: no undo, no named saves", self._switch))
        current = self.menu.current
        self.menu.offer(items, current.id if current else None)
        return super().rows_wanted(width)

    @property
    def _switch(self) -> str:
        return "■ on" if self._ironman else "□ off"

    def make_up(self, width: int, height: int) -> None:
        # The switch may be far down a long list, so the frame shows it too.
        self.hints = (*Dialog.hints, Hint("i", f"Ironman {self._switch}", "ironman"))
        super().make_up(width, height)

    def action_ironman(self) -> None:
        self._ironman = not self._ironman
        self.redo()

    def picked(self, item: MenuItem) -> None:
        if item.id == _IRONMAN:
            self.action_ironman()
            return
        try:
            new_game = self._cards[item.id].new_game(self._library, ironman=self._ironman)
        except NewsiesError as error:
            self.app.push_screen(message("It will not open", str(error)))
        else:
            self.newsies.begin(new_game)
