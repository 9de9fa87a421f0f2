"""The top of the page: the paper's name, the date, the weather, the place and the goal."""

from newsies_solo.gm.view import View
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.language.grammar import capital, clock_time
from newsies_solo.tui.play.so_far import SoFar
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import display, spaced
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    centered,
    clipped,
    gap,
    padded,
    rule,
    spread,
    width_of,
    wrap,
)
from newsies_solo.wording.front_page import PAPER
from newsies_solo.wording.narrator import long_date
from newsies_solo.wording.status import WEATHER

_SKIES = {
    Weather.HOT: "☀",
    Weather.WARM: "☀",
    Weather.COOL: "☁",
    Weather.COLD: "☂",
    Weather.FROZEN: "❄",
}
_NAMEPLATE_FROM = 38
"""The height of terminal that has rows to spare for big letters."""
_NARROWEST_EAR = 12


def _weather(view: View) -> str:
    return f"{_SKIES[view.weather]} {capital(WEATHER[view.weather])}" if view.weather else ""


def _when(view: View, *, short: bool) -> str:
    date = long_date(view.moment)
    if short:
        weekday, day, month, _ = date.split()
        date = f"{weekday[:3]} {day} {month[:3]}"
    return " · ".join(filter(None, (date, clock_time(view.moment), _weather(view))))


def _dateline(so_far: SoFar, width: int) -> Line:
    short = len(_when(so_far.view, short=False) + so_far.place) + 2 > width
    when = so_far.day or _when(so_far.view, short=short)
    place = clipped([Piece(so_far.place, theme.BOLD)], width - len(when) - 2)
    return spread([Piece(when, theme.BOLD)], place, width)


def goal_lines(view: View, width: int) -> list[Line]:
    return wrap([Piece(view.goal, theme.ITALIC)], width, [Piece("☞ ", theme.ACCENT)])


def slim(so_far: SoFar, width: int, margin: int) -> list[Line]:
    """For a small terminal: a band across all of it, and the goal."""
    view, inner = so_far.view, width - 2 * margin
    band = [Piece(piece.text, theme.REVERSED) for piece in [gap(margin), *_dateline(so_far, inner)]]
    band.append(Piece(" " * margin, theme.REVERSED))
    goal = goal_lines(view, inner)[:2] if view.goal else []
    under = [[gap(margin), *line] for line in goal]
    return [band, *under, [gap(margin), *rule(inner, "═")] if goal else []]


def _ear(words: str, width: int, rows: int) -> list[Line]:
    lines = wrap([Piece(words, theme.ASIDE)], width)[:rows] if width >= _NARROWEST_EAR else []
    lines = [[]] * ((rows - len(lines)) // 2) + lines + [[]] * rows
    return [centered(line, width) for line in lines[:rows]]


def grand(so_far: SoFar, width: int, height: int) -> list[Line]:
    """The adventure and its act stand in the ears, on either side of the nameplate."""
    if height >= _NAMEPLATE_FROM:
        plate = [[Piece(row)] for row in display(PAPER)]
    else:
        plate = [[Piece(spaced(PAPER), theme.BOLD)]]
    ear = (width - width_of(plate[0])) // 2 - 3
    ears = _ear(so_far.view.title, ear, len(plate)), _ear(so_far.view.act, ear, len(plate))
    rows = [
        padded([*left, gap(3), *middle, gap(3), *right], width)
        for left, middle, right in zip(ears[0], plate, ears[1], strict=True)
    ]
    return [[], *rows, rule(width), _dateline(so_far, width), rule(width, "═")]
