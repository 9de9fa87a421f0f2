"""Makes one scenario of the city and its add-ons."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from newsies_solo.scenario.format.parts import SECTIONS, Manifest, Part
from newsies_solo.scenario.format.qualified import qualified
from newsies_solo.scenario.format.scenario import Addition, Scenario
from newsies_solo.scenario.problems import Problem

_WAYS_OUT = ("leave", "back")
"""The ids that the city gives to such choices."""


@dataclass(frozen=True)
class AddOn:
    """One that has been checked, and has its names qualified. A broken one has no parts."""

    id: str
    title: str
    folder: Path
    ships: bool = False
    """One that comes with the game grows with the city, and so keeps its names bare."""
    parts: dict[str, Part] = field(default_factory=dict)
    doors: tuple[str, ...] = ()
    """The city's sets of shared choices that it adds to."""
    problems: Sequence[Problem] = ()

    @property
    def version(self) -> str:
        return next((one.version for one in self.parts.values() if isinstance(one, Manifest)), "")


def composed(city: Scenario, add_ons: Sequence[AddOn], focus: AddOn | None = None) -> Scenario:
    """The city itself is left as it is. Their files come after its own, by their whole paths."""
    if not add_ons:
        return city
    sections: dict[str, Any] = {section: dict(getattr(city, section)) for section in SECTIONS}
    whole = replace(
        city,
        folder=focus.folder if focus else city.folder,
        focus=focus.id if focus else "",
        files={str(city.folder / name): part for name, part in city.files.items()},
        add_ons={},
        **sections,
    )
    for add_on in add_ons:
        fault = str(add_on.problems[0]) if add_on.problems else ""
        whole.add_ons[add_on.id] = Addition(add_on.title, add_on.ships, fault, add_on.version)
        for name, part in add_on.parts.items():
            whole.files[str(add_on.folder / name)] = part
            _pour(part, whole)
    _open_the_doors(whole, add_ons)
    _keep_the_way_out_last(whole, city)
    return whole


def _pour(part: Part, whole: Scenario) -> None:
    for section in part.keys.intersection(SECTIONS):
        for name, value in getattr(part, section).items():
            if section == "routes":
                # Its own come first, since only they can be about its choices.
                whole.routes[name] = value + whole.routes.get(name, ())
            elif section == "shared":
                whole.shared[name] = whole.shared.get(name, ()) + value
            else:
                getattr(whole, section).setdefault(name, value)
    if isinstance(part, Manifest) and part.headlines:
        headlines = whole.manifest.headlines + part.headlines
        whole.manifest = whole.manifest.but(headlines=headlines)


def _open_the_doors(whole: Scenario, add_ons: Sequence[AddOn]) -> None:
    """What an add-on puts in one of the city's sets is a set of its own, offered with that one."""
    added: dict[str, list[str]] = {}
    for add_on in add_ons:
        for door in () if add_on.ships else add_on.doors:
            added.setdefault(door, []).append(qualified(add_on.id, door))
    for name, scene in whole.scenes.items():
        if more := [one for door in scene.shared for one in added.get(door, ())]:
            whole.scenes[name] = scene.but(shared=(*scene.shared, *more))


def _keep_the_way_out_last(whole: Scenario, city: Scenario) -> None:
    """What is added to a menu stands above the choice that leaves it."""
    for name, scene in city.scenes.items():
        if scene.shared and scene.choices and scene.choices[-1].id in _WAYS_OUT:
            menu, way_out = whole.menus[name], f"{name}.{scene.choices[-1].id}"
            menu[way_out] = menu.pop(way_out)
