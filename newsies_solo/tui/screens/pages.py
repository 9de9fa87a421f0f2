"""The pages of a run, side by side under tabs. Reading them never changes the game."""

from textual.app import ComposeResult

from newsies_solo.run import pages
from newsies_solo.run.run import Run
from newsies_solo.run.so_far import SoFar
from newsies_solo.tui.render import story, theme
from newsies_solo.tui.render.banner import banner, capitals
from newsies_solo.tui.render.front_page import front_page_blocks
from newsies_solo.tui.render.gazetteer import gazetteer_blocks
from newsies_solo.tui.render.layout import MEASURE
from newsies_solo.tui.render.lines import Line, Piece, centered, joined, rule, width_of
from newsies_solo.tui.render.map import engraving
from newsies_solo.tui.widgets.base_screen import ReadingSheet, keys
from newsies_solo.tui.widgets.panel import Hint, Panel, key_bar
from newsies_solo.wording.survey import COLUMNS_PER_ROW

_ALWAYS = {
    "c": pages.SHEETS,
    "n": pages.NOTEBOOK,
    "m": pages.MAP,
    "l": pages.LEDGER,
    "j": pages.STORY,
}
_IN_A_MYSTERY = {"k": pages.CASEBOOK}
_ENDED = {"f": pages.FRONT_PAGE, "b": pages.BEHIND_THE_SCREEN}
_FRONT_PAGE_MEASURE = 116
BANNER_FROM = 34
_NARROWEST_MAP, _NARROWEST_GAZETTEER, _WIDEST_GAZETTEER = 46, 29, 60
_AROUND_THE_GAZETTEER = 5


def page_head(title: str, measure: int, height: int) -> list[Line]:
    if height >= BANNER_FROM:
        return [[], *banner(title, measure, most_decks=1), rule(measure, "═")]
    return [*capitals(title, measure), rule(measure, "═")]


def _pages_of(run: Run, so_far: SoFar) -> dict[str, pages.RunPage]:
    case = _IN_A_MYSTERY if so_far.view.case else {}
    return case | _ALWAYS | (_ENDED if run.ending and not so_far.unread else {})


def _beside(width: int) -> bool:
    return width >= _NARROWEST_MAP + _NARROWEST_GAZETTEER + _AROUND_THE_GAZETTEER


class Pages(ReadingSheet):
    BINDINGS = keys(
        {
            "right,tab": "flip(1)",
            "left,shift+tab": "flip(-1)",
            "enter": "go_on",
            "question_mark": "app.rules",
        }
        | {key: f"open('{key}')" for key in _ALWAYS | _IN_A_MYSTERY | _ENDED}
    )

    def __init__(self, run: Run, so_far: SoFar, key: str) -> None:
        super().__init__()
        self._run, self._so_far = run, so_far
        self._pages = _pages_of(run, so_far)
        self._tabs, self._head, self._keys = Panel(), Panel(), Panel()
        self._map = Panel()
        self._load(key)

    @staticmethod
    def has(run: Run, so_far: SoFar, key: str) -> bool:
        return key in _pages_of(run, so_far)

    def compose(self) -> ComposeResult:
        yield from (self._tabs, self._head, self._map, self.reader, self._keys)

    def _load(self, key: str) -> None:
        self._key, self.page = key, self._pages[key]
        if self.page is pages.MAP:
            self.reader.load([self._map_above, *gazetteer_blocks(self._so_far.view)])
        elif self.page is pages.FRONT_PAGE:
            run = self._run
            self.reader.load(front_page_blocks(self.page.of(run), run.passage, run.look))
        else:
            self.reader.load(story.blocks(self.page.of(self._run, self._so_far)))
        self._at_end = self.page is pages.STORY

    def _tab_line(self, width: int) -> Line:
        tabs = []
        for key, page in self._pages.items():
            name, action = page.tab, f"open('{key}')"
            if key == self._key:
                tabs.append([Piece(f" ▶ {name} ", theme.STAMP)])
            else:
                tabs.append(
                    [
                        Piece(f" {key}", theme.ACCENT, action),
                        Piece(f" {name} ", theme.FADED, action),
                    ]
                )
        line = joined(tabs, Piece("│", theme.RULE))
        if width_of(line) > width:
            line = joined(tabs, Piece(""))
        if width_of(line) > width:
            line = [
                piece._replace(text=piece.text.rstrip()) if len(tab) > 1 else piece
                for tab in tabs
                for piece in tab
            ]
        if width_of(line) > width:
            line = joined([tab[:1] for tab in tabs], Piece(" │", theme.RULE))
        return centered(line, width)

    def _engraving(self, width: int, height: int) -> list[Line]:
        view = self._so_far.view
        return list(engraving(view.look, view.districts, view.district, width, height))

    def _map_above(self, measure: int) -> list[Line]:
        """Where the two cannot stand side by side, the map scrolls with the gazetteer."""
        width, height = self.app.size
        if _beside(width):
            return []
        return [*self._engraving(measure, min(height - 2, measure // 2)), []]

    def _make_up_map(self, width: int, top: int, rows: int) -> None:
        room = width - _AROUND_THE_GAZETTEER
        rows = min(rows, room // 2)
        plate = max(_NARROWEST_MAP, min(int(rows * COLUMNS_PER_ROW), room * 2 // 3))
        measure = min(_WIDEST_GAZETTEER, room - plate)
        x = 1 + (room - plate - measure) // 2
        self._head.display = False
        self._map.show(self._engraving(plate, rows), x, top, plate)
        self.reader.frame(x + plate + 2, top, measure, rows)

    def _make_up_column(self, width: int, height: int, top: int) -> None:
        front = self.page is pages.FRONT_PAGE
        measure = min(_FRONT_PAGE_MEASURE if front else MEASURE, width - 4)
        x = (width - measure) // 2
        head = [rule(measure, "━")] if front else page_head(self.page.title, measure, height)
        top = self._head.show([] if self.page is pages.MAP else head, x, top, measure)
        self._map.display = False
        self.reader.frame(x, top, measure, height - top - 1)

    def make_up(self, width: int, height: int) -> None:
        front = self.page is pages.FRONT_PAGE
        top = self._tabs.show([self._tab_line(width)], 0, 0, width)
        at_start = self.reader.top == 0
        if self.page is pages.MAP and _beside(width):
            if height >= BANNER_FROM:
                top += 1
            self._make_up_map(width, top, height - top - 1)
        else:
            self._make_up_column(width, height, top)
        self.reader.go_to(
            self.reader.last_top if self._at_end else 0 if at_start else self.reader.top
        )
        self._at_end = False
        hints = [Hint("Enter", pages.BEHIND_THE_SCREEN.title, "open('b')")] if front else []
        if self.reader.top < self.reader.last_top:
            hints.append(Hint("Space", "▼ More", "turn(1)"))
        hints += [Hint("↑↓", "Scroll"), Hint("←→", "Other pages", "flip(1)")]
        self._keys.show(
            key_bar([*hints, Hint("Esc", "Back", "dismiss")], width), 0, height - 1, width
        )

    def action_open(self, key: str) -> None:
        """The key that opened a page also closes it."""
        if key == self._key:
            self.dismiss()
        elif key in self._pages:
            self._load(key)
            self.redo()

    def action_flip(self, steps: int) -> None:
        tabs = list(self._pages)
        self.action_open(tabs[(tabs.index(self._key) + steps) % len(tabs)])

    def action_go_on(self) -> None:
        if self.reader.top < self.reader.last_top:
            self.action_turn(1)
        else:
            self.action_open("b" if self.page is pages.FRONT_PAGE else self._key)
