"""Checks a condition's names and comparisons at load, so that it cannot fail in play."""

import ast
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from newsies_solo.rules.names import slug
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.value_types import FLAG, NUMBER, ValueKind, ValueType, kind_of
from newsies_solo.scenario.loading.vocabulary import Vocabulary
from newsies_solo.scenario.problems import Excerpt, Fault, unknown_name

_FIXED_BY_THE_BOOK = ("weekday", "weather", "season", "truth", "grade", "skill", "birthplace")
_INSTEAD = {
    (ValueKind.LIST, ValueKind.NUMBER): " To count what is in it, write it like len(clues).",
    (ValueKind.NUMBER, ValueKind.FLAG): " Compare it with something, as in 1d > 3.",
}


def whose_is_it(name: str) -> str:
    return f"{name} is kept for each person, so say whose: actor.{name} or hero.{name}."


class ConditionChecker:
    """Also respells the book's own words, so that 'Cold' and 'Sweet Tongue' compare equal."""

    def __init__(self, words: Vocabulary, first_values: Mapping[str, object]) -> None:
        self._words, self._facts, self._domains = words, words.facts, words.domains
        self._first_values = first_values
        self._faults: list[Fault] = []
        self._respelled = False

    def faults(self, condition: Condition, wanted: ValueKind | None = None) -> list[Fault]:
        """`wanted` is what an expression must give."""
        self._faults, self._respelled = [], False
        if wanted is None:
            self._truth(condition.tree)
        else:
            self._gives(condition.tree, wanted)
        condition.respelled |= self._respelled
        source = condition.source
        excerpt = None if wanted else Excerpt(f"if {source}")
        return [
            Fault(f"In {source!r}: {message}", lacks, excerpt) for message, lacks, _ in self._faults
        ]

    def _refuse(self, message: str) -> None:
        self._faults.append(Fault(message))

    def _gives(self, node: ast.expr, wanted: ValueKind) -> None:
        holds = self._type_of(node)
        if isinstance(node, ast.Constant) and isinstance(node.value, frozenset):
            self._refuse("Write one value here, and a number with no commas.")
        elif holds and holds.kind is not wanted:
            advice = _INSTEAD.get((holds.kind, wanted), "")
            self._refuse(f"{_named(node, holds)}, and {wanted.value} is needed here.{advice}")

    def _type_of(self, node: ast.expr) -> ValueType | None:
        """None for an unknown name, about which there is nothing more to say."""
        match node:
            case ast.Constant(value=value):
                return ValueType(kind_of(value))
            case ast.Name(id=name):
                if name not in self._facts:
                    self._faults.append(self._unknown(name))
                return self._facts.get(name)
            case ast.Call(ast.Name("len"), [counted]):
                if (holds := self._type_of(counted)) and holds.kind is not ValueKind.LIST:
                    self._refuse(f"{_named(counted, holds)}, and `len` counts what is in a list.")
                return NUMBER
            case ast.Call(args=arguments):
                return self._numbers(*arguments)
            case ast.BinOp(left, ast.Div() | ast.FloorDiv() | ast.Mod(), ast.Constant(0)):
                self._refuse("Nothing can be divided by 0.")
                return self._numbers(left)
            case ast.BinOp(left=left, right=right):
                return self._numbers(left, right)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd(), operand=operand):
                return self._numbers(operand)
            case ast.UnaryOp(operand=operand):
                self._truth(operand)
            case ast.BoolOp(values=values):
                for part in values:
                    self._truth(part)
            case ast.Compare(left=left, ops=signs, comparators=rights):
                sides = [(side, self._type_of(side)) for side in (left, *rights)]
                for sign, ((one, its), (other, theirs)) in zip(signs, pairwise(sides), strict=True):
                    if its and theirs:
                        self._compare(sign, one, its, other, theirs)
        return FLAG

    def _truth(self, node: ast.expr) -> None:
        """Any word at all is true, which the author of "false" cannot have meant."""
        self._type_of(node)
        first = self._first_values.get(node.id) if isinstance(node, ast.Name) else None
        if isinstance(first, str) and first.lower() in ("false", "no"):
            self._refuse(
                f'{ast.unparse(node)} begins as the word "{first}", and any word counts as true. '
                "Under [variables], write false, without quotes."
            )

    def _unknown(self, name: str) -> Fault:
        if re.fullmatch(r"[fwns]?d\d*", name, re.IGNORECASE):
            return Fault(f"Say how many dice: 1{name.lower()}.", name)
        if name in self._first_values:
            return Fault(whose_is_it(name), name)
        if foreign := self._words.of_other_rules(name):
            return foreign
        fault = unknown_name("variable or name", name, self._facts)
        if name in self._domains["item"]:
            advice = f"For the word, write it in 'quotes'; or count.{name} for how many."
            return fault._replace(message=f"{fault.message} {advice}")
        if any(name in words for words in self._domains.values()):
            return fault._replace(message=f"{fault.message} For the word, write it in 'quotes'.")
        return fault

    def _numbers(self, *nodes: ast.expr) -> ValueType:
        for node in nodes:
            if (holds := self._type_of(node)) and holds.kind is not ValueKind.NUMBER:
                advice = _INSTEAD.get((holds.kind, ValueKind.NUMBER), "")
                self._refuse(f"{_named(node, holds)}, and sums take only numbers.{advice}")
        return NUMBER

    def _compare(
        self, sign: ast.cmpop, left: ast.expr, its: ValueType, right: ast.expr, theirs: ValueType
    ) -> None:
        if isinstance(sign, ast.In | ast.NotIn):
            listed: Any = right.value if isinstance(right, ast.Constant) else [""]
            fits = theirs.kind is ValueKind.LIST and its.kind is kind_of(next(iter(listed)))
            rule = "`in` finds a word in a list of words, or a number in a list of numbers"
        elif isinstance(sign, ast.Eq | ast.NotEq):
            fits, rule = its.kind is theirs.kind, "they can never be equal"
        else:
            fits, rule = (
                its.kind is theirs.kind is ValueKind.NUMBER,
                "only numbers are more or less",
            )
        if isinstance(left, ast.BoolOp) or isinstance(right, ast.BoolOp):
            self._refuse("Compare each thing by itself, and join those with `and` or `or`.")
        elif not fits:
            self._refuse(f"{_named(left, its)} and {_named(right, theirs)}; {rule}.")
        else:
            self._known_words(left, theirs.domain)
            self._known_words(right, its.domain)

    def _known_words(self, node: ast.expr, domain: str) -> None:
        if not domain or not isinstance(node, ast.Constant):
            return
        written: Any = node.value
        known = self._domains[domain]
        words = [written] if isinstance(written, str) else sorted(map(str, written))
        if domain in _FIXED_BY_THE_BOOK:
            spellings = {slug(word): word for word in known}
            words = [spellings.get(slug(word), word) for word in words]
            respelled: Any = words[0] if isinstance(written, str) else frozenset(words)
            node.value = respelled
            self._respelled |= respelled != written
        self._faults += [unknown_name(domain, word, known) for word in words if word not in known]


def _named(node: ast.expr, holds: ValueType) -> str:
    written = (
        "the list" if holds.kind is ValueKind.LIST and isinstance(node, ast.Constant) else None
    )
    return f"{written or ast.unparse(node)} is {holds.kind.value}"
