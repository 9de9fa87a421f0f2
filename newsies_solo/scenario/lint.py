"""Warnings: what would let a scenario load, and then strand or disappoint a player."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from newsies_solo.scenario import graph, limits
from newsies_solo.scenario.activities import Fight
from newsies_solo.scenario.beats import Beat, Choice
from newsies_solo.scenario.conditions import Condition
from newsies_solo.scenario.line_numbers import with_lines
from newsies_solo.scenario.loader import Draft, read_draft
from newsies_solo.scenario.models import Scenario, Scene
from newsies_solo.scenario.mystery import Search
from newsies_solo.scenario.mystery_checks import idle_key, unfairness
from newsies_solo.scenario.problems import KeyPath, Problem
from newsies_solo.scenario.text import Text
from newsies_solo.scenario.walk import members, spots


@dataclass(frozen=True)
class Findings:
    errors: list[Problem]
    warnings: list[Problem]
    words: int = 0
    scenes: int = 0
    choices: int = 0
    endings: int = 0


def check_folder(folder: Path) -> Findings:
    draft = read_draft(folder)
    scenario = draft.scenario
    if scenario is None:
        return Findings(draft.errors, [])
    linter = _Linter(scenario, draft)
    return Findings(
        draft.errors,
        with_lines(linter.warnings(), draft.sources),
        linter.words,
        len(scenario.scenes),
        len(scenario.choices),
        len(scenario.endings),
    )


class _Linter:
    def __init__(self, scenario: Scenario, draft: Draft) -> None:
        self._scenario = scenario
        self._graph = graph.Graph(scenario)
        self._homes = {
            (section, name): scenario.folder / file
            for file, part in reversed(scenario.files.items())
            for section in (
                "scenes",
                "variables",
                "endings",
                "shared",
                "clues",
                "questions",
                "secrets",
            )
            for name in getattr(part, section)
        }
        # An error must not bring a train of warnings behind it.
        self._faulty = {error.path[1] for error in draft.errors if len(error.path) > 1}
        self._meant = set(re.findall(r"\w+", f"{draft.cut} {[e.message for e in draft.errors]}"))
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._found: list[Problem] = []
        self.words = 0
        for file, part in scenario.files.items():
            for spot in spots(part):
                for path, value in members(spot.path, spot.value):
                    self._visit(scenario.folder / file, spot.key, path, value)

    def _visit(self, file: Path, key: str, path: KeyPath, value: object) -> None:
        if isinstance(value, Text):
            self.words += value.word_count()
            self._read.update(placeholder.name for placeholder in value.placeholders())
            self._read.update(name for one in value.conditions() for name in one.names)
        elif isinstance(value, Condition):
            self._read |= value.names
        elif isinstance(value, Search):
            if message := idle_key(self._scenario, value):
                self._found.append(Problem(file, message, path))
        elif key in ("set", "add"):
            self._written.add(str(path[-1]))
        elif len(path) > 1 and path[1] not in self._faulty:
            self._found += [Problem(file, message, (*path, *at)) for at, message in _gaps(value)]

    def _about(self, section: str, name: str, message: str) -> Problem:
        return Problem(self._homes[section, name], message, (section, name))

    def warnings(self) -> list[Problem]:
        found = [*self._found, *self._paths(), *self._scenes(), *self._loops(), *self._unused()]
        unfair = (one for one in unfairness(self._scenario) if one[1] not in self._meant)
        return found + [self._about(*one) for one in unfair if one[1] not in self._faulty]

    def _paths(self) -> Iterator[Problem]:
        scenario = self._scenario
        meant = [*self._meant, *map(graph.ending_node, self._meant)]
        reachable = self._graph.reachable(meant)
        edges = self._graph.with_returns()
        ends = [*map(graph.ending_node, scenario.endings), *map(str, self._faulty)]
        stranding = {name for name in scenario.scenes if self._runs_dry(name)}
        ends += [name for name in scenario.scenes if self._is_broken_off(name)]
        ending = graph.distances(ends, graph.reversed_edges(edges))
        for name in scenario.scenes:
            if name not in reachable:
                yield self._about("scenes", name, "This scene cannot be reached.")
            elif name not in ending and name not in stranding:
                yield self._about("scenes", name, "This scene cannot reach an ending.")
        for name in scenario.endings:
            if graph.ending_node(name) not in reachable:
                yield self._about("endings", name, "This ending cannot be reached.")

    def _is_broken_off(self, name: str) -> bool:
        """Whether playing this scene can bring on a deadline that moves the story."""
        scene = self._scenario.scenes[name]
        if any(way.kind == "back" for way in self._graph.exits[name]) and any(
            way.kind == "call" for way in self._graph.interruptions
        ):
            return True
        deadlines = [one for one in self._scenario.deadlines.values() if graph.always_moves(one)]
        if not deadlines:
            return False
        tops = (scene, *self._scenario.menus[name].values())
        beats = [beat for top in tops for beat in graph.beats_in(top)]
        takes_time = scene.night or scene.work or any(beat.minutes or beat.until for beat in beats)
        changed = {variable for beat in beats for variable in (*beat.set, *beat.add)}
        return any(
            takes_time
            if one.at or self._scenario.manifest.campaign
            else one.when and not changed.isdisjoint(one.when.names)
            for one in deadlines
        )

    def _runs_dry(self, name: str) -> bool:
        scenario = self._scenario
        return not scenario.menus[name] and not graph.always_moves(scenario.scenes[name])

    def _scenes(self) -> Iterator[Problem]:
        for name, scene in self._scenario.scenes.items():
            menu = self._scenario.menus[name]
            if name in self._faulty:
                continue
            if self._runs_dry(name):
                some = bool(self._graph.exits[name])
                message = (
                    "This scene may be a dead end: not every outcome or branch moves the story on, "
                    "and it has no menu. Give it a `goto`, or a last branch with no `when`."
                    if some
                    else "This scene is a dead end, and cannot reach an ending. "
                    "Give it choices, a `goto` or an `end`."
                )
                yield self._about("scenes", name, message)
            elif menu and graph.always_moves(scene):
                message = "This menu is never shown, because the scene always moves on first."
                yield self._about("scenes", name, message)
            elif menu and not any(_always_open(one, scene) for one in menu.values()):
                message = (
                    "Every choice in this menu is conditional, so a player could be left with "
                    "none. Keep one with no `when`, `needs` or cost that stays open."
                )
                yield self._about("scenes", name, message)

    def _loops(self) -> Iterator[Problem]:
        scenario = self._scenario
        unasking = {
            name
            for name, scene in scenario.scenes.items()
            if not (scene.fight or scene.service or scene.shop)
            and (not scenario.menus[name] or graph.always_moves(scene))
        }
        edges = {
            name: sorted(
                {way.target for way in graph.exits(scene) if way.kind in ("goto", "call")}
                & unasking
            )
            for name, scene in scenario.scenes.items()
            if name in unasking
        }
        for _ in range(limits.PROBLEMS):
            try:
                TopologicalSorter(edges).prepare()
                return
            except CycleError as error:
                loop = error.args[1][::-1]
            shown = " → ".join(loop if len(loop) < 10 else [*loop[:8], "…"])
            yield self._about("scenes", loop[0], f"This loop has no choice in it: {shown}.")
            edges.update({name: [] for name in loop})

    def _unused(self) -> Iterator[Problem]:
        scenario = self._scenario
        for name in scenario.variables:
            if name in self._meant:
                continue
            if name not in self._read:
                yield self._about("variables", name, f"The variable {name!r} is never read.")
            if name not in self._written:
                yield self._about("variables", name, f"The variable {name!r} is never set.")
        offered = {name for scene in scenario.scenes.values() for name in scene.shared}
        for name in scenario.shared.keys() - offered - self._meant:
            if scenario.shared[name]:
                yield self._about("shared", name, "No scene offers these shared choices.")


def _always_open(choice: Choice, scene: Scene) -> bool:
    """One that can be used up still counts, if using it leaves the scene."""
    check = choice.check
    if choice.when or choice.needs or choice.cost or choice.cost_each:
        return False
    if scene.dread and (check or choice.wills):
        return False
    if (check and (check.who or check.language)) or (choice.wills and choice.wills.who):
        return False
    return not (choice.once or (check and check.retry != "fresh")) or graph.always_moves(choice)


def _gaps(value: object) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, Fight):
        for name in ("won", "fled", "lost"):
            if getattr(value, name) is None:
                yield (), f"This fight does not say what happens when it is {name}."
    elif isinstance(value, Beat):
        silent = value.search or (value.check and value.check.secret)
        if value.rolls and not value.failure and not silent:
            yield (value.rolls,), "This check has no outcome for failure. Add a `failure`."
        if value.search and not value.success:
            yield ("search",), "This search finds nothing. Add a `success`."
        for place, branch in enumerate(value.branches[:-1]):
            if branch.when is None:
                yield ("branches", place), "This branch has no `when`, so no later one can run."
