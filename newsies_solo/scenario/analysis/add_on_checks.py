"""Warnings about how an add-on's names meet the city's."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from newsies_solo.errors import near_matches
from newsies_solo.scenario.analysis.digraphs import distances
from newsies_solo.scenario.format.parts import SECTIONS
from newsies_solo.scenario.format.qualified import as_written
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, members, spots
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.add_ons.composing import AddOn
from newsies_solo.scenario.loading.add_ons.qualifying import (
    KEYED_BY_OTHERS,
    SECTIONS_OF,
    compared,
    kind_held,
)
from newsies_solo.scenario.loading.add_ons.reading import IN_CONDITIONS, as_it_sees
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.loading.vocabulary import Vocabulary
from newsies_solo.scenario.problems import Problem


def in_its_own_words(problem: Problem, add_on: AddOn) -> Problem:
    """One that was found in the city with the add-on, where its names are qualified."""
    path = tuple(as_written(add_on.id, key) if type(key) is str else key for key in problem.path)
    return replace(problem, path=path, message=as_written(add_on.id, problem.message))


def add_on_faults(
    own: Scenario, add_on: AddOn, city: Scenario, catalog: Catalog
) -> Iterator[Problem]:
    words = Vocabulary(as_it_sees(city, own, add_on.doors), catalog)
    offered = {name for scene in own.scenes.values() for name in scene.shared}
    going_back = _going_back(own)
    for file, part in own.files.items():
        remarks: list[Remark] = []
        for section in SECTIONS:
            for name in getattr(part, section):
                if section == "shared" and name not in offered:
                    message = "" if name in add_on.doors else _no_such_door(name, city)
                else:
                    message = _hiding(section, name, city)
                if message:
                    remarks.append(((section, name), message))
        for spot in spots(part):
            if message := _goto_for_a_call(spot, add_on, going_back):
                remarks.append((spot.path, message))
            for path, value in members(spot.path, spot.value):
                remarks += [(path, one) for one in _ids_in_variables(value, own, add_on, words)]
        yield from (Problem(own.folder / file, message, path) for path, message in remarks)


def _going_back(own: Scenario) -> Collection[str]:
    """Its scenes that say `back`, or lead by `goto` to one that does."""
    saying, leading_to = [], defaultdict[str, set[str]](set)
    for spot in own.every_spot():
        if spot.key not in ("back", "goto") or not spot.value:
            continue
        section, name = spot.path[:2]
        scenes = [str(name)] if section == "scenes" else []
        if section == "shared":
            scenes = [one for one, scene in own.scenes.items() if name in scene.shared]
        if spot.key == "back":
            saying += scenes
        else:
            leading_to[str(spot.value)].update(scenes)
    return distances(saying, leading_to)


def _goto_for_a_call(spot: Spot, add_on: AddOn, going_back: Collection[str]) -> str:
    """A shipped add-on grows with the city's menus, and may mean to leave one."""
    if spot.key != "goto" or spot.path[0] != "shared" or add_on.ships:
        return ""
    if spot.path[1] not in add_on.doors or spot.value not in going_back:
        return ""
    return (
        f"`goto` leaves the city's menu for good, so `back` from {spot.value!r} will not return "
        f'to it. Write call = "{spot.value}".'
    )


def _no_such_door(name: str, city: Scenario) -> str:
    menu = city.scenes[name].shared if name in city.scenes else ()
    near = [one for one in menu if not city.shared[one]] or near_matches(name, city.shared)
    if near:
        advice = f"Did you mean {' or '.join(map(repr, near))}?"
    else:
        advice = f"The city's are {listed([one for one in city.shared if not city.shared[one]])}."
    return f"No scene offers these choices, and the city has no set called {name!r}. {advice}"


def _hiding(section: str, name: str, city: Scenario) -> str:
    """It is allowed, so that the city can grow. But an author seldom means it."""
    if section in (*KEYED_BY_OTHERS, "deadlines") or name not in _citys(section, city):
        return ""
    if section == "shared":
        advice = "Did you mean to add to the city's? Then offer it in no scene of yours."
    elif section == "scenes" and city.scenes[name].shared:
        door = city.scenes[name].shared[-1]
        advice = f"Did you mean to add to its menu, with [[shared.{door}]]?"
    else:
        advice = "Did you mean to use the city's? Then take this out."
    return (
        f"The city has its own {name!r}. This does not change it, and hides it from this add-on. "
        f"{advice} Otherwise choose another name."
    )


def _citys(section: str, city: Scenario) -> Collection[str]:
    if section in IN_CONDITIONS:
        return {name for one in IN_CONDITIONS for name in getattr(city, one)}
    with_the_worlds: dict[str, Collection[str]] = {"items": city.goods, "places": city.locations}
    return with_the_worlds.get(section) or getattr(city, section)


def _ids_in_variables(
    value: object, own: Scenario, add_on: AddOn, words: Vocabulary
) -> Iterator[str]:
    """A word in a variable is only a word, and so is never one of the add-on's own ids."""
    conditions = list(value.conditions()) if isinstance(value, Text) else [value]
    for condition in (one for one in conditions if isinstance(one, Condition)):
        for one, other in compared(condition):
            if isinstance(one, ast.Name) and isinstance(other, ast.Name):
                variable, fact = (as_written(add_on.id, side.id) for side in (one, other))
                kind = kind_held(fact, words)
                ids = {n for s in SECTIONS_OF[kind] for n in getattr(own, s)} if kind else set()
                if held := sorted(ids & _words_given(own, own.variable_in(variable))):
                    yield (
                        f"In {condition.source!r}: an add-on's own id is known only where it is "
                        f"quoted, not from a variable. Compare {fact} with {held[0]!r} itself."
                    )


def _words_given(own: Scenario, variable: str | None) -> set[object]:
    if variable is None:
        return set()
    settings = (spot.value for spot in own.every_spot() if spot.key == "set")
    given = {one.get(variable) for one in settings if isinstance(one, dict)}
    return given | {own.first_values[variable]}
