"""Most of a life's deadlines and circumstances wait on a variable or an ending, for years.

All that is here only saves work: a condition that is passed over is one that does not hold.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import lru_cache
from itertools import compress

from newsies_solo.gm.model.state import Progress, State
from newsies_solo.scenario.format.circumstances import Circumstance
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition

_ONLY_ENDINGS = frozenset({"ending"})


class Sieve:
    """Looks at a condition again only when a variable or an ending that it reads has changed."""

    def __init__(
        self,
        scenario: Scenario,
        table: Mapping[str, Deadline | Circumstance],
        holds: Callable[[Condition | None], bool],
    ) -> None:
        self._scenario, self._table, self._holds = scenario, table, holds
        self._variables: Mapping[str, object] = {}
        self._endings: Mapping[str, str] = {}
        self._allowed: dict[str, bool] = {}
        self._passing: list[str] = []
        self._readers: dict[str, list[str]] = defaultdict(list)

    def passing(self, state: State, progress: Progress) -> list[str]:
        """The ids of those that could hold, in the table's order."""
        variables, endings = progress.variables, progress.recalled | state.life.endings
        if not self._allowed:
            self._sift(self._table)
            self._list_the_readers()
        elif variables != self._variables or endings != self._endings:
            changed = {name for name, _ in variables.items() ^ self._variables.items()}
            changed |= _ONLY_ENDINGS if endings != self._endings else set()
            self._sift({name for subject in changed for name in self._readers[subject]})
        else:
            return self._passing
        self._variables, self._endings = variables.copy(), endings
        return self._passing

    def _part(self, name: str) -> Condition | None:
        return part_about(self._scenario, self._table[name].when, _ONLY_ENDINGS)

    def _sift(self, names: Iterable[str]) -> None:
        for name in names:
            self._allowed[name] = self._holds(self._part(name))
        self._passing = list(compress(self._allowed, self._allowed.values()))

    def _list_the_readers(self) -> None:
        for name in self._table:
            for subject in part.subjects if (part := self._part(name)) else ():
                self._readers[subject].append(name)


@lru_cache(maxsize=2048)
def part_about(
    scenario: Scenario, when: Condition | None, subjects: frozenset[str]
) -> Condition | None:
    """What must hold if `when` does, of these facts and the story's variables alone."""
    if when is None:
        return None
    facts = subjects.difference(scenario.roles, scenario.cast, scenario.person_variables)
    read: set[str] = set()

    def are_readable(named: Iterable[str]) -> bool:
        return all(one in scenario.variables or one in facts for one in named)

    def needed(term: ast.expr, roles: Mapping[str, Condition]) -> ast.expr | None:
        match term:
            case ast.BoolOp(word, terms):
                kept = [part for one in terms if (part := needed(one, roles))]
                is_enough = kept if isinstance(word, ast.And) else len(kept) == len(terms)
                return ast.BoolOp(word, kept) if is_enough else None
            case ast.Name(name) if name in roles and not scenario.variable_in(name):
                # Somebody has the role only if its own condition holds.
                return None if name in scenario.cast else needed(roles[name].tree, {})
        named = {name.partition(".")[0] for name in _names_in(term)}
        if not are_readable(named):
            return None
        read.update(named)
        return term

    if are_readable(when.subjects):
        return when
    if not (tree := needed(when.tree, scenario.roles)):
        return None
    part = copy(when)
    part.tree, part.subjects = tree, frozenset(read)
    return part


def _names_in(term: ast.expr) -> list[str]:
    match term:
        case ast.Name():
            return [term.id]
        case ast.Constant():
            return []
        case ast.UnaryOp():
            return _names_in(term.operand)
        case ast.BinOp():
            return _names_in(term.left) + _names_in(term.right)
        case ast.Compare():
            return [name for side in (term.left, *term.comparators) for name in _names_in(side)]
    return [node.id for node in ast.walk(term) if isinstance(node, ast.Name)]
