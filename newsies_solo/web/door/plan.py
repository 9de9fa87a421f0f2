"""A world's map, in miles, for the page to draw."""

from dataclasses import dataclass
from math import atan2
from typing import Literal

from newsies_solo.gm.view import View
from newsies_solo.web.door.type_set import Paragraph, paragraphs
from newsies_solo.wording.city_map import gazetteer
from newsies_solo.wording.survey import Survey
from newsies_solo.world.look import Miles

_CELLS = (66, 27)
"""A map that is fitted to its districts comes out a little wider than it is tall."""


@dataclass
class Landmark:
    name: str
    at: list[float]
    is_here: bool
    is_open: bool
    """Drawn as a ring: the train does not stop there."""


@dataclass
class Expanse:
    kind: str
    along: list[list[float]]
    across: float
    name: str
    name_at: list[float]


@dataclass
class TownPlan:
    """Every length is a share of the map's width, and a point is from its top left corner."""

    title: str
    height: float
    districts: list[Landmark]
    terrain: list[Expanse]
    railway: str
    track: list[list[float]]
    compass: list[float]
    scale: float
    scale_in_words: str
    gazetteer: list[Paragraph]
    reply: Literal["map"] = "map"


def town_plan(view: View) -> TownPlan:
    chart = view.look.chart
    survey = Survey.of(chart, [one.at for one in view.districts], *_CELLS)

    def point(miles: Miles) -> list[float]:
        return [(miles[0] - survey.west) / survey.across, (survey.north - miles[1]) / survey.across]

    def is_open(station: bool) -> bool:
        return bool(chart.railway) and not station

    return TownPlan(
        title=chart.title,
        height=(survey.north - survey.south) / survey.across,
        districts=[
            Landmark(one.name, point(one.at), one.id == view.district, is_open(one.station))
            for one in view.districts
        ],
        terrain=[
            Expanse(
                one.kind,
                [*map(point, one.along)],
                one.miles / survey.across,
                one.name,
                point(one.name_at or one.along[len(one.along) // 2]),
            )
            for one in chart.terrain
        ],
        railway=chart.railway,
        track=_loop([point(one.at) for one in view.districts if one.station and chart.railway]),
        compass=point(chart.compass) if chart.compass else [0.93, 0.09],
        scale=survey.scale / survey.across,
        scale_in_words=survey.scale_in_words,
        gazetteer=paragraphs(gazetteer(view)),
    )


def _loop(stations: list[list[float]]) -> list[list[float]]:
    if len(stations) < 2:
        return []
    x, y = (sum(along) / len(along) for along in zip(*stations, strict=True))
    return sorted(stations, key=lambda one: atan2(one[1] - y, one[0] - x))
