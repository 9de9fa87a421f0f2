"""The list of districts, set for a narrow column beside the map."""

from collections.abc import Sequence
from functools import partial

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Block, Line, Piece, crosshead, gap, spread, wrap
from newsies_solo.tui.render.story import labelled, set_entry
from newsies_solo.wording.entries import Entry, Kind, entry


def gazetteer_blocks(entries: Sequence[Entry]) -> list[Block]:
    """The walking times are gathered from the headings into a table, to be seen at a glance."""
    headings = [one.text for one in entries if one.kind is Kind.HEADING]
    return [partial(_walks, headings), *(partial(_set, one) for one in entries)]


def _walks(headings: Sequence[str], width: int) -> list[Line]:
    lines = [crosshead("ON FOOT", width)]
    for heading in headings:
        name, _, far = heading.partition(", ")
        time = Piece(far.removesuffix(" on foot").replace("you are ", "★ "), theme.BOLD)
        lines.append(spread([Piece(f"{name} ")], [gap(1), time], width, "·"))
    return lines


def _set(one: Entry, width: int) -> list[Line]:
    if one.kind is Kind.HEADING:
        return [[], *set_entry(entry(Kind.HEADING, one.text.partition(", ")[0]), width)]
    label, words = labelled(one)
    return wrap([Piece(f"{label}: " * bool(label), theme.ASIDE), *words], width - 1, rest=[gap(1)])
