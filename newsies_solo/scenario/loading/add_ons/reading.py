"""Reads an add-on's folder, and checks it against the city in the names that its author wrote."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from newsies_solo.safe_text import defused
from newsies_solo.scenario.format.parts import SECTIONS, AddOnManifest
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.add_ons.composing import AddOn
from newsies_solo.scenario.loading.add_ons.finding import carrier_of, id_of, says_extends, ships
from newsies_solo.scenario.loading.add_ons.qualifying import Qualifier
from newsies_solo.scenario.loading.headings import read_heading
from newsies_solo.scenario.loading.homes import MANIFEST, NESTED
from newsies_solo.scenario.loading.loader import Draft, find_broken_names, read_files
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.problems import Problem, ScenarioError

IN_CONDITIONS = ("variables", "person_variables", "roles", "cast")
"""These sections share one space of names."""


class Reading(NamedTuple):
    add_on: AddOn
    draft: Draft
    """Its scenario has the add-on's own sections alone, under their bare names."""


def read_add_on(folder: Path, city: Scenario, catalog: Catalog) -> Reading:
    """Whatever is wrong with it is among its problems."""
    folder = folder.resolve()
    add_on = AddOn(id_of(folder), _title(folder), folder, ships(folder, catalog))
    try:
        draft = read_files(folder, AddOnManifest)
    except OSError as error:
        draft = Draft(errors=[Problem(folder, f"It cannot be read: {error.strerror}.")])
    if carrier_of(folder) and not says_extends(folder):
        message = f'What is in {NESTED}/ is an add-on, so this needs extends = "{catalog.city}".'
        draft = Draft(errors=[Problem(folder / MANIFEST, message, line=1)])
    if (own := draft.scenario) is None:
        return Reading(replace(add_on, problems=draft.placed().errors), draft)
    own.id = add_on.id
    offered = {name for scene in own.scenes.values() for name in scene.shared}
    doors = tuple(name for name in own.shared if name in city.shared and name not in offered)
    add_on, seen = replace(add_on, doors=doors), as_it_sees(city, own, doors)
    draft.errors += _senseless(own, catalog)
    find_broken_names(draft, seen, catalog)
    draft.errors = [_without_advice_on_house_rules(error) for error in draft.errors]
    if draft.placed().errors:
        return Reading(replace(add_on, problems=draft.errors), draft)
    if add_on.ships:
        return Reading(replace(add_on, parts=own.files), draft)
    qualifier = Qualifier(own, seen, catalog, doors)
    parts = {name: qualifier.table(part) for name, part in own.files.items()}
    return Reading(replace(add_on, parts=parts), draft)


def as_it_sees(city: Scenario, own: Scenario, doors: tuple[str, ...]) -> Scenario:
    """The add-on's files, with the city's names wherever it has none of its own."""
    taken = {name for section in IN_CONDITIONS for name in getattr(own, section)}
    sections = {}
    for section in SECTIONS:
        hidden = taken if section in IN_CONDITIONS else ()
        citys = {name: one for name, one in getattr(city, section).items() if name not in hidden}
        sections[section] = citys | getattr(own, section)
    for door in doors:
        sections["shared"][door] = city.shared[door] + own.shared[door]
    return replace(city, folder=own.folder, files=own.files, **sections)


def _title(folder: Path) -> str:
    try:
        return read_heading(folder / MANIFEST).title or id_of(folder)
    except (OSError, ScenarioError):
        return defused(id_of(folder))


def _senseless(own: Scenario, catalog: Catalog) -> Iterator[Problem]:
    manifest = own.folder / MANIFEST
    if own.manifest.extends != catalog.city:
        message = f'Only the city can be extended. Write extends = "{catalog.city}".'
        yield Problem(manifest, message, ("extends",))
    if not own.title:
        yield Problem(manifest, "This `title` is empty, and players are told it.", ("title",))
    for name, part in own.files.items():
        for key in sorted(part.keys & {"act", "acts"}):
            message = f"An add-on has no `{key}`, since a life is not told in acts."
            yield Problem(own.folder / name, message, (key,))


def _without_advice_on_house_rules(error: Problem) -> Problem:
    if error.lacks != "house_rules":
        return error
    message = (
        f"`{error.path[-1]}` needs a house rule, and an add-on plays by the city's rules, which "
        "have none. Put this in an adventure."
    )
    return replace(error, message=message)
