"""A scenario's branches, drawn in Mermaid or in Graphviz's DOT."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.graph import Graph, ending_node
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.grammar import counted

Shape = Literal["scene", "start", "fight", "won", "lost", "deadline"]
MERMAID_EDGES, MERMAID_CHARACTERS = 500, 50_000
"""Mermaid refuses more, and a diagram cannot raise its own limits."""
_FILES_WORTH_A_MAP = 8
_MOST_LABELS = 3
_MERMAID: dict[Shape, str] = {
    "scene": '["{}"]',
    "start": '(["{}"])',
    "fight": '{{{{"{}"}}}}',
    "won": '((("{}"))):::won',
    "lost": '(("{}")):::lost',
    "deadline": '>"{}"]',
}
_DOT: dict[Shape, str] = {
    "scene": "shape=box",
    "start": "shape=box, style=rounded, penwidth=3",
    "fight": "shape=hexagon",
    "won": "shape=doubleoctagon, style=filled, fillcolor=palegreen",
    "lost": "shape=octagon, style=filled, fillcolor=mistyrose",
    "deadline": "shape=cds",
}


class _Node(NamedTuple):
    id: str
    label: str
    shape: Shape
    file: str
    """Where a scene is written. Endings and deadlines have none."""


_Box = tuple[str, list[_Node]]
"""A label, and the nodes that are drawn as one under it."""


class _Edge(NamedTuple):
    source: str
    target: str
    vias: tuple[str, ...]
    dashed: bool


class Drawing(NamedTuple):
    """The first group of nodes has no title."""

    title: str
    groups: list[tuple[str, list[_Node]]]
    edges: list[_Edge]


def drawing_of(scenario: Scenario) -> Drawing:
    graph = Graph(scenario)
    nodes: dict[str, _Node] = {}
    groups: dict[str, list[_Node]] = {"": [], **{act: [] for act in scenario.acts}}
    endings: list[_Node] = []
    files = {name: file for file, part in scenario.files.items() for name in part.scenes}

    def add(group: list[_Node], name: str, label: str, shape: Shape) -> None:
        nodes[name] = _Node(f"n{len(nodes)}", label, shape, files.get(name, ""))
        group.append(nodes[name])

    for name, scene in scenario.scenes.items():
        first = name == scenario.manifest.start.scene
        shape: Shape = "start" if first else "fight" if scene.fight else "scene"
        add(groups[scenario.act_of.get(name, "")], name, name, shape)
    for name, ending in scenario.endings.items():
        verdict: Shape = "won" if ending.won else "lost"
        add(endings, ending_node(name), f"{name}: {ending.title} ({verdict})", verdict)
    ways = [(name, way) for name, its in graph.exits.items() for way in its]
    for way in graph.interruptions:
        if f"when:{way.via}" not in nodes:
            add(groups[""], f"when:{way.via}", way.via, "deadline")
        ways.append((f"when:{way.via}", way._replace(via="")))
    edges = _merged(
        _Edge(nodes[name].id, nodes[way.node].id, (way.via,) if way.via else (), way.kind == "call")
        for name, way in ways
        if way.kind != "back"
    )
    titled = [(scenario.acts[act].title if act else "", group) for act, group in groups.items()]
    return Drawing(scenario.title, [*titled, ("Endings", endings)], edges)


def _merged(edges: Iterable[_Edge]) -> list[_Edge]:
    """One for each kind of way between two nodes."""
    vias: dict[_Edge, list[str]] = defaultdict(list)
    for edge in edges:
        vias[edge._replace(vias=())] += edge.vias
    return [edge._replace(vias=tuple(dict.fromkeys(its))) for edge, its in vias.items()]


def fitted_to_mermaid(drawing: Drawing) -> Drawing:
    """The same drawing if Mermaid will take it, and otherwise one with several scenes to a box."""
    return next(filter(_fits, _ever_smaller(drawing)))


def _fits(drawing: Drawing) -> bool:
    # JavaScript counts some characters twice, so bytes are the safe measure.
    size = sum(len(line.encode()) + 1 for line in mermaid(drawing))
    return len(drawing.edges) <= MERMAID_EDGES and size <= MERMAID_CHARACTERS


def _ever_smaller(drawing: Drawing) -> Iterator[Drawing]:
    yield drawing
    nodes = [node for _, group in drawing.groups for node in group]
    if len({node.file for node in nodes}) > _FILES_WORTH_A_MAP:
        yield _by_file(drawing)
    yield from (_in_runs(drawing, 2**power) for power in range(1, len(nodes).bit_length() + 1))
    yield _in_runs(drawing._replace(groups=[("", nodes)]), len(nodes) // 20 + 1)


def _by_file(drawing: Drawing) -> Drawing:
    def boxes(group: list[_Node]) -> Iterator[_Box]:
        for file, its in groupby(group, lambda node: node.file):
            nodes = list(its)
            if file:
                yield f"{file} ({counted(len(nodes), 'scene')})", nodes
            else:
                yield from ((node.label, [node]) for node in nodes)

    return _folded(drawing, boxes)


def _in_runs(drawing: Drawing, length: int) -> Drawing:
    def boxes(group: list[_Node]) -> Iterator[_Box]:
        for start in range(0, len(group), length):
            run = group[start : start + length]
            first = run[0].label[: limits.ID_LENGTH]
            yield f"{first} and {len(run) - 1} more" if run[1:] else first, run

    return _folded(drawing, boxes)


def _folded(drawing: Drawing, boxes: Callable[[list[_Node]], Iterator[_Box]]) -> Drawing:
    groups: list[tuple[str, list[_Node]]] = []
    box_of: dict[str, str] = {}
    for title, group in drawing.groups:
        groups.append((title, []))
        for label, nodes in boxes(group):
            shapes: set[Shape] = {node.shape for node in nodes}
            shape = shapes.pop() if len(shapes) == 1 else "start" if "start" in shapes else "scene"
            groups[-1][1].append(nodes[0]._replace(label=label, shape=shape))
            box_of |= {node.id: nodes[0].id for node in nodes}
    edges = _merged(
        _Edge(box_of[source], box_of[target], vias, dashed)
        for source, target, vias, dashed in drawing.edges
        if box_of[source] != box_of[target]
    )
    return Drawing(drawing.title, groups, edges)


def _shortened(vias: tuple[str, ...]) -> str:
    shown = ", ".join(vias[:_MOST_LABELS])
    return f"{shown}, …" if vias[_MOST_LABELS:] else shown


def _for_mermaid(text: str) -> str:
    return "".join(c if c.isalnum() or c in " _,.:()'!?…-" else f"#{ord(c)};" for c in text)


def mermaid(drawing: Drawing) -> Iterator[str]:
    yield "flowchart TD"
    for number, (title, nodes) in enumerate(drawing.groups):
        drawn = [
            f"    {one.id}{_MERMAID[one.shape].format(_for_mermaid(one.label))}" for one in nodes
        ]
        if number and nodes:
            drawn = [f'  subgraph g{number}["{_for_mermaid(title) or " "}"]', *drawn, "  end"]
        yield from drawn
    for source, target, vias, dashed in drawing.edges:
        words = f'|"{_for_mermaid(_shortened(vias))}"|' if vias else ""
        yield f"  {source} {'-.->' if dashed else '-->'}{words} {target}"
    yield "  classDef won fill:#cfc,color:#000"
    yield "  classDef lost fill:#fdd,color:#000"


def _for_dot(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def dot(drawing: Drawing) -> Iterator[str]:
    yield f"digraph {_for_dot(drawing.title)} {{"
    for number, (title, nodes) in enumerate(drawing.groups):
        drawn = [f"    {one.id} [label={_for_dot(one.label)}, {_DOT[one.shape]}];" for one in nodes]
        if number and nodes:
            drawn = [
                f"  subgraph cluster_{number} {{",
                f"    label={_for_dot(title)};",
                *drawn,
                "  }",
            ]
        yield from drawn
    for source, target, vias, dashed in drawing.edges:
        style = ", style=dashed" if dashed else ""
        yield f"  {source} -> {target} [label={_for_dot(_shortened(vias))}{style}];"
    yield "}"
