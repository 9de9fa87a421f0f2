"""How a world is shown. It imports next to nothing, as the masthead is up before the game loads."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from newsies_solo.rules.money import Currency

Miles = tuple[float, float]
"""East and north."""


class Colors(NamedTuple):
    """Each like '#14110f'."""

    paper: str
    ink: str
    accent: str


class Terrain(NamedTuple):
    """Water, woods or peaks: a patch around one point, or a strip `along` several."""

    kind: str
    along: tuple[Miles, ...]
    miles: float = 0.3
    """Across."""
    name: str = ""
    name_at: Miles | None = None


class Chart(NamedTuple):
    """What the map has beside its districts."""

    title: str
    terrain: tuple[Terrain, ...] = ()
    railway: str = ""
    """What the key calls it. With no name, none is drawn."""
    corners: tuple[Miles, ...] = ()
    """South-west and north-east. With none, the map fits what is on it."""
    compass: Miles | None = None


class Look(NamedTuple):
    name: str
    masthead: str
    motto: str
    colors: Colors | None
    """None leaves them to the player."""
    skyline: tuple[str, ...]
    edition: str
    report: str
    """The front page's first paragraph, as story text."""
    money: Currency
    chart: Chart


@cache
def shipped_table(name: str) -> dict[str, Any]:
    return tomli.loads((Path(__file__).parent / "data" / f"{name}.toml").read_text("utf-8"))


def look_from(world: Mapping[str, Any]) -> Look:
    """From a sound `[world]` table that has a `name`."""
    world = {**shipped_table("anywhere"), **world}
    name, chart = world["name"], world.get("map", {})
    front_page = shipped_table("anywhere")["front_page"] | world["front_page"]
    terrain = [_frozen(one) for one in chart.get("terrain", ())]
    return Look(
        name=name,
        masthead=world.get("masthead", name),
        motto=world.get("motto", ""),
        colors=Colors(**world["theme"]) if "theme" in world else None,
        skyline=tuple(world.get("skyline", ())),
        edition=front_page["edition"],
        report=front_page["report"],
        money=Currency(**world["money"]),
        chart=Chart(
            **{"title": name, **_frozen(chart), "terrain": tuple(Terrain(**one) for one in terrain)}
        ),
    )


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _frozen(member) for name, member in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


@cache
def usual_look() -> Look:
    """That of a scenario with no `[world]`."""
    return look_from(shipped_table("new_paris"))
