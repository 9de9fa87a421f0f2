"""A world's map, cut to any size."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import atan2

from rich.cells import cell_len

from newsies_solo.gm.city.view import DistrictView
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.banner import spaced
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    centered,
    clipped,
    flow,
    gap,
    text_of,
    width_of,
)
from newsies_solo.tui.render.theme import Ink
from newsies_solo.wording.survey import Cell, Survey
from newsies_solo.world.look import Chart, Look, Miles, Terrain

_BUILT_UP = 0.102
"""How much of the map's width is hatched on each side of a district's middle."""
_ROOMY = 64
_WIDEST_LABEL, _TALLEST_LABEL = 26, 4
_HATCH, _WATER = Piece("╱", Ink("tile")), Piece("≈", Ink("rule", "wash"))
_SCATTERED = {"woods": Piece("♠", theme.RULE), "peaks": Piece("▲", theme.RULE)}
_HERE, _STATION, _NO_STATION = (
    Piece("★", theme.ACCENT),
    Piece("●", theme.BOLD),
    Piece("○", theme.BOLD),
)
# Each piece of track, by the sides of its cell that it joins.
_RAILS = {"ew": "═", "ns": "║", "es": "╔", "sw": "╗", "en": "╚", "nw": "╝"}
_SLEEPERS = {"═": "╪", "║": "╫"}
_SIDES = {(1, 0): "e", (-1, 0): "w", (0, 1): "s", (0, -1): "n"}
_COMPASS = ("  N  ", "W ┼ E", "  S  ")


def _straight(start: Cell, stop: Cell) -> list[Cell]:
    """Along a row or a column, leaving out `start`."""
    (x, y), (to_x, to_y) = start, stop
    steps = abs(to_x - x) + abs(to_y - y)
    return [(x + (to_x - x) * n // steps, y + (to_y - y) * n // steps) for n in range(1, steps + 1)]


def _side(of: Cell, toward: Cell) -> str:
    return _SIDES[toward[0] - of[0], toward[1] - of[1]]


def _loop(stations: Sequence[Cell]) -> list[Cell]:
    """Clockwise, with one bend between stations. It runs straight through a station if it can."""
    mid_x, mid_y = (sum(along) / len(along) for along in zip(*stations, strict=True))
    order = sorted(stations, key=lambda cell: atan2(cell[1] - mid_y, cell[0] - mid_x))
    first = order.index(min(order, key=lambda cell: cell[1]))
    track: list[Cell] = []
    for start, stop in pairwise(order[first:] + order[: first + 1]):
        heading = _side(*track[-2:]) if len(track) > 1 else "e"
        ways = [
            _straight(start, bend) + _straight(bend, stop)
            for bend in ((stop[0], start[1]), (start[0], stop[1]))
        ]
        track += min(
            ways, key=lambda way: (len({*way} & {*track}), _side(start, way[0]) != heading)
        )
    return track


class _Plate:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.width, self.height = survey, survey.width, survey.height
        self._cells = {(x, y): gap(1) for y in range(self.height) for x in range(self.width)}
        self._free = set(self._cells)

    def shade(self, districts: Sequence[Miles], terrain: Sequence[Terrain]) -> None:
        for middle in districts:
            cells = self.survey.cells_along([middle], _BUILT_UP * self.survey.across)
            self._cells.update(dict.fromkeys(cells, _HATCH))
        for one in terrain:
            sign = _SCATTERED.get(one.kind)
            for x, y in self.survey.cells_along(one.along, one.miles / 2):
                self._cells[x, y] = (gap(1) if (x + y) % 2 else sign) if sign else _WATER

    def cut(self, at: Cell, piece: Piece) -> None:
        """A wide letter takes two cells, of which the second is empty."""
        x, y = at
        for letter in piece.text:
            wide = cell_len(letter)
            if not wide and (before := self._cells.get((x - 1, y))) and before.text:
                self._cells[x - 1, y] = before._replace(text=before.text + letter)
            elif 0 <= x <= self.width - wide and 0 <= y < self.height:
                for cell in ((x + step, y) for step in range(wide)):
                    self._clear(cell)
                    self._cells[cell] = Piece(letter if cell[0] == x else "", piece.ink)
            x += wide

    def _clear(self, cell: Cell) -> None:
        """Half a wide letter cannot be left."""
        (x, y), text = cell, self._cells[cell].text
        if (wide := cell_len(text)) != 1:
            self._cells[x + 1 if wide else x - 1, y] = gap(1)
        self._free.discard(cell)

    def lay(self, track: list[Cell]) -> None:
        for place, cell in enumerate(track):
            ends = track[place - 1], track[(place + 1) % len(track)]
            rail = _RAILS.get("".join(sorted(_side(cell, end) for end in ends)), "╬")
            if (cell[0] % 4 if rail == "═" else cell[1] % 2) == 0:
                rail = _SLEEPERS.get(rail, rail)
            self.cut(cell, Piece(rail, theme.FADED))

    def label(self, mark: Cell, settings: Sequence[Sequence[Piece]], *, keep_dry: bool) -> None:
        """In the first setting, and at the first spot beside the mark, that covers the least."""

        def covered(choice: tuple[Cell, Sequence[Piece]]) -> tuple[int, int]:
            (x, y), rows = choice
            cells = [(x + n, y + m) for m, row in enumerate(rows) for n in range(width_of([row]))]
            wet = sum(self._cells.get(cell) == _WATER for cell in cells)
            return sum(cell not in self._free for cell in cells), wet if keep_dry else 0

        choices = [(spot, rows) for rows in settings for spot in _spots(mark, rows)]
        (x, y), rows = min(choices, key=covered)
        for down, row in enumerate(rows):
            self.cut((x, y + down), row)

    def lines(self) -> Iterator[Line]:
        for y in range(self.height):
            row = groupby((self._cells[x, y] for x in range(self.width)), lambda one: one.ink)
            yield [Piece("".join(one.text for one in run), ink) for ink, run in row]


def _spots(mark: Cell, rows: Sequence[Piece]) -> list[Cell]:
    (x, y), wide, high = mark, width_of(rows[:1]), len(rows)
    middle, right, left, above = x - wide // 2, x + 1, x - wide, y - high
    square = [(right + 1, y), (left - 1, y), (middle, y + 1), (middle, above), (middle, above - 1)]
    return square + [(across, down) for across in (right, left) for down in (y + 1, above)]


def _settings(name: str, *, here: bool, roomy: bool) -> list[list[Piece]]:
    """A name on one line, or else on a line for each word. The gazetteer has a long one whole."""
    name, settings = name.upper() if roomy else name, []
    for words in ([name], name.split(maxsplit=_TALLEST_LABEL - 1)):
        short = (text_of(clipped([Piece(word)], _WIDEST_LABEL)) for word in words)
        rows = [Piece(word, theme.STAMP if here else theme.BOLD) for word in short]
        if here and roomy:
            rows.append(Piece("you are here", theme.ACCENT))
        wide = max(cell_len(row.text) for row in rows) + (2 if roomy or here else 0)
        settings.append([row._replace(text=_in_the_middle(row.text, wide)) for row in rows])
    return settings


def _in_the_middle(words: str, cells: int) -> str:
    return words.center(cells - cell_len(words) + len(words))


def _ornament(plate: _Plate, chart: Chart) -> None:
    survey = plate.survey
    x, y = survey.cell_at(chart.compass) if chart.compass else (plate.width - 5, 2)
    for down, row in enumerate(_COMPASS):
        plate.cut((x - 2, y - 1 + down), Piece(row, theme.FADED))
    words = survey.scale_in_words
    length = round(survey.scale / survey.across * (plate.width - 1))
    bar = f"├{f' {words} '.center(length - 1, '─')}┤"
    if length > len(words) + 2:
        plate.cut((plate.width * 7 // 8 - length, plate.height - 1), Piece(bar, theme.FADED))
    for one in chart.terrain:
        if one.name:
            x, y = survey.cell_at(one.name_at or one.along[len(one.along) // 2])
            x -= 0 if one.name_at else len(one.name) // 2 + 1
            x = min(x, plate.width - len(one.name) - 2)
            plate.cut((max(0, x), y), Piece(f" {one.name} ", theme.ASIDE))


def _key(railway: str) -> list[Line]:
    signs = [(_STATION, "station"), (_NO_STATION, "no stop"), (Piece("═╪═", theme.FADED), railway)]
    signs = [(_HERE, "you"), *(signs if railway else ())]
    return [[mark, Piece(f" {words}", theme.ASIDE)] for mark, words in signs]


@lru_cache(maxsize=4)
def engraving(
    look: Look, districts: tuple[DistrictView, ...], here: str, width: int, height: int
) -> tuple[Line, ...]:
    """With its frame, its title and its key. `here` is the district that the pack is in."""
    inner, roomy, chart = width - 2, width >= _ROOMY, look.chart
    key, middles = flow(_key(chart.railway), inner, gap(2)), [one.at for one in districts]
    plate = _Plate(Survey.of(chart, middles, inner, height - 2 - len(key)))
    marks = {district: plate.survey.cell_at(district.at) for district in districts}
    plate.shade(middles, chart.terrain)
    stations = {cell for district, cell in marks.items() if district.station}
    if chart.railway and len(stations) > 1:
        plate.lay(_loop(sorted(stations)))
    if roomy:
        _ornament(plate, chart)
    for district, cell in marks.items():
        mark = _STATION if district.station or not chart.railway else _NO_STATION
        plate.cut(cell, _HERE if district.id == here else mark)
    for district, cell in marks.items():
        settings = _settings(district.name, here=district.id == here, roomy=roomy)
        plate.label(cell, settings, keep_dry=roomy)
    # In a crowd, anything else may be covered.
    for cell in (cell for district, cell in marks.items() if district.id == here):
        plate.cut(cell, _HERE)

    title = [Piece(f" {spaced(chart.title)} ", theme.BOLD)]
    if width_of(title) > inner:
        title = [Piece(f" {look.name.upper()} ", theme.BOLD)]
    side = Piece("┃", theme.FADED)
    return (
        [
            Piece("┏", theme.FADED),
            *centered(title, inner, "━", theme.FADED),
            Piece("┓", theme.FADED),
        ],
        *([side, *line, side] for line in plate.lines()),
        [Piece(f"┗{'━' * inner}┛", theme.FADED)],
        *(centered(line, width) for line in key),
    )
