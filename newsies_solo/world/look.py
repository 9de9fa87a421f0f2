"""How a world is shown. It imports next to nothing, as the masthead is up before the game loads."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from newsies_solo.rules.money import Currency
from newsies_solo.world.colors import is_darker, legible, mixed

Miles = tuple[float, float]
"""East and north."""
_VERDICTS = {"good": "#5f9e58", "bad": "#d9573f"}
PALETTES = {
    "light": {
        "paper": "#f4ecd8",
        "wash": "#e6dabb",
        "tile": "#d8c9a2",
        "rule": "#a39474",
        "faded": "#665b46",
        "text": "#211b13",
        "accent": "#9a2417",
        "good": "#27602f",
        "bad": "#9a2417",
    },
    "dark": {
        "paper": "#181511",
        "wash": "#2c261d",
        "tile": "#473e2e",
        "rule": "#665b46",
        "faded": "#a0947a",
        "text": "#eee3ca",
        "accent": "#e5ad4f",
        "good": "#a2c98a",
        "bad": "#f09078",
    },
}
"""For a world that has no colors of its own."""


class Colors(NamedTuple):
    """Each like '#14110f'."""

    paper: str
    ink: str
    accent: str

    def shades(self, *, dark: bool) -> dict[str, str]:
        """A whole palette. Paper and ink change places if the player wants the other way round."""
        paper, ink = self.paper, self.ink
        if is_darker(paper, ink) != dark:
            paper, ink = ink, paper
        wash = mixed(paper, ink, 0.09)
        inks = {"faded": mixed(paper, ink, 0.65), "accent": self.accent, **_VERDICTS}
        grounds = {"paper": paper, "wash": wash, "tile": mixed(paper, ink, 0.22)}
        palette = {name: legible(color, wash, ink) for name, color in inks.items()}
        return palette | grounds | {"text": ink, "rule": mixed(paper, ink, 0.38)}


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
    is_own: bool = True
    """A scenario brought it, and so it has no city to live in."""

    @property
    def heading(self) -> str:
        """The masthead and its motto, for a page of plain text."""
        return ": ".join(filter(None, (self.masthead, self.motto)))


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
    return look_from(shipped_table("new_paris"))._replace(is_own=False)
