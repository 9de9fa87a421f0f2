"""What a map of a scenario shows: its boxes, their groups, and the arrows between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.analysis.focus import Focus
from newsies_solo.scenario.analysis.graph import Exit, Graph, ending_node
from newsies_solo.scenario.format.qualified import as_written
from newsies_solo.scenario.format.scenario import Scenario

Shape = Literal["scene", "start", "fight", "won", "lost", "deadline", "chance", "elsewhere"]
_CHANCE = "by:chance"


class Shade(Enum):
    """Each is for a share of the runs that is under its value, or for none at all."""

    NEVER = 0.0
    RARELY = 0.05
    SELDOM = 0.25


class Vertex(NamedTuple):
    id: str
    label: str
    shape: Shape
    file: str = ""
    """Where a scene is written. Endings and deadlines have none."""
    reach: float | None = None
    """The share of a bot's runs that came here."""
    is_a_sample: bool = False
    """It stands in the legend."""

    @property
    def shade(self) -> Shade | None:
        if self.reach is None:
            return None
        return next((one for one in Shade if not self.reach or self.reach < one.value), None)

    @property
    def caption(self) -> str:
        if self.reach is None or self.is_a_sample or not self.shade:
            return self.label
        return f"{self.label} ({percent(self.reach) if self.reach else 'never'})"


class Edge(NamedTuple):
    source: str
    target: str
    vias: tuple[str, ...]
    dashed: bool


class Footfall(NamedTuple):
    """How many of a bot's runs came to each scene and ending, by their names in the `Graph`."""

    bot: str
    runs: int
    counts: Mapping[str, int]


class Drawing(NamedTuple):
    """The first group of nodes has no title."""

    title: str
    groups: list[tuple[str, list[Vertex]]]
    edges: list[Edge]
    legend: str = ""
    """What the shading is by, if there is any."""

    @property
    def with_legend(self) -> list[tuple[str, list[Vertex]]]:
        samples = {
            "never": 0,
            f"under {percent(Shade.RARELY.value)}": Shade.RARELY.value / 2,
            f"under {percent(Shade.SELDOM.value)}": Shade.SELDOM.value / 2,
            "more often": 1,
        }
        key = [
            Vertex(f"key{number}", words, "scene", reach=reach, is_a_sample=True)
            for number, (words, reach) in enumerate(samples.items())
        ]
        return [*self.groups, (self.legend, key)] if self.legend else self.groups


def check_act(scenario: Scenario, act: str | None) -> None:
    """Raises NewsiesError if there is nothing of such an act to draw."""
    if act is None or act in scenario.act_of.values():
        return
    if act in scenario.acts:
        raise NewsiesError(f'The act {act!r} has no scenes: no file begins with act = "{act}".')
    if scenario.acts:
        raise NewsiesError(unknown("act", act, scenario.acts))
    raise NewsiesError(f"{scenario.title} has no acts. Leave out --act to draw the whole.")


def drawing_of(
    scenario: Scenario, act: str | None = None, reach: Footfall | None = None
) -> Drawing:
    """Of one act, it has the scenes, and whatever leads into them or out of them."""
    check_act(scenario, act)
    ways, own = _ways(scenario), Focus(scenario)
    inside = {name for name in own.scenes if act in (None, scenario.act_of.get(name))}
    if scenario.focus:
        ways = [(name, way) for name, way in ways if _is_the_add_ons(name, way, own)]
    elif act:
        ways = [(name, way) for name, way in ways if name in inside or way.node in inside]
    joined = dict.fromkeys(end for name, way in ways for end in (name, way.node))
    nodes: dict[str, Vertex] = {}
    groups: dict[str, list[Vertex]] = {"": [], **{one: [] for one in scenario.acts}}
    endings: list[Vertex] = []
    files = {name: Path(file).name for file, part in scenario.files.items() for name in part.scenes}

    def add(group: list[Vertex], name: str, label: str, shape: Shape) -> None:
        counted = shape not in ("deadline", "chance")
        share = reach.counts.get(name, 0) / reach.runs if reach and counted else None
        label = as_written(scenario.focus, label)
        nodes[name] = Vertex(f"n{len(nodes)}", label, shape, files.get(name, ""), share)
        group.append(nodes[name])

    first = scenario.acts[act].start if act else scenario.manifest.start.scene
    for name, scene in scenario.scenes.items():
        its_act = scenario.act_of.get(name, "")
        if name in inside:
            fights = scene.fight or scene.combat
            shape: Shape = "start" if name == first else "fight" if fights else "scene"
            add(groups["" if act else its_act], name, name, shape)
        elif name in joined:
            home = "the city" if scenario.focus else its_act
            add(groups[""], name, f"{name}, in {home}" if home else name, "elsewhere")
    for name, ending in scenario.endings.items():
        verdict: Shape = "won" if ending.won else "lost"
        if (act is None and name in own.endings) or ending_node(name) in joined:
            add(endings, ending_node(name), f"{name}: {ending.title} ({verdict})", verdict)
    for name in joined:
        if name not in nodes:
            add(
                groups[""],
                name,
                name.partition(":")[2],
                "chance" if name == _CHANCE else "deadline",
            )
    edges = merged(
        Edge(nodes[name].id, nodes[way.node].id, (label,) if label else (), way.kind == "call")
        for name, way, label in _labeled(ways)
    )
    titled = [(scenario.acts[one].title if one else "", group) for one, group in groups.items()]
    legend = f"Reached by the {reach.bot} bot, in {reach.runs:,} runs" if reach else ""
    title = f"{scenario.title}: {scenario.acts[act].title}" if act else own.title
    return Drawing(title, [*titled, ("Endings", endings)], edges, legend)


def _labeled(ways: list[tuple[str, Exit]]) -> Iterator[tuple[str, Exit, str]]:
    """'climb (success)'. The outcomes of one choice that lead the same way share a label."""
    outcomes: dict[tuple[str, Exit], list[str]] = defaultdict(list)
    for name, way in ways:
        outcomes[name, way._replace(outcome="")].append(way.outcome.replace("_", " "))
    for (name, way), its in outcomes.items():
        words = " or ".join(its) if all(its) else ""
        yield name, way, f"{way.via} ({words})" if way.via and words else way.via or words


def _is_the_add_ons(source: str, way: Exit, own: Focus) -> bool:
    """Whether it leads into the add-on or out of it."""
    ends_in_it = way.target in (own.endings if way.kind == "end" else own.scenes)
    return ends_in_it or source in own.scenes or source.partition(":")[2] in own.deadlines


def _ways(scenario: Scenario) -> list[tuple[str, Exit]]:
    """Encounters hang from one node, in place of an arrow from every scene that may meet one."""
    graph = Graph(scenario)
    ways = []
    for name, exits in graph.exits.items():
        for way in exits:
            if way.via == "chance" and way.kind == "call" and way.target in scenario.encounters:
                ways += [(name, Exit("call", _CHANCE)), (_CHANCE, Exit("call", way.target))]
            else:
                ways.append((name, way))
    ways += [(f"when:{way.via}", way._replace(via="")) for way in graph.interruptions]
    return [(name, way) for name, way in dict.fromkeys(ways) if way.kind != "back"]


def merged(edges: Iterable[Edge]) -> list[Edge]:
    """One for each kind of way between two nodes."""
    vias: dict[Edge, list[str]] = defaultdict(list)
    for edge in edges:
        vias[edge._replace(vias=())] += edge.vias
    return [edge._replace(vias=tuple(dict.fromkeys(its))) for edge, its in vias.items()]
