"""The least and the most that a sum can come to. It errs toward the wider."""

import ast
from collections.abc import Callable
from itertools import product

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.spans import FAR
from newsies_solo.scenario.format.sums import Sum
from newsies_solo.scenario.language.arithmetic import FUNCTIONS, SIGNS
from newsies_solo.scenario.language.dice_terms import DiceTerm

Reach = tuple[int, int]
_ANY: Reach = (-FAR, FAR)
_ENDLESS = FAR // 2


def reach(node: ast.expr, of_name: Callable[[str], Reach] = lambda _: _ANY) -> Reach:
    """`FAR` stands for no limit at all."""
    match node:
        case ast.Constant(int(value)):
            return value, value
        case ast.Constant(DiceTerm() as dice):
            return dice.reach
        case ast.Name(name):
            return of_name(name)
        case ast.UnaryOp(ast.UAdd(), operand):
            return reach(operand, of_name)
        case ast.UnaryOp(ast.USub(), operand):
            least, most = reach(operand, of_name)
            return -most, -least
        case ast.Call(ast.Name("len")):
            return 0, FAR
        case ast.Call(ast.Name("abs"), [operand]):
            least, most = reach(operand, of_name)
            return max(least, -most, 0), max(-least, most)
        case ast.Call(ast.Name(name), arguments):
            leasts, mosts = zip(*(reach(one, of_name) for one in arguments), strict=True)
            return FUNCTIONS[name](leasts), FUNCTIONS[name](mosts)
        case ast.BinOp(left, sign, right):
            return _joined(reach(left, of_name), sign, reach(right, of_name))
    return _ANY


def _joined(left: Reach, sign: ast.operator, right: Reach) -> Reach:
    if isinstance(sign, ast.Mod):
        return min(0, right[0] + 1), max(0, right[1] - 1)
    if max(map(abs, (*left, *right))) > _ENDLESS:
        never_negative = min(*left, *right) >= 0 and not isinstance(sign, ast.Sub)
        return (0, FAR) if never_negative else _ANY
    # A quotient is at its greatest, either way, with a divisor of 1.
    seconds = [*right, *(one for one in (-1, 0, 1) if right[0] < one < right[1])]
    ends = [SIGNS[type(sign)](*pair) for pair in product(left, seconds)]
    return _ANY if max(map(abs, ends)) > _ENDLESS else (min(ends), max(ends))


def reach_of(value: Sum) -> Reach:
    """Of a key's value, knowing nothing of the names in it."""
    if isinstance(value, int):
        return value, value
    least, most = (max(-limits.NUMBER, min(limits.NUMBER, end)) for end in reach(value.tree))
    return least, most
