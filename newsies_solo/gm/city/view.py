"""What the map shows."""

from datetime import date
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode


class DistrictView(NamedTuple):
    id: str
    name: str
    at: tuple[float, float]
    """Miles east and north."""
    station: bool
    good_for: tuple[str, ...]
    bad_for: tuple[str, ...]
    """The papers that sell well here, and badly."""
    places: tuple[str, ...]
    about: str


def districts_view(context: Context) -> tuple[DistrictView, ...]:
    scenario = context.scenario
    papers = scenario.world.papers.values()
    # An adventure's places would give its story away.
    places = [] if context.mode is Mode.ADVENTURE else list(scenario.places.values())
    return tuple(
        DistrictView(
            id=key,
            name=district.name,
            at=district.at,
            station=district.station,
            good_for=tuple(paper.name for paper in papers if key in paper.good_in),
            bad_for=tuple(paper.name for paper in papers if key in paper.bad_in),
            places=tuple(place.name for place in places if place.district == key),
            about=district.about,
        )
        for key, district in scenario.world.districts.items()
    )


class BygoneView(NamedTuple):
    title: str
    ending: str
    on: date
    people: tuple[tuple[str, str], ...]
    rumors: tuple[str, ...]


def bygones_view(context: Context) -> tuple[BygoneView, ...]:
    """The latest first."""
    return tuple(
        BygoneView(one.title, one.ending, one.on, tuple(one.people.items()), tuple(one.rumors))
        for one in reversed(context.state.life.bygones)
    )
