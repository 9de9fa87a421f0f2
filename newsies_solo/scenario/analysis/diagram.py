"""A drawing, written in Mermaid or in Graphviz's DOT."""

from collections.abc import Callable, Iterator
from itertools import groupby
from statistics import fmean

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.drawing import Drawing, Edge, Shade, Shape, Vertex, merged
from newsies_solo.scenario.language.grammar import counted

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
    "chance": '{{"{}"}}',
    "elsewhere": '["{}"]:::elsewhere',
}
_DOT: dict[Shape, str] = {
    "scene": "shape=box",
    "start": "shape=box, style=rounded, penwidth=3",
    "fight": "shape=hexagon",
    "won": "shape=doubleoctagon, style=filled, fillcolor=palegreen",
    "lost": "shape=octagon, style=filled, fillcolor=mistyrose",
    "deadline": "shape=cds",
    "chance": "shape=diamond",
    "elsewhere": "shape=box, style=dashed",
}
_GRAYS = {
    Shade.NEVER: ("#444444", "#ffffff"),
    Shade.RARELY: ("#a8a8a8", "#000000"),
    Shade.SELDOM: ("#e0e0e0", "#000000"),
}
"""The fill and the lettering."""
_OUTLINES: dict[Shape, str] = {"won": "#1a9c3c", "lost": "#e0301e"}
"""For an ending whose own fill has given way to a gray."""
_FOR_A_PICTURE = (
    "ranksep=0.3; nodesep=0.25; labelloc=t; labeljust=l; fontsize=16; fontname=Helvetica;",
    "node [fontname=Helvetica, fontsize=13];",
    "edge [fontname=Helvetica, fontsize=10, color=gray35];",
)
_MANY_EDGES = 200
"""With more, Graphviz is told to cut short its search for the best layout."""

_Box = tuple[str, list[Vertex]]
"""A label, and the nodes that are drawn as one under it."""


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
    def boxes(group: list[Vertex]) -> Iterator[_Box]:
        for file, its in groupby(group, lambda node: node.file):
            nodes = list(its)
            if file:
                yield f"{file} ({counted(len(nodes), 'scene')})", nodes
            else:
                yield from ((node.label, [node]) for node in nodes)

    return _folded(drawing, boxes)


def _in_runs(drawing: Drawing, length: int) -> Drawing:
    def boxes(group: list[Vertex]) -> Iterator[_Box]:
        for start in range(0, len(group), length):
            run = group[start : start + length]
            first = run[0].label[: limits.ID_LENGTH]
            yield f"{first} and {len(run) - 1} more" if run[1:] else first, run

    return _folded(drawing, boxes)


def _folded(drawing: Drawing, boxes: Callable[[list[Vertex]], Iterator[_Box]]) -> Drawing:
    groups: list[tuple[str, list[Vertex]]] = []
    box_of: dict[str, str] = {}
    for title, group in drawing.groups:
        groups.append((title, []))
        for label, nodes in boxes(group):
            shapes: set[Shape] = {node.shape for node in nodes}
            shape = shapes.pop() if len(shapes) == 1 else "start" if "start" in shapes else "scene"
            reaches = [node.reach for node in nodes if node.reach is not None]
            reach = fmean(reaches) if reaches else None
            groups[-1][1].append(nodes[0]._replace(label=label, shape=shape, reach=reach))
            box_of |= {node.id: nodes[0].id for node in nodes}
    edges = merged(
        Edge(box_of[source], box_of[target], vias, dashed)
        for source, target, vias, dashed in drawing.edges
        if box_of[source] != box_of[target]
    )
    return drawing._replace(groups=groups, edges=edges)


def _shortened(vias: tuple[str, ...]) -> str:
    shown = ", ".join(vias[:_MOST_LABELS])
    return f"{shown}, …" if vias[_MOST_LABELS:] else shown


def _for_mermaid(text: str) -> str:
    return "".join(c if c.isalnum() or c in " _,.:()'!?…-" else f"#{ord(c)};" for c in text)


def mermaid(drawing: Drawing) -> Iterator[str]:
    yield "flowchart TD"
    groups = drawing.with_legend
    for number, (title, nodes) in enumerate(groups):
        drawn = [
            f"    {one.id}{_MERMAID[one.shape].format(_for_mermaid(one.caption))}" for one in nodes
        ]
        if number and nodes:
            drawn = [f'  subgraph g{number}["{_for_mermaid(title) or " "}"]', *drawn, "  end"]
        yield from drawn
    for source, target, vias, dashed in drawing.edges:
        words = f'|"{_for_mermaid(_shortened(vias))}"|' if vias else ""
        yield f"  {source} {'-.->' if dashed else '-->'}{words} {target}"
    every = [node for _, nodes in groups for node in nodes]
    for node in every:
        if node.shade:
            style = "  style {} fill:{},color:{}".format(node.id, *_GRAYS[node.shade])
            outline = _OUTLINES.get(node.shape)
            yield f"{style},stroke:{outline},stroke-width:4px" if outline else style
    if any(node.shape == "elsewhere" for node in every):
        yield "  classDef elsewhere stroke-dasharray:4"
    yield "  classDef won fill:#cfc,color:#000"
    yield "  classDef lost fill:#fdd,color:#000"


def _for_dot(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def _dot_node(node: Vertex) -> str:
    looks = _DOT[node.shape]
    if node.shade:
        style = {"start": "rounded,filled", "elsewhere": "dashed,filled"}.get(node.shape, "filled")
        looks += ', style="{}", fillcolor="{}", fontcolor="{}"'.format(style, *_GRAYS[node.shade])
        if outline := _OUTLINES.get(node.shape):
            looks += f', color="{outline}", penwidth=3'
    return f"    {node.id} [label={_for_dot(node.caption)}, {looks}];"


def dot(drawing: Drawing, *, for_a_picture: bool = False) -> Iterator[str]:
    """By itself it sets no layout, which is left to whoever runs Graphviz."""
    yield f"digraph {_for_dot('map' if for_a_picture else drawing.title)} {{"
    if for_a_picture:
        yield from (f"  {line}" for line in (f"label={_for_dot(drawing.title)};", *_FOR_A_PICTURE))
        if len(drawing.edges) > _MANY_EDGES:
            yield "  nslimit=2; mclimit=0.3; searchsize=10;"
        # Encounters stand side by side, and there may be hundreds.
        if any(node.shape == "chance" for _, nodes in drawing.groups for node in nodes):
            yield "  rankdir=LR;"
    for number, (title, nodes) in enumerate(drawing.with_legend):
        drawn = [_dot_node(node) for node in nodes]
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
