"""The story as the game master steps through it: finer than the graph, and with calls kept apart.

A node is the path of a scene, choice, luck beat, deadline or ending in the scenario's files. A
scene has two more: the moment after its activity, and its menu.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from newsies_solo.scenario.analysis.digraphs import (
    components,
    consequences,
    distances,
    reversed_edges,
)
from newsies_solo.scenario.analysis.graph import possible_results
from newsies_solo.scenario.analysis.ways import STAY, Jump, Way, ways, ways_if_it_holds
from newsies_solo.scenario.format.activities import Fight
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.fighters import Side
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Luck, Scene
from newsies_solo.scenario.problems import KeyPath

Node = KeyPath
Edges = dict[Node, list[Node]]

BACK: Node = ("back",)
CHANCE: Node = ("chance",)
"""Leads to every encounter."""
_ASKING = (Service.TRAVEL, Service.OFFICE, Service.BANK, Service.LOCKER, Service.ORACLE)


def opening(scene: str) -> Node:
    return ("scenes", scene)


def after_activity(scene: str) -> Node:
    return ("scenes", scene, "after")


def menu(scene: str) -> Node:
    return ("scenes", scene, "menu")


def ending(name: str) -> Node:
    return ("endings", name)


def _node_of(jump: Jump) -> Node:
    if jump.key in ("back", "chance"):
        return (jump.key,)
    return ending(jump.target) if jump.key == "end" else opening(jump.target)


class Step(NamedTuple):
    """After `call` has come back, the story is at `onto`; with none, at the menu it came from."""

    call: Node | None
    onto: Node | None
    way: Way = STAY
    asks: bool = False
    """Whether the player is sure to have been asked something on the way."""


def _takes_input(beat: Beat) -> bool:
    return bool(beat.input) or any(not one.when and _takes_input(one) for one in beat.also)


def _has_an_input(way: Way) -> bool:
    jump = way.call or way.then
    return jump is not None and any(map(_takes_input, jump.beats))


def _steps(found: Iterable[Way], otherwise: Node | None = None, asks: bool = False) -> list[Step]:
    return [
        Step(
            way.call and _node_of(way.call),
            _node_of(way.then) if way.then else otherwise,
            way,
            asks or _has_an_input(way),
        )
        for way in found
    ]


def _leaving(beat: Beat, path: KeyPath, *, asks: bool) -> list[Step]:
    return _steps([way for way in ways(beat, path) if way.then], asks=asks)


class Flow:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.steps: dict[Node, list[Step]] = {CHANCE: []}
        self.beats: dict[Node, Beat] = {}
        self.choices: dict[Node, Choice] = {}
        self.once: set[Node] = set()
        """Those that the game master runs no more than once."""
        self.interruptions: list[Node] = []
        """Deadlines, acts' luck and `out_of_action`, which no scene leads to."""
        self._shared = {
            name: self._add_choices(("shared", name), choices)
            for name, choices in scenario.shared.items()
        }
        for name, scene in scenario.scenes.items():
            self._add_scene(name, scene)
        for name, deadline in scenario.deadlines.items():
            once = not (deadline.repeats or deadline.after)
            self.interruptions.append(self._add(("deadlines", name), deadline, once))
        for name, act in scenario.acts.items():
            self.interruptions += self._add_luck(("acts", name), act)
        if fallen := scenario.manifest.out_of_action:
            node = ("out_of_action",)
            self.steps[node] = [Step(None, opening(fallen))]
            self.once.add(node)
            self.interruptions.append(node)
        self.start = opening(scenario.manifest.start.scene)

    def _add(self, node: Node, beat: Beat, once: bool) -> Node:
        self.beats[node] = beat
        self.steps[node] = _steps(ways(beat, node))
        if once:
            self.once.add(node)
        return node

    def _add_choices(self, owner: KeyPath, choices: Iterable[Choice]) -> list[Node]:
        own = {(*owner, number): choice for number, choice in enumerate(choices)}
        self.choices.update(own)
        return [self._add(node, choice, choice.once) for node, choice in own.items()]

    def _add_luck(self, owner: KeyPath, luck: Luck) -> list[Node]:
        return [
            self._add((*owner, key, number), beat, True)
            for key, beats in (("nice", luck.nice), ("helpful", luck.helpful))
            for number, beat in enumerate(beats)
        ]

    def _add_scene(self, name: str, scene: Scene) -> None:
        node, after = opening(name), after_activity(name)
        self.beats[node] = scene
        self.steps[node] = list(self._activity(node, scene, after))
        self.steps[after] = _steps(ways(scene, node), menu(name))
        offered = self._add_choices((*node, "choices"), scene.choices)
        offered += [one for shared in scene.shared for one in self._shared.get(shared, ())]
        offered += self._add_luck(node, scene) if offered else []
        self.steps[menu(name)] = [Step(None, one, asks=True) for one in offered]
        if scene.encounter:
            drawn = (*node, "encounter")
            self.steps[CHANCE].append(Step(None, drawn))
            self.steps[drawn] = [Step(None, node)]
            if scene.encounter.once:
                self.once.add(drawn)

    def _activity(self, node: Node, scene: Scene, after: Node) -> Iterator[Step]:
        if scene.fight:
            yield from self._fight((*node, "fight"), scene.fight, after)
        elif scene.combat:
            for name, beat in scene.combat.results.items():
                yield from _steps(ways_if_it_holds(beat, (*node, "combat", name)), after)
        elif scene.service is Service.ROUTINE and self.scenario.is_a_life:
            yield Step(None, after, asks=True)
            yield Step(CHANCE, None, Way(Jump("service", "", (*node, "service"))), asks=True)
        else:
            yield Step(None, after, asks=bool(scene.adventure or scene.service in _ASKING))

    def _fight(self, path: KeyPath, fight: Fight, after: Node) -> Iterator[Step]:
        # Named foes may be dead or in jail by now, and a fight with nobody is won unasked.
        sure_of_a_foe = any(
            one.side is Side.FOES and not one.when and one.who not in self.scenario.cast
            for one in fight.fighters
        )
        for name, beat in dict(map(fight.result, possible_results(fight))).items():
            asks = name not in ("won", "escort_out") or (name == "won" and sure_of_a_foe)
            # An ambush can be over before the pack has had a turn.
            asks = asks and fight.ambush != "foes"
            yield from _steps(ways_if_it_holds(beat, (*path, name)), after, asks)
        for number, stunt in enumerate(fight.stunts):
            yield from _leaving(stunt, (*path, "stunts", number), asks=True)
        for number, arrival in enumerate(fight.arrivals):
            yield from _leaving(arrival, (*path, "arrivals", number), asks=arrival.turns != 0)

    @cached_property
    def level(self) -> Edges:
        """Where each node leads without going deeper, supposing that every call comes back."""
        return {
            node: [step.onto for step in steps if step.onto] for node, steps in self.steps.items()
        }

    @cached_property
    def edges(self) -> Edges:
        """The same, and into the scenes that it calls."""
        return {
            node: self.level[node] + [step.call for step in steps if step.call]
            for node, steps in self.steps.items()
        }

    @cached_property
    def groups(self) -> list[set[Node]]:
        """Nodes that all lead to each other, each group after those that it leads to."""
        return components(self.edges)

    @cached_property
    def group_of(self) -> dict[Node, int]:
        return {node: number for number, group in enumerate(self.groups) for node in group}

    @cached_property
    def reachable(self) -> dict[Node, int]:
        return distances([self.start, *self.interruptions], self.edges)

    @cached_property
    def going_back(self) -> dict[Node, int]:
        """The nodes from which the scene that called them can be returned to."""
        return distances([BACK], reversed_edges(self.level))

    @cached_property
    def after_the_fall(self) -> dict[Node, int]:
        """Where the story may be when no child can act."""
        return distances([("out_of_action",)], self.edges)

    def calls(self) -> Iterator[tuple[Node, Node, Jump]]:
        """Each that can be reached: from where, to where, and by which key."""
        for node in self.reachable:
            for step in self.steps.get(node, ()):
                if step.call and step.way.call:
                    yield node, step.call, step.way.call

    def can_stay(self, node: Node) -> bool:
        return any(step.onto is None for step in self.steps.get(node, ()))

    @cached_property
    def offered_once(self) -> set[Node]:
        """Nodes with one way in, which is taken no more than once."""
        beginning: Node = ("start",)
        entries: dict[Node, set[tuple[Node, str]]] = defaultdict(set)
        entries[self.start].add((beginning, "goto"))
        for node, steps in self.steps.items():
            for step in steps:
                for target, how in ((step.call, "call"), (step.onto, "goto")):
                    if target:
                        entries[target].add((node, how))
        sources = {node: min(its)[0] for node, its in entries.items() if len(its) == 1}
        # A choice that stays at its menu can be picked again, and so call its scene again.
        rules = [(node, [source]) for node, source in sources.items() if not self.can_stay(node)]
        single = consequences([beginning, *self.once], rules)
        return {node for node, source in sources.items() if source in single}
