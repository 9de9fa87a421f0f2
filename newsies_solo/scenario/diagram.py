"""A scenario's branches, drawn in Mermaid or in Graphviz's DOT."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from newsies_solo.scenario.graph import Graph, ending_node
from newsies_solo.scenario.models import Scenario

Shape = Literal["scene", "start", "fight", "won", "lost", "deadline"]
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


class _Edge(NamedTuple):
    source: str
    target: str
    label: str
    dashed: bool


def _drawing(scenario: Scenario) -> tuple[list[tuple[str, list[_Node]]], list[_Edge]]:
    """Nodes by group, the first group having no title; and the edges."""
    graph = Graph(scenario)
    nodes: dict[str, _Node] = {}
    groups: dict[str, list[_Node]] = {"": [], **{act: [] for act in scenario.acts}}
    endings: list[_Node] = []

    def add(group: list[_Node], name: str, label: str, shape: Shape) -> None:
        nodes[name] = _Node(f"n{len(nodes)}", label, shape)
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
    labels: dict[tuple[str, str, bool], list[str]] = defaultdict(list)
    for name, way in ways:
        if way.kind != "back":
            labels[nodes[name].id, nodes[way.node].id, way.kind == "call"] += [way.via] * bool(
                way.via
            )
    edges = [
        _Edge(source, target, _shortened(vias), called)
        for (source, target, called), vias in labels.items()
    ]
    titled = [(scenario.acts[act].title if act else "", group) for act, group in groups.items()]
    return [*titled, ("Endings", endings)], edges


def _shortened(labels: list[str]) -> str:
    return ", ".join(labels[:_MOST_LABELS] + ["…"] * (len(labels) > _MOST_LABELS))


def _for_mermaid(text: str) -> str:
    return "".join(c if c.isalnum() or c in " _,.:()'!?…-" else f"#{ord(c)};" for c in text)


def mermaid(scenario: Scenario) -> Iterator[str]:
    groups, edges = _drawing(scenario)
    yield "flowchart TD"
    for number, (title, nodes) in enumerate(groups):
        drawn = [
            f"    {one.id}{_MERMAID[one.shape].format(_for_mermaid(one.label))}" for one in nodes
        ]
        if number and nodes:
            drawn = [f'  subgraph g{number}["{_for_mermaid(title) or " "}"]', *drawn, "  end"]
        yield from drawn
    for source, target, label, dashed in edges:
        words = f'|"{_for_mermaid(label)}"|' if label else ""
        yield f"  {source} {'-.->' if dashed else '-->'}{words} {target}"
    yield "  classDef won fill:#cfc,color:#000"
    yield "  classDef lost fill:#fdd,color:#000"


def _for_dot(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def dot(scenario: Scenario) -> Iterator[str]:
    groups, edges = _drawing(scenario)
    yield f"digraph {_for_dot(scenario.title)} {{"
    for number, (title, nodes) in enumerate(groups):
        drawn = [f"    {one.id} [label={_for_dot(one.label)}, {_DOT[one.shape]}];" for one in nodes]
        if number and nodes:
            drawn = [
                f"  subgraph cluster_{number} {{",
                f"    label={_for_dot(title)};",
                *drawn,
                "  }",
            ]
        yield from drawn
    for source, target, label, dashed in edges:
        yield f"  {source} -> {target} [label={_for_dot(label)}{', style=dashed' * dashed}];"
    yield "}"
