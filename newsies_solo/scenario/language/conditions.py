"""Conditions: comparisons over plain values, which can run no code."""

import ast
import re
from collections.abc import Set
from typing import Any

from newsies_solo.scenario import limits

Value = bool | int | str | Set[str]

_ALLOWED = (
    ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.BinOp, ast.Add, ast.Sub,
    ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn,
    ast.Name, ast.Attribute, ast.Constant, ast.Tuple, ast.List, ast.Load,
)  # fmt: skip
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
