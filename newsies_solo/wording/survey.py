"""Which ground a map covers, and what lies under each of its cells."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist, floor, log10
from typing import NamedTuple, Self

from newsies_solo.world.look import Chart, Miles

Cell = tuple[int, int]

COLUMNS_PER_ROW = 2.2
"""At this shape, a mile is about as long across as it is down."""
_MARGINS = 1.4
"""A map that is fitted is so many times as wide as what is on it."""


class Survey(NamedTuple):
    """The miles at its edges, and its size in cells."""

    west: float
    south: float
    east: float
    north: float
    width: int
    height: int

    @classmethod
    def of(cls, chart: Chart, districts: Sequence[Miles], width: int, height: int) -> Self:
        """Corners that would leave a district off the map are passed over."""
        if chart.corners:
            (west, south), (east, north) = chart.corners
            if all(west <= x <= east and south <= y <= north for x, y in districts):
                return cls(west, south, east, north, width, height)
        easts, norths = zip(*districts, strict=True)
        shape = width / COLUMNS_PER_ROW / height
        across = max(max(easts) - min(easts), (max(norths) - min(norths)) * shape) or 1
        half, half_down = across * _MARGINS / 2, across * _MARGINS / 2 / shape
        x, y = (max(easts) + min(easts)) / 2, (max(norths) + min(norths)) / 2
        return cls(x - half, y - half_down, x + half, y + half_down, width, height)

    @property
    def across(self) -> float:
        return self.east - self.west

    @property
    def scale(self) -> float:
        """A round number of miles, for the bar at the foot."""
        most = self.across / 3
        power = 10.0 ** floor(log10(most))
        return next((step * power for step in (5, 2) if step * power <= most), power)

    @property
    def scale_in_words(self) -> str:
        return "one mile" if self.scale == 1 else f"{self.scale:g} miles"

    def cell_at(self, miles: Miles) -> Cell:
        return (
            round((miles[0] - self.west) / self.across * (self.width - 1)),
            round((self.north - miles[1]) / (self.north - self.south) * (self.height - 1)),
        )

    def miles_at(self, cell: Cell) -> Miles:
        return (
            self.west + cell[0] * self.across / (self.width - 1),
            self.north - cell[1] * (self.north - self.south) / (self.height - 1),
        )

    def cells_along(self, points: Sequence[Miles], reach: float) -> Iterator[Cell]:
        """Those within so many miles of a line. However thin it is, it leaves a mark."""
        reach = max(reach, (self.north - self.south) / (self.height - 1) / 2)
        for start, stop in pairwise([*points, points[-1]]):
            (west, east), (south, north) = map(sorted, zip(start, stop, strict=True))
            left, top = self.cell_at((west - reach, north + reach))
            right, foot = self.cell_at((east + reach, south - reach))
            columns = range(max(0, left), min(self.width, right + 1))
            for cell in product(columns, range(max(0, top), min(self.height, foot + 1))):
                if _distance(self.miles_at(cell), start, stop) < reach:
                    yield cell


def _distance(point: Miles, start: Miles, stop: Miles) -> float:
    """To the nearest point between the two."""
    east, north = stop[0] - start[0], stop[1] - start[1]
    along = (point[0] - start[0]) * east + (point[1] - start[1]) * north
    share = min(1, max(0, along / (east**2 + north**2 or 1)))
    return dist(point, (start[0] + share * east, start[1] + share * north))
