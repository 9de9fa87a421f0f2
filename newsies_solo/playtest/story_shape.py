"""A reader's rough sense of where a story is heading, from its shape alone.

No condition is looked into, and no die: each roll, branch and menu is taken at a fixed likelihood.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.digraphs import components, distances, is_a_loop, reversed_edges
from newsies_solo.scenario.format.activities import Combat, Fight
from newsies_solo.scenario.format.beats import Arrival, Beat, Choice
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene

Leads = Mapping[str, float]
"""Scenes, menus and endings, each with the likelihood that it comes next."""

_PASSES = 0.65
_HOLDS = 1 / 3
_RARELY = 0.15
_OFF_ROUTE = 0.2
"""How likely a choice that no route lists is to be picked, beside one that is listed."""
_TIME_IS_UP = 0.02
"""At each scene of a round that only a deadline ends."""
_SWEEPS = 40
_BACK = "back:"
_AFTER_A_CALL = 0.5
"""The chance of a win on going back, since a called scene does not know its caller."""


class Waypoint(NamedTuple):
    """A beat, how likely it is to run, and where the story goes unless the beat moves it."""

    path: str
    beat: Beat
    likelihood: float
    then: Leads


def menu_node(scene: str) -> str:
    return f"menu:{scene}"


def blended(parts: Iterable[tuple[float, Leads]]) -> Leads:
    """The weights need not add up to 1."""
    total, leads = 0.0, defaultdict[str, float](float)
    for weight, part in parts:
        total += weight
        for node, likelihood in part.items():
            leads[node] += weight * likelihood
    return {node: likelihood / total for node, likelihood in leads.items()} if total else {}


def mean(leads: Leads, figures: Mapping[str, float]) -> float:
    return sum([likelihood * figures.get(node, 0) for node, likelihood in leads.items()])


def leads_of(beat: Beat | None, then: Leads) -> Leads:
    """Where it takes the story. A call is trusted to come back."""
    if beat is None:
        return then
    then = after_the_roll(beat, then)
    if beat.rolls:
        passed, failed = leads_of(beat.success, then), leads_of(beat.failure, then)
        then = blended([(_PASSES, passed), (1 - _PASSES, failed)])
    if isinstance(beat, Scene) and (fight := beat.fight or beat.combat):
        well, badly = after_a_fight(fight, then)
        then = blended([(_PASSES, well), (1 - _PASSES, badly)])
    return then


def after_a_fight(fight: Fight | Combat, then: Leads) -> tuple[Leads, Leads]:
    """Where it leads if it goes well, and if it goes badly."""
    if isinstance(fight, Combat):  # Its `fled` is a lesser defeat, where a child's is an escape.
        leads = {name: leads_of(beat, then) for name, beat in fight.results.items()}
        return leads.pop("won"), blended((1, one) for one in leads.values())
    won, fled, lost = (leads_of(fight.result(name)[1], then) for name in ("won", "fled", "lost"))
    return blended([(1, won), (1, fled)]), lost


def after_the_roll(beat: Beat, then: Leads) -> Leads:
    """Where it goes if no outcome moves the story."""
    usual = _own_move(beat, then)
    leads = usual
    for branch in reversed(beat.branches):
        taken = leads_of(branch, usual)
        leads = blended([(_HOLDS, taken), (1 - _HOLDS, leads)]) if branch.when else taken
    return leads


def _own_move(beat: Beat, then: Leads) -> Leads:
    if beat.end:
        return {graph.ending_node(beat.end): 1}
    if beat.back:
        return {_BACK: 1}
    return {beat.goto: 1} if beat.goto else then


def waypoints_in(point: Waypoint) -> Iterator[Waypoint]:
    """This one and those within it, under the paths that the game master gives them."""
    yield point
    path, beat, likelihood, then = point
    for name, inner in graph.inner_beats(beat):
        if name:
            share = {"success": _PASSES, "failure": 1 - _PASSES}.get(name, _RARELY)
            # After a stunt or an arrival, the fight goes on.
            in_a_fight = isinstance(inner, Choice | Arrival)
            onward = leads_of(beat, then) if in_a_fight else after_the_roll(beat, then)
            yield from waypoints_in(Waypoint(f"{path}.{name}", inner, likelihood * share, onward))
    for key, beats in (("also", beat.also), ("branches", beat.branches)):
        for number, inner in enumerate(beats):
            share, onward = _HOLDS if inner.when else 1, _own_move(beat, then)
            yield from waypoints_in(
                Waypoint(f"{path}.{key}.{number}", inner, likelihood * share, onward)
            )


def hopeless_choices(scenario: Scenario, *, living_on: bool) -> frozenset[str]:
    """Those from which no way leads to a win, as any reader of their labels would guess."""
    if scenario.is_a_life:
        return frozenset(path for path, one in scenario.choices.items() if one.end or one.crime)
    hopeful = _hopeful(scenario, _wins(scenario, living_on=living_on))
    return frozenset(
        path
        for path, choice in scenario.choices.items()
        if graph.always_moves(choice)
        and not any(way.kind == "back" or way.node in hopeful for way in graph.exits(choice))
    )


def _hopeful(scenario: Scenario, wins: list[str]) -> Collection[str]:
    backward = reversed_edges(graph.Graph(scenario).with_returns())
    return distances([*wins, *_ended_by_a_deadline(scenario, wins)], backward)


def _ended_by_a_deadline(scenario: Scenario, wins: list[str]) -> dict[str, str]:
    """A round of days may have no way on but a deadline. Its scenes, each with where that leads."""
    edges = graph.Graph(scenario).with_returns()
    hopeful = distances(wins, reversed_edges(edges))
    moves = (way for one in scenario.deadlines.values() for way in graph.exits(one))
    onward = next((way.node for way in moves if way.kind == "goto" and way.node in hopeful), None)
    rounds = [group for group in components(edges) if is_a_loop(group, edges)]
    return {one: onward for group in rounds for one in group if onward and one not in hopeful}


def _wins(scenario: Scenario, *, living_on: bool) -> list[str]:
    return [
        graph.ending_node(name)
        for name, ending in scenario.endings.items()
        if ending.won and not (living_on and ending.final)
    ]


class StoryShape:
    """The story as a chain of chances. With `living_on`, it is one adventure of a life."""

    def __init__(self, scenario: Scenario, *, living_on: bool) -> None:
        self._scenario = scenario
        self.hopeless = hopeless_choices(scenario, living_on=living_on)
        self._listed = {path for route in scenario.routes.values() for path in route}
        self._onward: dict[str, Leads] = {}
        self.waypoints: list[tuple[str, str, Waypoint]] = []
        """Each beat, after its scene and the node at which it runs."""
        for name, scene in scenario.scenes.items():
            self._add(name, scene)
        wins = dict.fromkeys(_wins(scenario, living_on=living_on), 1.0)
        for name, onward in _ended_by_a_deadline(scenario, list(wins)).items():
            as_usual = (1 - _TIME_IS_UP, self._onward[name])
            self._onward[name] = blended([as_usual, (_TIME_IS_UP, {onward: 1})])
        self._hope = self.to_come({**wins, _BACK: _AFTER_A_CALL})

    def _add(self, name: str, scene: Scene) -> None:
        menu, choices = menu_node(name), self._scenario.menus[name]
        self._onward[name] = leads_of(scene, {menu: 1})
        self.waypoints += [
            (name, name, one) for one in waypoints_in(Waypoint(name, scene, 1, {menu: 1}))
        ]
        appeal = {path: self._appeal(path, choice) for path, choice in choices.items()}
        leads = {path: leads_of(choice, {menu: 1}) for path, choice in choices.items()}
        self._onward[menu] = blended((appeal[path], leads[path]) for path in choices)
        whole = sum(appeal.values()) or 1
        for path, choice in choices.items():
            then: Leads = {menu: 1}
            if choice.rolls and not _can_be_tried_again(choice):
                then = blended((appeal[one], leads[one]) for one in choices if one != path) or then
            picked = Waypoint(path, choice, appeal[path] / whole, then)
            self.waypoints += [(name, menu, one) for one in waypoints_in(picked)]

    def _appeal(self, path: str, choice: Choice) -> float:
        if path in self.hopeless:
            return 0
        appeal = 1 if path in self._listed else _OFF_ROUTE
        return appeal * _HOLDS if choice.when or choice.needs or choice.target else appeal

    def to_come(self, found_at: Mapping[str, float]) -> dict[str, float]:
        """For each node, how much of what is found at each will be met from there on."""
        sums = dict(found_at)
        for _ in range(_SWEEPS):
            for node in reversed(self._onward):
                sums[node] = found_at.get(node, 0) + mean(self._onward[node], sums)
        return sums

    def setback(self, better: Leads, worse: Leads) -> float:
        """The share of the chance of a win that is lost by going the worse way, from 0 to 1."""
        hope = mean(better, self._hope)
        return max(0, 1 - mean(worse, self._hope) / hope) if hope else 0


def _can_be_tried_again(choice: Choice) -> bool:
    return not choice.once and choice.retry in ("allowed", "fresh")
