"""Finds the adventures that a scenario asks after, in the folders beside its own."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import members
from newsies_solo.scenario.loading.add_ons.finding import id_of, is_add_on
from newsies_solo.scenario.loading.homes import MANIFEST
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.vocabulary import adventure_in, names_read


def with_prequels(library: Library, scenario: Scenario, shelf: Path) -> Library:
    """An author's own folder, in `shelf`, comes before the copy of it that they have installed."""
    read = (
        name
        for spot in scenario.every_spot()
        for _, value in members(spot.path, spot.value)
        for name in names_read(value)
    )
    wanted = {scenario.manifest.follows, *map(adventure_in, read)}
    wanted -= {"", None, scenario.id, *library.shipped}
    found: dict[str, Path] = {}
    for manifest in sorted(shelf.glob(f"*/{MANIFEST}")) if wanted else ():
        folder = manifest.parent
        with suppress(OSError):
            name = folder.name if folder.name in wanted else id_of(folder)
            if name in wanted and (name == folder.name or name not in found):
                found |= {} if is_add_on(folder) else {name: folder}
    if not found:
        return library
    return replace(
        library,
        folders={**library.folders, **found},
        installed=library.installed.union(found),
        add_ons=library.add_ons.difference(found),
    )
