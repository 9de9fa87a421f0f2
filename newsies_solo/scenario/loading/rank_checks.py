"""Errors in what a scenario says of its factions, once their names are known."""

from collections.abc import Iterator

from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.ranks import Faction, Perk
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, named_by
from newsies_solo.scenario.problems import KeyPath


def rank_faults(scenario: Scenario, spot: Spot) -> Iterator[Remark]:
    table, key = spot.table, spot.key
    if key == "promote" and isinstance(table, Beat):
        for name, rank in table.promote.items():
            yield from _too_high(scenario, name, rank, (*spot.path, name))
    elif key == "rank" and isinstance(table, Perk):
        yield from _too_high(scenario, table.faction, table.rank, spot.path)
    elif key in ("rivals", "resents") and isinstance(table, Faction):
        if spot.path[1] in named_by(spot):
            yield spot.path, "A faction cannot be its own rival."
    elif key in ("make_safe", "buy_rank") and isinstance(table, Choice) and table.rolls:
        yield spot.path, f"`{key}` is bought with chits, so it cannot stand beside a roll."


def _too_high(scenario: Scenario, name: str, rank: int, path: KeyPath) -> Iterator[Remark]:
    faction = scenario.factions.get(name)
    if faction and rank > len(faction.ranks):
        yield path, f"The highest rank of {name!r} is {len(faction.ranks)}."
