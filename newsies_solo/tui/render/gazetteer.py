"""The list of districts, set for a narrow column beside the map."""

from collections.abc import Sequence
from functools import partial

from newsies_solo.gm.city.view import DistrictView
from newsies_solo.gm.view import View
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Block, Line, Piece, crosshead, gap, spread, wrap
from newsies_solo.tui.render.story import labelled, set_entry
from newsies_solo.wording import city_map
from newsies_solo.wording.entries import Entry
from newsies_solo.wording.pages import heading


def gazetteer_blocks(view: View) -> list[Block]:
    """The walking times come first, in a table, to be seen at a glance."""
    walks = city_map.walks(view)
    blocks: list[Block] = [partial(_walks, walks)]
    for district, _ in walks:
        if notes := city_map.notes(district, view):
            blocks += [partial(_heading, district.name), *(partial(_note, one) for one in notes)]
    return blocks


def _walks(walks: Sequence[tuple[DistrictView, int]], width: int) -> list[Line]:
    lines = [crosshead("ON FOOT", width)]
    for place, (district, minutes) in enumerate(walks):
        time = Piece(_briefly(minutes) if place else "★ here", theme.BOLD)
        lines.append(spread([Piece(f"{district.name} ")], [gap(1), time], width, "·"))
    return lines


def _briefly(minutes: int) -> str:
    """Short enough to leave the longest name whole in the narrowest column."""
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} hr {rest} min" if rest else f"{hours} hr"


def _heading(name: str, width: int) -> list[Line]:
    return [[], *set_entry(heading(name), width)]


def _note(one: Entry, width: int) -> list[Line]:
    label, words = labelled(one)
    lead = Piece(f"{label}: " if label else "", theme.ASIDE)
    return wrap([lead, *words], width - 1, rest=[gap(1)])
