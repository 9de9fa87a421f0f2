"""Everything around the story's column, fitted to the size of the terminal."""

from textual.geometry import Region, Size

from newsies_solo.run.so_far import SoFar
from newsies_solo.tui.play import fight, masthead, sidebars
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.layout import GUTTER, MEASURE, Page, page_in
from newsies_solo.tui.render.lines import Line, Piece, gap, on_ground, padded
from newsies_solo.tui.widgets.panel import Hint, Panel, key_bar
from newsies_solo.tui.widgets.reader import MARGIN


class PlayFrame:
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
        bottom = height - (2 if trouble else 1)
        page = page_in(width, height)
        self.has_sidebar = page.sidebars > 0
        if self.has_sidebar:
            self.pack.display = False
            return self._broadsheet(so_far, page, height, bottom)
        self.left.display = self.right.display = False
        return self._handbill(so_far, page, width, bottom)

    def show_keys(self, hints: list[Hint], trouble: str, size: Size) -> None:
        foot = key_bar(hints, size.width)
        if trouble:
            foot.insert(0, [Piece(f" NOT SAVED: {trouble}".ljust(size.width), theme.STAMP)])
        self.keys.show(foot, 0, size.height - len(foot), size.width)

    def _handbill(self, so_far: SoFar, page: Page, width: int, bottom: int) -> Region:
        x, measure = page.x, page.width
        top = self.masthead.show(
            masthead.slim(so_far.view, width, x, goal_is_new=so_far.goal_is_new), 0, 0, width
        )
        strip = sidebars.pack_strip(so_far.view, measure + MARGIN)
        lines = [on_ground(padded([gap(x), *line], width), "wash") for line in strip]
        self.pack.show(lines, 0, bottom - len(lines), width)
        return Region(x, top, measure, bottom - len(lines) - top)

    def _broadsheet(self, so_far: SoFar, page: Page, height: int, bottom: int) -> Region:
        view = so_far.view
        x, width, count, side = page
        top = self.masthead.show(masthead.grand(view, width, height), x, 0, width)
        rows = bottom - top - 1

        pack = sidebars.pack_column(view, side)
        goal = sidebars.goal_column(view, side, new=so_far.goal_is_new)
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
            x += side + GUTTER
        right = [[Piece("│ ", theme.RULE), *line] for line in ruled(news)]
        self.right.show(right, x + MEASURE + MARGIN, top, side + 2)
        return Region(x, top, MEASURE, rows)
