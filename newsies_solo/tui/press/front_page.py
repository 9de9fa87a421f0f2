"""The front page that an ending earns."""

from collections.abc import Sequence
from functools import partial

from newsies_solo.tui.press import inks
from newsies_solo.tui.press.lines import Block, Line, Piece, centered, rule, side_by_side, wrap
from newsies_solo.tui.press.story import pieces, set_entries
from newsies_solo.tui.press.woodtype import banner
from newsies_solo.wording.entries import Entry, Kind

_GUTTER = Piece(" │ ", inks.RULE)


def front_page_blocks(entries: Sequence[Entry]) -> list[Block]:
    """The dateline and the headline run across the page, and the rest is in two columns."""
    across = (Kind.DAY, Kind.HEADLINE)
    top: list[Block] = [partial(_across, one) for one in entries if one.kind in across]
    return [*top, partial(_columns, [one for one in entries if one.kind not in across])]


def _across(entry: Entry, width: int) -> list[Line]:
    if entry.kind is Kind.HEADLINE:
        return [*banner(entry.text, width, most_decks=3), rule(width)]
    dateline = [centered(line, width) for line in wrap(pieces(entry.spans, inks.ITALIC), width)]
    return [*dateline, rule(width, "═")]


def _columns(entries: list[Entry], width: int) -> list[Line]:
    headings = [place for place, one in enumerate(entries) if one.kind is Kind.HEADING]
    last = headings[-1] if headings else len(entries)
    right = (width - len(_GUTTER.text)) * 2 // 5
    left = width - len(_GUTTER.text) - right
    columns = [set_entries(entries[:last], left), set_entries(entries[last:], right)]
    return side_by_side(columns, [left, right], _GUTTER)
