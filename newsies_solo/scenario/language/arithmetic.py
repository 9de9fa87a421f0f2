"""The signs and functions of a sum. Each gives a whole number, whatever it is given."""

import ast
import operator
from collections.abc import Callable
from typing import Any


def _divided(number: int, by: int) -> int:
    return number // by if by else 0


def _left_over(number: int, by: int) -> int:
    return number % by if by else 0


SIGNS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.Div: _divided, ast.FloorDiv: _divided, ast.Mod: _left_over,
}  # fmt: skip
FUNCTIONS: dict[str, Callable[..., Any]] = {"min": min, "max": max, "abs": abs, "len": len}
EXAMPLES = {
    "min": "min(trust, 5)",
    "max": "max(trust, 0)",
    "abs": "abs(trust)",
    "len": "len(clues)",
}
