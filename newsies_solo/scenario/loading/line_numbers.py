"""Finds the line on which a key stands."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from newsies_solo.scenario.problems import Excerpt, Problem

_EMPTY: dict[str, Any] = {}


def with_lines(problems: Iterable[Problem], sources: Mapping[Path, str]) -> list[Problem]:
    """In the order of the files and of their lines. `sources` holds only text that has parsed."""
    placed = list(problems)
    unplaced: dict[Path, list[int]] = {}
    for index, problem in enumerate(placed):
        if problem.line is None and problem.file in sources:
            unplaced.setdefault(problem.file, []).append(index)
    for file, indexes in unplaced.items():
        tree, lines = _tree(sources[file]), sources[file].split("\n")
        for index in indexes:
            placed[index] = replace(placed[index], line=_line(tree, placed[index], lines))
    order = {file: place for place, file in enumerate(sources)}
    return sorted(dict.fromkeys(placed), key=lambda one: (order.get(one.file, -1), one.line or 0))


def _tree(source: str) -> Any:
    # The standard parser keeps no positions. This one is imported only when something is wrong.
    import toml_rs

    try:
        return toml_rs.load_with_metadata(source).meta["nodes"]
    except toml_rs.TOMLDecodeError:
        return _EMPTY


def _lines(node: dict[str, Any]) -> Any:
    """A list of [[tables]] has a line for its key, but none for its value."""
    return node.get("value_line", node.get("key_line"))


def _is_value(node: Any) -> bool:
    """As against a table under a [header], which is a plain dict of its keys."""
    return isinstance(node, dict) and isinstance(_lines(node), int | tuple)


def _span(node: Any) -> tuple[int, int] | None:
    if _is_value(node):
        lines = _lines(node)
        return (lines, lines) if isinstance(lines, int) else lines
    spans = filter(None, map(_span, node.values() if isinstance(node, dict) else ()))
    return min(spans, default=None)


def _line(tree: Any, problem: Problem, lines: list[str]) -> int:
    node = tree
    table: str | int = ""
    for key in problem.path:
        inside: Any = node["value"] if _is_value(node) else node
        with suppress(LookupError, TypeError):
            node, table = (node, table) if type(inside) is str else (inside[key], key)
    first, last = _span(node) or (1, 1)
    if not _is_value(node):
        name = str(table)
        headers = range(first - 1, max(0, first - 12), -1)
        return next(
            (n for n in headers if lines[n - 1].lstrip()[:1] == "[" and name in lines[n - 1]), first
        )
    return first + _lines_before(problem.excerpt, "\n".join(lines[first - 1 : last]))


def _lines_before(excerpt: Excerpt | None, written: str) -> int:
    """Of a long text as it is written. 0, if an escape hides the excerpt."""
    if excerpt is None:
        return 0
    words = r"\s+".join(map(re.escape, excerpt.words.split()))
    found = next(islice(re.finditer(words, written), excerpt.earlier, None), None)
    return written.count("\n", 0, found.start()) if found else 0
