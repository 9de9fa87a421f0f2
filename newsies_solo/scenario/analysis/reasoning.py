"""Works out whether a condition can hold. It says no only when that is certain.

Each comparison is a claim that one quantity lies in a set of numbers. A case maps quantities to
the numbers that are left to them, and a condition is possible while any case is left.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import pairwise, product
from typing import Any, NamedTuple

from newsies_solo.rules.weather import Weather, is_dark
from newsies_solo.scenario.analysis import spans
from newsies_solo.scenario.analysis.possible_values import (
    FLAG,
    Circumstances,
    Possible,
    PossibleValues,
)
from newsies_solo.scenario.analysis.reach import Reach, reach
from newsies_solo.scenario.analysis.spans import FAR, Spans
from newsies_solo.scenario.language.conditions import Condition

Case = dict[str, Spans]
ANYTHING: list[Case] = [{}]

_MOST_CASES = 16
_TRUE = spans.outside(spans.points([0]))
_WET = Condition(f"weather in {[weather.value for weather in Weather if weather.wet]}").tree
_ALONE = Condition("not friend").tree
_MIRRORED: dict[type, type] = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}


def _hours_that_can_be(*, dark: bool) -> ast.expr:
    moments = product(range(1, 13), range(24), (0, 59))
    hours = {h for month, h, m in moments if is_dark(datetime(1900, month, 1, h, m)) is dark}
    return Condition(f"hour in {sorted(hours)}").tree


_IMPLIED = {
    ("dark", True): _hours_that_can_be(dark=True),
    ("dark", False): _hours_that_can_be(dark=False),
    ("friend", False): Condition("pack_size <= 1").tree,
}
"""What else is so when a flag is true, or false."""


class Claim(NamedTuple):
    """That the quantity is one of `holding`. `named` has the values that it singles out."""

    quantity: str
    possible: Possible
    holding: Spans
    named: tuple[int | str, ...] = ()

    def can_be(self, truth: bool) -> bool:
        wanted = self.holding if truth else spans.outside(self.holding)
        return bool(spans.shared(self.possible.spans, wanted))


def membership(word: str, name: str) -> str:
    """The quantity that is 1 when the word is in the list of this name."""
    return f"{word!r} in {name}"


def _links(node: ast.Compare) -> list[ast.expr]:
    """a < b < c as a < b and b < c."""
    sides = pairwise([node.left, *node.comparators])
    return [ast.Compare(a, [sign], [b]) for sign, (a, b) in zip(node.ops, sides, strict=True)]


def simple_parts(node: ast.expr) -> Iterator[ast.expr]:
    """What `and`, `or` and `not` join."""
    match node:
        case ast.BoolOp(values=parts):
            yield from (simple for part in parts for simple in simple_parts(part))
        case ast.UnaryOp(ast.Not(), part):
            yield from simple_parts(part)
        case ast.Compare(ops=[_, _, *_]):
            yield from _links(node)
        case _:
            yield node


class Reasoner:
    def __init__(self, values: PossibleValues, setting: Circumstances) -> None:
        self._values = values
        self._setting = setting
        self._claims: dict[ast.expr, Claim] = {}
        self._worked_out: dict[str, Possible] = {}
        """Products, quotients and the like, each of which is a quantity by itself."""

    def narrow(self, cases: list[Case], node: ast.expr, truth: bool) -> list[Case]:
        """What is left of these cases, once the condition is known to be true, or false."""
        match node:
            case ast.UnaryOp(ast.Not(), part):
                return self.narrow(cases, part, not truth)
            case ast.Compare(ops=[_, _, *_]):
                return self.narrow(cases, ast.BoolOp(ast.And(), _links(node)), truth)
            case ast.BoolOp(joint, parts) if isinstance(joint, ast.And) == truth:
                for part in parts:
                    cases = self.narrow(cases, part, truth)
                return cases
            case ast.BoolOp(_, parts):
                either = [case for part in parts for case in self.narrow(cases, part, truth)]
                # Learning nothing is always safe, and keeps the work in proportion.
                return either if len(either) <= _MOST_CASES else cases
            case ast.Name("wet") if self._values.is_built_in("wet", "weather"):
                return self.narrow(cases, _WET, truth)
            case ast.Name("alone") if self._speaks_of_company():
                return self.narrow(cases, _ALONE, truth)
            case ast.Name(name) if implied := self._implied_by(name, truth):
                cases = self.narrow(cases, implied, True)
        quantity, possible, holding, _ = self.claim(node)
        wanted = holding if truth else spans.outside(holding)
        if quantity == "hour" and self._values.is_built_in("hour", "clock"):
            hours = spans.shared(wanted, possible.spans)
            quantity, possible = "clock", self._values.of("clock", self._setting)
            wanted = tuple((first * 100, last * 100 + 59) for first, last in hours)
        return [
            case | {quantity: left}
            for case in cases
            if (left := spans.shared(case.get(quantity, possible.spans), wanted))
        ]

    def suppose(
        self, cases: list[Case], conditions: Iterable[Condition], truth: bool
    ) -> list[Case]:
        """That all of them hold; or, if `truth` is false, that not all do."""
        return self.narrow(cases, ast.BoolOp(ast.And(), [one.tree for one in conditions]), truth)

    def _implied_by(self, name: str, truth: bool) -> ast.expr | None:
        owner, _, fact = name.rpartition(".")
        if owner and fact == "well_dressed" and truth and self._values.is_a_person(owner):
            return ast.UnaryOp(ast.Not(), ast.Name(f"{owner}.ragged"))
        if name == "friend" and self._setting.of_a_candidate:
            return None
        implied = _IMPLIED.get((name, truth))
        return implied if self._values.is_built_in(name, "hour", "pack_size") else None

    def _speaks_of_company(self) -> bool:
        return self._values.is_built_in("alone", "friend") and not self._setting.of_a_candidate

    def claim(self, node: ast.expr) -> Claim:
        """For one of a condition's simple parts."""
        if node not in self._claims:
            self._claims[node] = self._claim_of(node)
        return self._claims[node]

    def _claim_of(self, node: ast.expr) -> Claim:
        values = self._values
        match node:
            case ast.Constant(value):
                return Claim("", Possible(spans.points([0])), spans.ANY if value else ())
            case ast.Compare(ast.Constant(str(word)), [sign], [ast.Name(name)]) if isinstance(
                sign, ast.In | ast.NotIn
            ):
                holding = spans.points([isinstance(sign, ast.In)])
                return Claim(membership(word, name), values.of_a_member(word, name), holding)
            case ast.Name(name) if not values.is_a_list(name):
                return Claim(name, values.of(name, self._setting), _TRUE)
            case ast.Compare(left, [ast.NotIn()], [right]):
                claim = self.claim(ast.Compare(left, [ast.In()], [right]))
                return claim._replace(holding=spans.outside(claim.holding))
            case ast.Compare(left, [sign], [right]):
                found = self._comparison(left, type(sign), right)
            case _:
                found = self._comparison(node, ast.NotEq, ast.Constant(0))
                found = found and found._replace(named=())
        return found or Claim(ast.unparse(node), FLAG, _TRUE)

    def _comparison(self, left: ast.expr, sign: type, right: ast.expr) -> Claim | None:
        """None for one that is not about sums, words or flags."""
        listed: Any = right.value if sign is ast.In and isinstance(right, ast.Constant) else None
        terms: Counter[str] = Counter()
        if not (self._add_up(left, 1, terms) and (listed or self._add_up(right, -1, terms))):
            return None
        bound = -terms.pop("", 0)
        names = sorted(name for name, times in terms.items() if times)
        turn = -1 if names and terms[names[0]] < 0 else 1
        sign = _MIRRORED.get(sign, sign) if turn < 0 else sign
        named = [turn * (bound + self._values.code(one)) for one in listed or [0]]
        bound *= turn
        by_sign: dict[type, Spans] = {
            ast.Lt: spans.between(-FAR, bound - 1),
            ast.LtE: spans.between(-FAR, bound),
            ast.Gt: spans.between(bound + 1),
            ast.GtE: spans.between(bound),
            ast.NotEq: spans.outside(spans.points(named)),
        }
        holding = by_sign.get(sign, spans.points(named))
        factors = {name: turn * terms[name] for name in names}
        if list(factors.values()) != [1]:
            return Claim(repr(factors), self._possible_sum(factors), holding)
        plain = [side.value for side in (left, right) if isinstance(side, ast.Constant)]
        singled_out = sign not in _MIRRORED and ast.Name in (type(left), type(right))
        written: Any = sorted(listed) if listed else plain
        possible = self._possible(names[0])
        return Claim(names[0], possible, holding, tuple(written) if singled_out else ())

    def _add_up(self, node: ast.expr, times: int, terms: Counter[str]) -> bool:
        """Counts each name, and under no name the constant. Returns whether it is a plain sum."""
        match node:
            case ast.Constant(int(value) | str(value)):
                terms[""] += times * self._values.code(value)
                return True
            case ast.Name(name) if not self._values.is_a_list(name):
                terms[name] += times
                return True
            case ast.UnaryOp(ast.USub(), operand):
                return self._add_up(operand, -times, terms)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._add_up(operand, times, terms)
            case ast.BinOp(first, ast.Add() | ast.Sub() as sign, second):
                other = times if isinstance(sign, ast.Add) else -times
                return self._add_up(first, times, terms) and self._add_up(second, other, terms)
            case ast.BinOp() | ast.Call():
                terms[self._as_a_quantity(node)] += times
                return True
        return False

    def _as_a_quantity(self, node: ast.expr) -> str:
        def of_name(name: str) -> Reach:
            held = self._possible(name).spans
            return held[0][0], held[-1][1]

        written, (least, most) = ast.unparse(node), reach(node, of_name)
        bounds = [
            f"{side} {bound}"
            for side, bound in (("below", least), ("above", most))
            if abs(bound) < FAR
        ]
        why = f"`{written}` is never {' or '.join(bounds)}." if bounds else ""
        self._worked_out[written] = Possible(spans.between(least, most), why)
        return written

    def _possible(self, quantity: str) -> Possible:
        return self._worked_out.get(quantity) or self._values.of(quantity, self._setting)

    def _possible_sum(self, factors: dict[str, int]) -> Possible:
        least = most = 0
        reasons = []
        for name, times in factors.items():
            possible = self._possible(name)
            ends = (times * possible.spans[0][0], times * possible.spans[-1][1])
            least, most = least + min(ends), most + max(ends)
            reasons.append(possible.why)
        # A quantity with no limit must not seem to have one because another is taken from it.
        least = -FAR if least < -FAR // 2 else least
        most = FAR if most > FAR // 2 else most
        return Possible(spans.between(least, most), " ".join(filter(None, reasons)))
