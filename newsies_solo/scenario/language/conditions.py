"""Conditions: comparisons over plain values, which can run no code."""

import ast
import operator
import re
from collections.abc import Callable, Set
from functools import cached_property
from typing import Any

from newsies_solo.scenario import limits

Value = bool | int | str | Set[str]
Lookup = Callable[[str], Value]
_Reckoner = Callable[[Lookup], Any]

_ALLOWED = (
    ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.BinOp, ast.Add, ast.Sub,
    ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn,
    ast.Name, ast.Attribute, ast.Constant, ast.Tuple, ast.List, ast.Load,
)  # fmt: skip
_SIGNS: dict[type, Callable[..., Any]] = {
    ast.Not: operator.not_, ast.USub: operator.neg, ast.Add: operator.add, ast.Sub: operator.sub,
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.In: lambda one, many: one in many, ast.NotIn: lambda one, many: one not in many,
}  # fmt: skip
_TRUTHS = {"true": True, "false": False}
_CENTS = "Money is in cents: 150 for $1.50."
_HABITS = (
    ("[‘’“”]", "It has curly quotes; use straight ones, like 'this'."),
    (r"^(if|when) ", "Leave out the word that it begins with."),
    ("[{}]", "Leave out the braces."),
    (r"&|\||!(?!=)|\b(AND|OR|NOT|And|Or|Not)\b", "Join with and, or and not, in small letters."),
    (r"\$|\d\.\d", _CENTS),
    (r"\d:\d|\b0\d|\d ?[ap]m\b", "Write a time as a number with no leading 0: 700, 1900."),
    ("=>|=<", "Write >= or <=, with the = last."),
    (r"(?<![=!<>])=(?!=)", "To compare, write == instead of =."),
    (r"\bis\b", "To compare, write == for `is`, and != for `is not`."),
)


class _Flatten(ast.NodeTransformer):
    """Turns `actor.age` into one flat name, so that no attribute is ever really read."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in _TRUTHS:
            return ast.Constant(_TRUTHS[node.id])
        self.names.append(node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if not isinstance(node.value, ast.Name):
            raise ValueError("A name has at most one dot, as in actor.age.")
        return self.visit_Name(ast.Name(f"{node.value.id}.{node.attr}"))

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if isinstance(node.value, float):
            raise ValueError(f"A condition holds only whole numbers. {_CENTS}")
        if not isinstance(node.value, int | str):
            raise ValueError("A condition holds only whole numbers, 'quoted words' and names.")
        if isinstance(node.value, int) and node.value > limits.NUMBER:
            raise ValueError(f"Numbers go up to {limits.NUMBER:,}.")
        return node

    def visit_Tuple(self, node: ast.Tuple) -> ast.expr:
        words = [item.value for item in node.elts if isinstance(item, ast.Constant)]
        if len(words) < len(node.elts) or {type(word) for word in words} not in ({str}, {int}):
            raise ValueError("A list holds quoted words, as in ('cold', 'frozen'), or numbers.")
        listed: Any = frozenset(words)
        return ast.Constant(listed)

    def visit_List(self, node: ast.List) -> ast.expr:
        return self.visit_Tuple(ast.Tuple(node.elts))


def _explain(source: str) -> str:
    """The advice for the first habit from elsewhere that shows in it, or nothing."""
    unquoted = re.sub(r"(['\"]).*?\1", "''", source)
    return next((advice for habit, advice in _HABITS if re.search(habit, unquoted)), "")


class Condition:
    """A parsed condition. Its names are checked later, against the whole scenario."""

    respelled = False
    """Whether the loader has changed a word in its tree, which its source then no longer gives."""

    def __init__(self, source: str) -> None:
        self.source = " ".join(source.split())
        if len(self.source) > limits.CONDITION_LENGTH:
            raise ValueError(f"A condition is at most {limits.CONDITION_LENGTH} characters long.")
        try:
            tree = ast.parse(self.source, mode="eval").body
        except (SyntaxError, MemoryError, RecursionError):
            advice = _explain(self.source) or "Write it like: trust > 2 and 'rope' in items."
            raise ValueError(f"The condition {self.source!r} cannot be read. {advice}") from None
        nodes = list(ast.walk(tree))
        if len(nodes) > limits.CONDITION_PARTS:
            raise ValueError(f"A condition has at most {limits.CONDITION_PARTS} parts.")
        if not all(isinstance(node, _ALLOWED) for node in nodes):
            message = (
                f"The condition {self.source!r} uses something other than names, numbers, "
                "quoted words, comparisons, in, and, or, not, + and -."
            )
            raise ValueError(f"{message} {_explain(self.source)}".strip())
        flatten = _Flatten()
        self.tree: ast.expr = flatten.visit(tree)
        self.names = frozenset(flatten.names)
        self.subjects = frozenset(name.partition(".")[0] for name in self.names)
        """Each name up to its dot."""

    def __repr__(self) -> str:
        return f"Condition({self.source!r})"

    @property
    def is_plain_true(self) -> bool:
        return isinstance(self.tree, ast.Constant) and self.tree.value is True

    @cached_property
    def worth(self) -> _Reckoner:
        """Built at first use, which is after the loader has respelled the words in the tree."""
        return _reckoner(self.tree)


def _reckoner(node: ast.expr) -> _Reckoner:
    """A function for each part, so that play never walks the tree."""
    match node:
        case ast.Constant(value=value):
            return lambda _: value
        case ast.Name(id=name):
            return lambda look_up: look_up(name)
        case ast.Compare(ast.Name(id=name), [link], [ast.Constant(value=value)]):
            # Much the commonest comparison, so it takes one call and not three.
            compare = _SIGNS[type(link)]
            return lambda look_up: compare(look_up(name), value)
        case ast.UnaryOp(op=sign, operand=operand):
            change, inner = _SIGNS[type(sign)], _reckoner(operand)
            return lambda look_up: change(inner(look_up))
        case ast.BinOp(left, sign_, right) | ast.Compare(left, [sign_], [right]):
            join, first, second = _SIGNS[type(sign_)], _reckoner(left), _reckoner(right)
            return lambda look_up: join(first(look_up), second(look_up))
        case ast.Compare(left, [link, *links], [middle, *rest]):
            pairs = [ast.Compare(left, [link], [middle]), ast.Compare(middle, links, rest)]
            return _reckoner(ast.BoolOp(ast.And(), [*pairs]))
        case ast.BoolOp(ast.And(), parts):
            return _until(False, parts)
        case ast.BoolOp(ast.Or(), parts):
            return _until(True, parts)
    raise AssertionError(f"{node} was allowed but cannot be worked out.")


def _until(settling: bool, parts: list[ast.expr]) -> _Reckoner:
    """`and` is settled by the first part that is false, and `or` by the first that is true."""
    reckoners = [_reckoner(part) for part in parts]

    def reckon(look_up: Lookup) -> bool:
        for part in reckoners:
            if bool(part(look_up)) is settling:
                return settling
        return not settling

    return reckon


class Evaluator:
    """Works out conditions against one source of values."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    def holds(self, condition: Condition | None) -> bool:
        """No condition always holds."""
        return condition is None or bool(condition.worth(self._lookup))
