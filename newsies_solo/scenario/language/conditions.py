"""Conditions and expressions: comparisons and sums over plain values, which can run no code."""

import ast
import re
from collections.abc import Set
from keyword import iskeyword
from typing import Any

from newsies_solo.scenario import limits
from newsies_solo.scenario.language.arithmetic import EXAMPLES, FUNCTIONS, SIGNS
from newsies_solo.scenario.language.dice_terms import DiceTerm, without_dice
from newsies_solo.scenario.language.habits import (
    CENTS,
    HABITS,
    HABITS_OF_A_VALUE,
    advice_on,
    misreading,
    without_notes,
)

Value = bool | int | str | Set[str]
_Read = tuple[ast.expr, frozenset[str]]
"""A tree, and the names in it."""

_ALLOWED = {
    ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd, ast.BinOp, *SIGNS,
    ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn,
    ast.Name, ast.Attribute, ast.Constant, ast.Tuple, ast.List, ast.Load, ast.Call,
}  # fmt: skip
_TRUTHS = {"true": True, "false": False}
_ONE_NAME = re.compile(r"(?P<negated>not )?(?P<name>[a-z_]+(?:\.[a-z_]+)?)")


class _Flattener:
    """Turns `actor.age` into one flat name, so that no attribute is ever really read."""

    def __init__(self, dice: dict[str, DiceTerm]) -> None:
        self.names: list[str] = []
        self._dice: dict[str, Any] = dice

    def flat(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Name():
                return self._name(node)
            case ast.Constant():
                _check_the_constant(node.value)
            case ast.Attribute():
                if not isinstance(node.value, ast.Name):
                    raise ValueError("A name has at most one dot, as in actor.age.")
                return self._name(ast.Name(f"{node.value.id}.{node.attr}"))
            case ast.Compare():
                node.left = self.flat(node.left)
                node.comparators = [*map(self.flat, node.comparators)]
            case ast.BoolOp():
                node.values = [*map(self.flat, node.values)]
            case ast.UnaryOp():
                node.operand = self.flat(node.operand)
            case ast.BinOp():
                node.left, node.right = self.flat(node.left), self.flat(node.right)
            case ast.Call():
                return self._call(node)
            case ast.Tuple() | ast.List():
                return _as_a_set(node.elts)
        return node

    def _name(self, node: ast.Name) -> ast.expr:
        if node.id in _TRUTHS:
            return ast.Constant(_TRUTHS[node.id])
        if node.id in self._dice:
            return ast.Constant(self._dice[node.id])
        self.names.append(node.id)
        return node

    def _call(self, node: ast.Call) -> ast.expr:
        """The function's name is not one of the scenario's, so it is left as it is."""
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name not in FUNCTIONS:
            raise ValueError(_no_such_function(name))
        if not node.args or (len(node.args) > 1) != (name in ("min", "max")):
            raise ValueError(f"Write `{name}` like this: {EXAMPLES[name]}.")
        return ast.Call(node.func, [*map(self.flat, node.args)], [])


def _check_the_constant(value: object) -> None:
    if isinstance(value, float):
        raise ValueError(f"It can hold only whole numbers. {CENTS}")
    if not isinstance(value, (int, str)):
        raise ValueError("It can hold only whole numbers, 'quoted words' and names.")
    if isinstance(value, int) and value > limits.NUMBER:
        raise ValueError(f"Numbers go up to {limits.NUMBER:,}.")


def _as_a_set(members: list[ast.expr]) -> ast.Constant:
    words = [item.value for item in members if isinstance(item, ast.Constant)]
    if len(words) < len(members) or {type(word) for word in words} not in ({str}, {int}):
        raise ValueError("A list holds quoted words, as in ('cold', 'frozen'), or numbers.")
    listed: Any = frozenset(words)
    return ast.Constant(listed)


def _no_such_function(name: str) -> str:
    if not name:
        return "A condition calls only min, max, abs and len. To multiply, write *: 2 * (a + 1)."
    if name.lower() in FUNCTIONS:
        return f"Write `{name.lower()}` in small letters."
    advice = {
        **dict.fromkeys(("random", "rand", "randint", "roll", "dice"), " Dice are written 1d20."),
        **dict.fromkeys(("round", "floor", "int"), " Division rounds down by itself."),
        "count": " To count one kind of thing, write it like count.biscuit.",
    }.get(name.lower(), "")
    return f"There is no function called {name!r}, only min, max, abs and len.{advice}"


def _as_one_name(source: str) -> _Read | None:
    """Most conditions are like `wet` or `not mary.hurt`, and need no parser."""
    found = _ONE_NAME.fullmatch(source)
    if not found or (name := found["name"]) in _TRUTHS or any(map(iskeyword, name.split("."))):
        return None
    tree = ast.Name(name, ast.Load())
    return ast.UnaryOp(ast.Not(), tree) if found["negated"] else tree, frozenset({name})


def _nodes_of(tree: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, in a third of the time."""
    nodes = [tree]
    for node in nodes:
        for below in vars(node).values():
            if isinstance(below, ast.AST):
                nodes.append(below)
            elif isinstance(below, list):
                nodes += [one for one in below if isinstance(one, ast.AST)]
    return nodes


class Condition:
    """A parsed condition. Its names are checked later, against the whole scenario."""

    respelled = False
    """Whether the loader has changed a word in its tree, which its source then no longer gives."""
    dice: tuple[DiceTerm, ...] = ()
    _noun, _example = "condition", "trust > 2 and 'rope' in items"
    _habits = HABITS

    def __init__(self, source: str) -> None:
        if len(" ".join(source.split())) > limits.CONDITION_LENGTH:
            raise ValueError(f"Any {self._noun} is at most {limits.CONDITION_LENGTH} characters.")
        self.source = " ".join(without_notes(source).split())
        self.tree, self.names = _as_one_name(self.source) or self._read()
        self.subjects = frozenset(name.partition(".")[0] for name in self.names)
        """Each name up to its dot."""

    def __repr__(self) -> str:
        return f"{self._noun.title()}({self.source!r})"

    def _read(self) -> _Read:
        readable, dice = without_dice(self.source)
        if dice:
            self._take_dice(tuple(dice.values()))
        flattener = _Flattener(dice)
        return flattener.flat(self._parsed_from(readable)), frozenset(flattener.names)

    def _take_dice(self, dice: tuple[DiceTerm, ...]) -> None:
        raise ValueError(
            "A condition cannot roll dice, since it is asked again and again. Roll them first, "
            f'with set = {{ luck = "{dice[0]}" }}, and ask about `luck`.'
        )

    def _parsed_from(self, readable: str) -> ast.expr:
        named = f"The {self._noun} {self.source!r}"
        try:
            tree = ast.parse(readable, mode="eval").body
        except (SyntaxError, MemoryError, RecursionError):
            advice = advice_on(self.source, self._habits) or f"Write it like: {self._example}."
            raise ValueError(f"{named} cannot be read. {advice}") from None
        nodes = _nodes_of(tree)
        if len(nodes) > limits.CONDITION_PARTS:
            raise ValueError(f"Any {self._noun} has at most {limits.CONDITION_PARTS} parts.")
        if not _ALLOWED.issuperset(map(type, nodes)):
            message = (
                f"{named} uses something other than names, numbers, quoted words, comparisons, "
                "in, and, or, not, + - * / %, min, max, abs and len."
            )
            raise ValueError(f"{message} {advice_on(self.source, self._habits)}".strip())
        if advice := misreading(readable, tree):
            raise ValueError(f"{named} is not clear. {advice}")
        return tree

    @property
    def is_plain_true(self) -> bool:
        return isinstance(self.tree, ast.Constant) and self.tree.value is True


class Expression(Condition):
    """One that gives a value, and is worked out once each time, so that it may roll dice."""

    _noun, _example, _habits = "expression", "2 * trust + 1d", HABITS_OF_A_VALUE

    def _take_dice(self, dice: tuple[DiceTerm, ...]) -> None:
        self.dice = dice
