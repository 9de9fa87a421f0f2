"""Works out conditions. Each becomes a tree of closures, so that play never walks its syntax."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, Generic, TypeVar

from newsies_solo.scenario.language.arithmetic import FUNCTIONS, SIGNS
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.dice_terms import DiceTerm
from newsies_solo.scenario.language.spacing import as_compared

S = TypeVar("S")
Reader = Callable[[S], Any]
"""Gives what a name, or a part of a condition, comes to in some source of values."""

_SIGNS: dict[type, Callable[..., Any]] = {
    **SIGNS, ast.Eq: operator.eq, ast.NotEq: operator.ne,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.In: lambda one, many: one in many, ast.NotIn: lambda one, many: one not in many,
}  # fmt: skip


def _has_a_space(node: ast.expr) -> bool:
    value: Any = node.value if isinstance(node, ast.Constant) else None
    if isinstance(value, frozenset):
        return any(isinstance(word, str) and " " in word for word in value)
    return isinstance(value, str) and " " in value


def _evened(value: Any) -> Any:
    """A word or a list of them. The parser has evened out the spaces in those that are quoted."""
    return as_compared(value) if isinstance(value, str) else set(map(as_compared, value))


def _both(first: Reader[S], second: Reader[S]) -> Reader[S]:
    return lambda source: bool(first(source) and second(source))


def _either(first: Reader[S], second: Reader[S]) -> Reader[S]:
    return lambda source: bool(first(source) or second(source))


class Evaluator(dict[Condition, Reader[S]], Generic[S]):
    """Gives each condition as a function, built when it is first looked up.

    That is after the loader has respelled the words in its tree.
    """

    def __init__(
        self, reader_of: Callable[[str], Reader[S]], thrown: Mapping[DiceTerm, int] | None = None
    ) -> None:
        """`thrown` has what the dice came to, for an expression that rolls any."""
        self._reader_of, self._thrown = reader_of, thrown or {}

    def __missing__(self, condition: Condition) -> Reader[S]:
        return self.setdefault(condition, self._built(condition.tree))

    def _built(self, node: ast.expr) -> Reader[S]:
        match node:
            case ast.Constant():
                value = self._constant(node)
                return lambda _: value
            case ast.Name(id=name):
                return self._reader_of(name)
            case ast.Compare(left, [sign], [right]) | ast.BinOp(left, sign, right):
                return self._joined(left, sign, right)
            case ast.BoolOp(word, terms):
                join = _both if isinstance(word, ast.And) else _either
                # From the right, so that the first term can settle it in one call.
                return reduce(lambda rest, one: join(one, rest), map(self._built, reversed(terms)))
            case ast.UnaryOp(ast.Not(), operand):
                inner = self._built(operand)
                return lambda source: not inner(source)
            case ast.UnaryOp(ast.USub(), operand):
                inner = self._built(operand)
                return lambda source: -inner(source)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._built(operand)
            case ast.Call(ast.Name(name), arguments):
                function, parts = FUNCTIONS[name], [*map(self._built, arguments)]
                return lambda source: function(*[part(source) for part in parts])
            case ast.Compare(left, [link, *links], [middle, *rest]):
                pairs = [ast.Compare(left, [link], [middle]), ast.Compare(middle, links, rest)]
                return self._built(ast.BoolOp(ast.And(), [*pairs]))
        raise AssertionError(f"{node} was allowed but cannot be worked out.")

    def _constant(self, node: ast.Constant) -> Any:
        value: Any = node.value
        return self._thrown.get(value, value)

    def _joined(self, left: ast.expr, sign: ast.AST, right: ast.expr) -> Reader[S]:
        """Nearly all have a constant on one side, which then takes no call."""
        join, first, second = _SIGNS[type(sign)], self._built(left), self._built(right)
        if _has_a_space(left) or _has_a_space(right):
            return lambda source: join(_evened(first(source)), _evened(second(source)))
        match left, sign, right:
            case ast.Constant() as constant, ast.In(), _:
                member = self._constant(constant)
                return lambda source: member in second(source)
            case _, ast.Eq(), ast.Constant() as constant:
                value = self._constant(constant)
                return lambda source: first(source) == value
            case _, _, ast.Constant() as constant:
                value = self._constant(constant)
                return lambda source: join(first(source), value)
        return lambda source: join(first(source), second(source))
