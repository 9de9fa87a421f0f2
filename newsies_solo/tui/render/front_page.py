"""The front page that an ending earns."""

from collections.abc import Sequence
from functools import partial

from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import banner, skyline
from newsies_solo.tui.render.lines import (
    Block,
    Line,
    Piece,
    centered,
    gap,
    rule,
    side_by_side,
    spread,
    width_of,
    wrap,
)
from newsies_solo.tui.render.story import is_in_lines, labelled, pieces, set_entry
from newsies_solo.wording.entries import Entry, Kind
from newsies_solo.wording.front_page import in_columns
from newsies_solo.world.look import Look

_GUTTER = Piece(" │ ", theme.RULE)
_THREE_COLUMNS_FROM = 96
_FIGURES = 36


def front_page_blocks(
    entries: Sequence[Entry], last_passage: Sequence[Entry], look: Look
) -> list[Block]:
    across, report, figures = in_columns(entries, last_passage)
    head = [partial(_across, one) for one in across]
    return [*head, partial(_columns, report, figures), partial(_foot, look)]


def _across(entry: Entry, width: int) -> list[Line]:
    if entry.kind is Kind.HEADLINE:
        return [*banner(entry.text, width, most_decks=3), rule(width)]
    dateline = [centered(line, width) for line in wrap(pieces(entry.spans, theme.ITALIC), width)]
    return [*dateline, rule(width, "═")]


def _foot(look: Look, width: int) -> list[Line]:
    return [*skyline(look.skyline, width), rule(width, "═")]


def _report(paragraphs: list[Entry], width: int) -> list[Line]:
    lines: list[Line] = []
    for before, one in zip([None, *paragraphs], paragraphs, strict=False):
        if before and (is_in_lines(before) or is_in_lines(one)):
            lines += [[], *wrap(pieces(one.spans), width)]
            continue
        # No-break spaces indent a paragraph, since wrapping drops any others.
        words = [Piece("\xa0\xa0"), *pieces(one.spans)] if lines else pieces(one.spans, theme.BOLD)
        lines += wrap(words, width)
    return lines


def _figures(entries: list[Entry], width: int) -> list[Line]:
    lines: list[Line] = []
    for one in entries:
        label, words = labelled(one)
        if label and width_of([Piece(label), *words]) + 3 <= width:
            lines.append(spread([Piece(f"{label} ", theme.BOLD)], [gap(1), *words], width, "·"))
        else:
            if one.kind is Kind.HEADING and lines:
                lines.append([])
            lines += set_entry(one, width)
    return lines


def _columns(report: list[Entry], figures: list[Entry], width: int) -> list[Line]:
    count = 2 if width >= _THREE_COLUMNS_FROM else 1
    side = min(_FIGURES, width // 2)
    measure = (width - side) // count - len(_GUTTER.text)
    lines = _report(report, measure)
    depth = -(-len(lines) // count)
    columns = [lines[n * depth : (n + 1) * depth] for n in range(count)]
    return side_by_side([*columns, _figures(figures, side)], [measure] * count + [side], _GUTTER)
