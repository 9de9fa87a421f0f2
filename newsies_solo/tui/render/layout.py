"""Where the columns of the play screen stand, in a terminal of any size."""

from typing import NamedTuple

SMALLEST_WIDTH, SMALLEST_HEIGHT = 60, 20
MEASURE = 76
"""The longest line that is comfortable to read."""
GUTTER = 4
_SIDEBAR = 36
_NARROWEST_SIDEBAR = 28
_SIDEBARS_FROM = 30
"""In a terminal with fewer rows, a sidebar could not hold both the pack and a fight."""
AIRY_FROM = 30
"""In a terminal with fewer rows, a passage is set solid if that saves turning a page."""


class Page(NamedTuple):
    """The story's column and its sidebars, in the middle of the terminal."""

    x: int
    width: int
    sidebars: int = 0
    sidebar_width: int = 0


def page_in(width: int, height: int) -> Page:
    beside = width - MEASURE - 4
    if height < _SIDEBARS_FROM or beside < _NARROWEST_SIDEBAR + GUTTER:
        measure = min(MEASURE, width - 4)
        return Page((width - measure) // 2, measure)
    count = 2 if beside >= 2 * (_SIDEBAR - 4 + GUTTER) else 1
    side = min(_SIDEBAR, beside // count - GUTTER)
    page = MEASURE + count * (side + GUTTER)
    return Page((width - page) // 2, page, count, side)
