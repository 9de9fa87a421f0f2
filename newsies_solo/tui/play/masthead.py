"""The top of the page: the paper's name, the date, the weather, the place and the goal."""

from rich.cells import cell_len

from newsies_solo.gm.view import View
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.language.grammar import capital, clock_time
from newsies_solo.tui.play.clocks import clock_lines
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    clipped,
    gap,
    spread,
    width_of,
    wrap,
)
from newsies_solo.tui.render.nameplate import band, nameplate
from newsies_solo.wording.narrator import long_date

_NEW_GOAL = Piece("\xa0NEW\xa0GOAL\xa0", theme.STAMP)
_MOST_GOAL_ROWS = 3
_SKIES = {
    Weather.HOT: "☀",
    Weather.WARM: "☀",
    Weather.COOL: "☁",
    Weather.COLD: "☂",
    Weather.FROZEN: "❄",
}


def _weather(view: View) -> str:
    """The signs fit New Paris's sky. Another world's cold day need not be a wet one."""
    sign = f"{_SKIES[view.weather]} " if view.weather and not view.look.is_own else ""
    return sign + capital(view.sky)


def _when(view: View, *, short: bool) -> str:
    date = long_date(view.moment)
    if short:
        weekday, day, month, _ = date.split()
        date = f"{weekday[:3]} {day} {month[:3]}"
    return " · ".join(filter(None, (date, clock_time(view.moment), _weather(view))))


def _dateline(view: View, width: int) -> Line:
    short = len(_when(view, short=False) + view.place) + 2 > width
    when = _when(view, short=short)
    place = clipped([Piece(view.place, theme.BOLD)], width - len(when) - 2)
    return spread([Piece(when, theme.BOLD)], place, width)


def _in_the_band(view: View, width: int) -> Line:
    """Another world than the title page's is named, where there is room."""
    name = f"{view.look.masthead.upper()} │ "
    room = width - cell_len(name)
    if view.look.is_own and len(_when(view, short=True) + view.place) + 2 <= room:
        return [Piece(name, theme.BOLD), *_dateline(view, room)]
    return _dateline(view, width)


def goal_lines(view: View, width: int, *, new: bool) -> list[Line]:
    if new:
        return wrap([_NEW_GOAL, gap(1), Piece(view.goal, theme.BOLD)], width)
    return wrap([Piece(view.goal, theme.ITALIC)], width, [Piece("☞ ", theme.ACCENT)])


def slim(view: View, width: int, margin: int, *, goal_is_new: bool) -> list[Line]:
    """For a small terminal: a band across all of it, and the goal, let into the rule below."""
    inner = width - 2 * margin
    under: list[Line] = [[]]
    if view.goal:
        *under, last = goal_lines(view, inner, new=goal_is_new)[:_MOST_GOAL_ROWS]
        under.append(spread([*last, gap(1)] if width_of(last) < inner else last, [], inner, "═"))
    under = clock_lines(view, inner) + under
    return [band(_in_the_band(view, inner), margin), *([gap(margin), *line] for line in under)]


def grand(view: View, width: int, height: int) -> list[Line]:
    """The adventure and its act stand in the ears, on either side of the nameplate."""
    ears = view.title, view.act
    return nameplate(
        view.look.masthead, view.look.motto, width, height, ears, _dateline(view, width)
    )
