"""What a story compares with the variables that the player types into."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from newsies_solo.scenario.format.inputs import Input
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, members
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.problems import KeyPath


class Comparison(NamedTuple):
    """`name` is set against a value, or else against whatever the name `other` holds."""

    path: KeyPath
    name: str
    value: int | str | None = None
    other: str = ""


def comparisons(spots: Iterable[Spot]) -> Iterator[Comparison]:
    for spot in spots:
        for path, value in members(spot.path, spot.value):
            for condition in value.conditions() if isinstance(value, Text) else [value]:
                if isinstance(condition, Condition):
                    yield from _in_condition(path, condition)


def _in_condition(path: KeyPath, condition: Condition) -> Iterator[Comparison]:
    for node in ast.walk(condition.tree):
        sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
        for one, other in (*pairwise(sides), *pairwise(reversed(sides))):
            if isinstance(one, ast.Name) and isinstance(other, ast.Name):
                yield Comparison(path, one.id, other=other.id)
            elif isinstance(one, ast.Name):
                yield from (Comparison(path, one.id, value) for value in _values(other))


def _values(node: ast.expr) -> list[int | str]:
    match node:
        case ast.Constant(value=int(value) | str(value)):
            return [value]
        case ast.Constant(value=frozenset(listed)):
            return sorted(listed)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
            return [-number]
    return []


def exact_spellings(scenario: Scenario, spots: list[Spot]) -> Iterator[Remark]:
    """Warns of a word that the player would have to type letter for letter."""
    inputs = [spot.value for spot in spots if isinstance(spot.value, Input)]
    typed = {one.into for one in inputs}
    if not typed:
        return
    given: dict[str, set[object]] = defaultdict(set)
    for one in inputs:
        texts = filter(None, (one.default, *one.answers))
        given[one.into].update(text.fixed or None for text in texts)
    for spot in spots:
        if spot.key == "set" and isinstance(spot.value, dict):
            for name in typed.intersection(spot.value):
                given[name].add(spot.value[name])
    for path, read, word, _ in dict.fromkeys(comparisons(spots)):
        name = scenario.variable_in(read) or ""
        # An answer that the story fills in may come to any word.
        if name not in typed or not isinstance(word, str) or None in given[name]:
            continue
        if word != scenario.first_values[name] and word not in given[name]:
            yield (
                path,
                f"`{name}` is typed by the player, who would have to write {word!r} letter for "
                f"letter. Put {word!r} among the `answers` of its `input`, spelled as it is here.",
            )
