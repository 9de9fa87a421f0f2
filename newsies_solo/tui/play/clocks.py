"""Suspicion and the days to a deadline, for the masthead or a sidebar."""

from newsies_solo.gm.cover.view import SuspicionView
from newsies_solo.gm.view import View
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import Line, Piece, clipped, flow, gap, width_of
from newsies_solo.wording.clocks import readings


def _dial(clock: SuspicionView) -> Line:
    ink = theme.BAD if clock.now + 1 >= clock.limit else theme.ACCENT
    return [
        Piece("●" * clock.now, ink),
        Piece("○" * (clock.limit - clock.now), theme.FADED),
        Piece(f" {clock.now} of {clock.limit}"),
    ]


def _readings(view: View) -> list[tuple[str, Line]]:
    days = [(f"{name}:", [Piece(words)]) for name, words in readings(view)]
    return [(view.suspicion.label, _dial(view.suspicion)), *days] if view.suspicion else days


def clock_lines(view: View, width: int) -> list[Line]:
    """Side by side where they fit. A long name stands above its reading."""
    parts: list[Line] = []
    for name, reading in _readings(view):
        label = clipped([Piece(name, theme.BOLD)], width)
        whole = [*label, gap(1), *reading]
        parts += [whole] if width_of(whole) <= width else [label, clipped(reading, width)]
    return flow(parts, width, Piece(" │ ", theme.RULE)) if parts else []
