"""Where each scene can lead, whatever the conditions and the dice."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from newsies_solo.scenario.analysis.digraphs import distances
from newsies_solo.scenario.analysis.ways import ways as ways_of
from newsies_solo.scenario.format.activities import FIGHT_RESULTS, Fight
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene

BACK = "back"


class Exit(NamedTuple):
    """`via` is the id of the choice or stunt that leads there, or the key of an outcome."""

    kind: Literal["goto", "call", "end", "back"]
    target: str
    via: str = ""
    outcome: str = ""
    """How the roll of that choice or stunt must come out."""

    @property
    def node(self) -> str:
        """Its name in the graph, in which endings stand beside scenes."""
        return ending_node(self.target) if self.kind == "end" else self.target


def ending_node(ending: str) -> str:
    return f"end:{ending}"


def inner_beats(beat: Beat) -> Iterator[tuple[str, Beat]]:
    """Those that run as part of this one, each with its key."""
    for name in ("success", "failure", "spectacular", "fumble", "tie") if beat.rolls else ():
        if outcome := getattr(beat, name):
            yield name, outcome
    yield from ((str(keys[0]), inner) for keys, inner in beat.reckonings.items())
    yield from (("", inner) for inner in (*beat.also, *beat.branches))
    if isinstance(beat, Scene) and beat.fight:
        yield from ((one.id, one) for one in beat.fight.stunts)
        yield from ((one.id, one) for one in beat.fight.arrivals)
        yield from ((name, one) for name in FIGHT_RESULTS if (one := getattr(beat.fight, name)))
    if isinstance(beat, Scene) and beat.combat:
        yield from beat.combat.results.items()


def beats_in(beat: Beat) -> Iterator[Beat]:
    yield beat
    for _, inner in inner_beats(beat):
        yield from beats_in(inner)


def exits(beat: Beat, via: str = "", outcome: str = "") -> Iterator[Exit]:
    for name, inner in inner_beats(beat):
        yield from exits(inner, via or name, outcome or (name if via else ""))
    if beat.call:
        yield Exit("call", beat.call, via, outcome)
    if beat.goto:
        yield Exit("goto", beat.goto, via, outcome)
    if beat.end:
        yield Exit("end", beat.end, via, outcome)
    if beat.back:
        yield Exit("back", BACK, via, outcome)


def possible_results(fight: Fight) -> list[str]:
    return list(FIGHT_RESULTS) if fight.escort else ["won", "fled", "lost", "gave_up"]


def always_moves(beat: Beat) -> bool:
    """Whether the story is sure to leave the scene, if this choice or deadline runs."""
    return beat.jumps or all(way.then for way in ways_of(beat))


class Graph:
    """Scenes and endings, and the ways between them."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.exits: dict[str, list[Exit]] = {
            name: list(dict.fromkeys(self._exits_of(name, scene)))
            for name, scene in scenario.scenes.items()
        }
        self.interruptions = [
            way for name, deadline in scenario.deadlines.items() for way in exits(deadline, name)
        ]
        if fallen := scenario.manifest.out_of_action:
            self.interruptions.append(Exit("goto", fallen, "out_of_action"))
        self.onward: dict[str, set[str]] = {
            name: {way.node for way in ways if way.kind != "back"}
            for name, ways in self.exits.items()
        }

    def _exits_of(self, name: str, scene: Scene) -> Iterator[Exit]:
        yield from exits(scene)
        tops = (scene, *self.scenario.menus[name].values())
        if scene.service is Service.ROUTINE or any(b.chance for top in tops for b in beats_in(top)):
            yield from (Exit("call", one, "chance") for one in self.scenario.encounters)
        menu: Mapping[str, Choice] = self.scenario.menus[name]
        for choice in menu.values():
            yield from exits(choice, choice.id)
        act = self.scenario.acts.get(self.scenario.act_of.get(name, ""))
        for luck in (scene, act) if menu else ():
            for beat in (*luck.nice, *luck.helpful) if luck else ():
                yield from exits(beat, "luck")

    def with_returns(self) -> dict[str, set[str]]:
        """`onward`, with an edge from each scene that goes back to each that may have called it."""
        edges = {name: set(nodes) for name, nodes in self.onward.items()}
        callers = defaultdict(set)
        for name, ways in self.exits.items():
            for way in ways:
                if way.kind == "call":
                    callers[way.target].add(name)
        by_goto = {
            name: {way.target for way in ways if way.kind == "goto"}
            for name, ways in self.exits.items()
        }
        for called, names in callers.items():
            for scene in distances([called], by_goto):
                if any(way.kind == "back" for way in self.exits.get(scene, ())):
                    edges[scene] |= names
        return edges
