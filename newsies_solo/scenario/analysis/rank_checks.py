"""What `check` says of factions and perks that do nothing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, named_by


def idle_ranks(
    scenario: Scenario, spots: Iterable[Spot], read: Collection[str]
) -> Iterator[Remark]:
    """`read` holds every name in a condition or a placeholder."""
    if not scenario.factions:
        return
    named: defaultdict[str, set[str]] = defaultdict(set)
    for spot in spots:
        if isinstance(spot.table, Beat):
            named[spot.key].update(named_by(spot))
            if spot.key == "tasks":
                yield from _counted_twice(scenario, spot, spot.table.tasks)
    for name in scenario.factions:
        moved = named["tasks"] & {name, *scenario.grudges[name]} or name in named["promote"]
        asked = any(one.partition(".")[2] == name for one in read)
        has_perks = any(perk.faction == name for perk in scenario.perks.values())
        if not (moved or asked or has_perks):
            yield ("factions", name), "No beat has `tasks` for this faction, and nothing reads it."
    for name, perk in scenario.perks.items():
        if name in named["use_perk"]:
            continue
        if perk.wait:
            yield ("perks", name), f'No choice has use_perk = "{name}", so its `wait` never begins.'
        elif f"perk.{name}" not in read and f"ready.{name}" not in read:
            advice = f"Ask for `perk.{name}` in a condition, or give a choice `use_perk`."
            yield ("perks", name), f"This perk does nothing. {advice}"


def _counted_twice(scenario: Scenario, spot: Spot, tasks: dict[str, int]) -> Iterator[Remark]:
    for name, change in tasks.items():
        done = [rival for rival in scenario.grudges.get(name, ()) if tasks.get(rival, 0) > 0]
        if done and change == -sum(tasks[rival] for rival in done):
            message = (
                f"A task for {done[0]!r} already takes one from {name!r}, so this is lost twice. "
                "Take it out; or, if that is meant, put it under `also`."
            )
            yield (*spot.path, name), message
