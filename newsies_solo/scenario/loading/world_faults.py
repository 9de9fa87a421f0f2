"""Refuses a world that is not whole, and a story that would cross from one world to another."""

from collections.abc import Iterator

from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.parts import Manifest, Start
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Spot
from newsies_solo.scenario.format.world import OwnWorld
from newsies_solo.scenario.loading.glimpse import has_a_world
from newsies_solo.scenario.loading.rule_sets import foreign_key
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.problems import KeyPath
from newsies_solo.world.models import Daily


def world_faults(scenario: Scenario, catalog: Catalog, spot: Spot) -> Iterator[tuple[KeyPath, str]]:
    world, table = scenario.world, spot.value
    if isinstance(table, Start) and world.is_own and "place" not in table.keys:
        yield spot.path, "In a world of its own, a story says where it starts. Add a `place`."
    folder = catalog.folders.get(str(table)) if spot.names is Ref.ADVENTURE else None
    if folder and has_a_world(folder):
        yield spot.path, f"{table!r} has a world of its own, which no other story can lead into."
    if spot.path == ("rules",) and table != Manifest.rules and not world.is_own:
        yield (
            spot.path,
            "Nobody in New Paris has figures by these rules. Add a [world], with heroes.",
        )
    if not isinstance(table, OwnWorld):
        return
    if not world.is_own:
        yield spot.path, "An add-on has no [world], since it is played as part of the city."
        return
    for name, hero in table.heroes.items():
        if name in hero.friends:
            yield (*spot.path, "heroes", name, "friends"), "Nobody is one of their own `friends`."
    if table.daily and foreign_key(scenario.rules, OwnWorld, "papers"):
        yield (*spot.path, "daily"), "These rules have none of a newsie's day. Leave `daily` out."
    elif Daily.SELLING in table.daily and not world.papers:
        yield (*spot.path, "daily"), "Selling needs something to sell. Add [world.papers.ID]."
    if table is next(part.world for part in scenario.files.values() if part.world):
        for section, members in (("districts", world.districts), ("heroes", world.heroes)):
            if not members:
                yield spot.path, f"This world has no {section}. Add one: [world.{section}.ID]."
