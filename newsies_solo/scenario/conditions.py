"""Conditions: comparisons over plain values, which can run no code."""

import ast
from collections.abc import Callable
from typing import Any

from simpleeval import SimpleEval

from newsies_solo.scenario import limits

Value = bool | int | str | frozenset[str]
Lookup = Callable[[str], Value]

_ALLOWED = (
    ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.BinOp, ast.Add, ast.Sub,
    ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn,
    ast.Name, ast.Attribute, ast.Constant, ast.Tuple, ast.List, ast.Load,
)  # fmt: skip
_TRUTHS = {"true": True, "false": False}


class _Flatten(ast.NodeTransformer):
    """Turns `actor.age` into one flat name, so that no attribute is ever really read."""

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(_TRUTHS[node.id]) if node.id in _TRUTHS else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if not isinstance(node.value, ast.Name):
            raise ValueError("A name has at most one dot, as in actor.age.")
        return ast.Name(f"{node.value.id}.{node.attr}")

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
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
    if any(quote in source for quote in "‘’“”"):
        return "It has curly quotes; use straight ones, like 'this'."
    if "=" in source and not any(sign in source for sign in ("==", "<=", ">=", "!=")):
        return "To compare, write == instead of =."
    return "Write it like: trust > 2 and 'rope' in items."


class Condition:
    """A parsed condition. Its names are checked later, against the whole scenario."""

    def __init__(self, source: str) -> None:
        self.source = " ".join(source.split())
        if len(self.source) > limits.CONDITION_LENGTH:
            raise ValueError(f"A condition is at most {limits.CONDITION_LENGTH} characters long.")
        try:
            tree = ast.parse(self.source, mode="eval").body
        except (SyntaxError, MemoryError, RecursionError):
            raise ValueError(
                f"The condition {self.source!r} cannot be read. {_explain(self.source)}"
            ) from None
        nodes = list(ast.walk(tree))
        if len(nodes) > limits.CONDITION_PARTS:
            raise ValueError(f"A condition has at most {limits.CONDITION_PARTS} parts.")
        if not all(isinstance(node, _ALLOWED) for node in nodes):
            raise ValueError(
                f"The condition {self.source!r} uses something other than names, numbers, "
                "quoted words, comparisons, in, and, or, not, + and -."
            )
        self.tree: ast.expr = _Flatten().visit(tree)
        self.names = frozenset(n.id for n in ast.walk(self.tree) if isinstance(n, ast.Name))

    def __repr__(self) -> str:
        return f"Condition({self.source!r})"


class Evaluator:
    """Works out conditions against one source of values."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._engine = SimpleEval(functions={}, names=lambda node: lookup(node.id))
        self._engine.functions = {}

    def holds(self, condition: Condition | None) -> bool:
        """No condition always holds."""
        if condition is None:
            return True
        if isinstance(condition.tree, ast.Name):
            return bool(self._lookup(condition.tree.id))
        return bool(self._engine.eval(condition.source, previously_parsed=condition.tree))
