"""Which deadlines and circumstances a routine need keep an eye on. It is only a saving of work."""

import ast
from copy import copy
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import lru_cache

from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition

MOVED_BY_BEATS = frozenset({"visits", "chosen", "ending", "rumor", "last"})

Dated = tuple[str, Deadline, datetime | None]
"""A deadline with its id, and its time if it has one."""


@dataclass(slots=True)
class DeadlineWatch:
    by_the_story: list[Dated] | None = None
    """Those that the story so far allows."""
    day: date | None = None
    on_the_day: list[Dated] = field(default_factory=list)
    """Those of them that the date allows as well."""
    circumstances: list[str] | None = None
    """Those that the story so far allows."""

    def forget(self) -> None:
        """Any beat may have changed the story."""
        self.by_the_story = self.circumstances = None


@lru_cache(maxsize=2048)
def part_about(
    scenario: Scenario, when: Condition | None, subjects: frozenset[str]
) -> Condition | None:
    """Of the terms that `and` joins, those that read only these facts and the story's variables."""
    if when is None:
        return None
    readable = subjects.difference(scenario.roles, scenario.cast, scenario.person_variables)

    def is_about(term: ast.expr) -> bool:
        names = [node.id for node in ast.walk(term) if isinstance(node, ast.Name)]
        return all(one in scenario.variables or one.partition(".")[0] in readable for one in names)

    tree = when.tree
    terms = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    if not (kept := list(filter(is_about, terms))):
        return None
    part = copy(when)
    part.tree = ast.BoolOp(ast.And(), kept)
    return part
