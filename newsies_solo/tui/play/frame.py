"""Everything around the story's column, fitted to the size of the terminal."""

from textual.geometry import Region, Size

from newsies_solo.tui.play import fight, masthead, sidebars
from newsies_solo.tui.play.so_far import SoFar
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Line, Piece, gap, on_ground, padded
from newsies_solo.tui.widgets.base_screen import MEASURE
from newsies_solo.tui.widgets.panel import Hint, Panel, key_bar
from newsies_solo.tui.widgets.reader import MARGIN

_SIDEBAR = 36
_NARROWEST_SIDEBAR = 28
_GUTTER = MARGIN + 2
_SIDEBARS_FROM = 30
"""In a terminal with fewer rows, a sidebar could not hold both the pack and a fight."""
_CASEBOOK = Hint("k", "Casebook", "page('k')")
_HINTS = (
    Hint("c", "Sheets", "page('c')"),
    Hint("n", "Notebook", "page('n')"),
    Hint("m", "Map", "page('m')"),
    Hint("l", "Ledger", "page('l')"),
    Hint("j", "Story", "page('j')"),
    Hint("?", "Rules", "app.rules"),
    Hint("u", "Undo", "undo"),
    Hint("q", "Quit", "leave"),
    Hint("s", "Save", "save"),
    Hint("o", "Settings", "app.settings"),
)
_MENU, _BACK = Hint("Esc", "Menu", "escape"), Hint("Esc", "Back", "escape")


class Furniture:
    def __init__(self) -> None:
        self.masthead, self.pack = Panel("masthead"), Panel("pack")
        self.left, self.right, self.keys = Panel("left"), Panel("right"), Panel("keys")
        self.has_sidebar = False

    @property
    def panels(self) -> list[Panel]:
        return [self.masthead, self.left, self.right, self.pack, self.keys]

    def make_up(self, so_far: SoFar, trouble: str, size: Size) -> Region:
        """Returns the space that is left for the story and its choices."""
        width, height = size
        bottom = self.show_keys(so_far, trouble, size)
        beside = width - MEASURE - 4
        self.has_sidebar = height >= _SIDEBARS_FROM and beside >= _NARROWEST_SIDEBAR + _GUTTER
        if self.has_sidebar:
            self.pack.display = False
            return self._broadsheet(so_far, width, height, bottom)
        self.left.display = self.right.display = False
        return self._handbill(so_far, width, bottom)

    def show_keys(
        self, so_far: SoFar, trouble: str, size: Size, *, in_submenu: bool = False
    ) -> int:
        """Returns the first row that they take."""
        hints = (_CASEBOOK, *_HINTS) if so_far.view.case else _HINTS
        foot = key_bar([*hints, _BACK if in_submenu else _MENU], size.width)
        if trouble:
            foot.insert(0, [Piece(f" NOT SAVED: {trouble}".ljust(size.width), theme.STAMP)])
        self.keys.show(foot, 0, size.height - len(foot), size.width)
        return size.height - len(foot)

    def _handbill(self, so_far: SoFar, width: int, bottom: int) -> Region:
        measure = min(MEASURE, width - 4)
        x = (width - measure) // 2
        top = self.masthead.show(masthead.slim(so_far, width, x), 0, 0, width)
        strip = sidebars.pack_strip(so_far.view, measure + MARGIN)
        lines = [on_ground(padded([gap(x), *line], width), "wash") for line in strip]
        self.pack.show(lines, 0, bottom - len(lines), width)
        return Region(x, top, measure, bottom - len(lines) - top)

    def _broadsheet(self, so_far: SoFar, width: int, height: int, bottom: int) -> Region:
        view = so_far.view
        beside = width - MEASURE - 4
        count = 2 if beside >= 2 * (_SIDEBAR - 4 + _GUTTER) else 1
        side = min(_SIDEBAR, beside // count - _GUTTER)
        page = MEASURE + count * (side + _GUTTER)
        x = (width - page) // 2
        top = self.masthead.show(masthead.grand(so_far, page, height), x, 0, page)
        rows = bottom - top - 1

        pack, goal = sidebars.pack_column(view, side), sidebars.goal_column(view, side)
        roster = fight.roster_column(view.fight, side) if view.fight else []
        news = pack + roster + goal if count == 1 and roster else goal + roster
        if count == 1 and not roster:
            news += pack
        news += sidebars.case_column(view, side, rows - len(news))
        news += sidebars.notes_column(view, side, rows - len(news))

        def ruled(lines: list[Line]) -> list[Line]:
            return [padded(line, side) for line in (lines + [[]] * rows)[:rows]]

        self.left.display = count == 2
        if count == 2:
            left = [[*line, Piece(" │", theme.RULE)] for line in ruled(pack)]
            self.left.show(left, x, top, side + 2)
            x += side + _GUTTER
        right = [[Piece("│ ", theme.RULE), *line] for line in ruled(news)]
        self.right.show(right, x + MEASURE + MARGIN, top, side + 2)
        return Region(x, top, MEASURE, rows)
