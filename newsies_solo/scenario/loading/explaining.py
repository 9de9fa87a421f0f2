"""Puts what pydantic says of a key or a value into an author's words."""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import pairwise
from typing import get_args, get_origin

from pydantic_core import ErrorDetails

from newsies_solo.errors import unknown
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.tables import Key, Table
from newsies_solo.scenario.language.slots import TextError
from newsies_solo.scenario.loading.key_hints import about_stopping, key_hint
from newsies_solo.scenario.loading.rule_sets import foreign_key
from newsies_solo.scenario.problems import Fault, KeyPath

_WORDS = {
    "string_type": 'This should be text in "quotes".',
    "int_type": "This should be a whole number, without quotes.",
    "int_parsing": "This should be a whole number, without quotes.",
    "int_from_float": "This should be a whole number.",
    "bool_type": "This should be true or false, without quotes.",
    "bool_parsing": "This should be true or false, without quotes.",
    "tuple_type": "This should be a list in [square brackets].",
    "greater_than_equal": "This should be at least {ge:,}.",
    "less_than_equal": "This should be at most {le:,}.",
    "literal_error": "This should be {expected}.",
}
_NOUNS = {"aptitude": "skill", "calling": "background"}
"""Where the manual's word is not the name of the class."""
_MOST_LISTED = 30
_FALL_ON_SOMEBODY = ("set", "add", "give", "take", "pips")
_IN_CENTS = ("cents", "cost", "cost_each", "money", "outlay", "savings", "weekly")


def explained(root: type[Table], fault: ErrorDetails) -> Fault:
    cause = fault.get("ctx", {}).get("error")
    excerpt = cause.excerpt if isinstance(cause, TextError) else None
    return Fault(_message(root, fault), excerpt=excerpt)


def further_mistakes(fault: ErrorDetails) -> list[Fault]:
    """Those after the first, if this is about a text."""
    cause = fault.get("ctx", {}).get("error")
    others = cause.others if isinstance(cause, TextError) else []
    return [Fault(str(one), excerpt=one.excerpt) for one in others]


def _types_in(annotation: object) -> Iterator[object]:
    yield annotation
    for inner in get_args(annotation):
        yield from _types_in(inner)


def _steps(model: type[Table], loc: KeyPath) -> Iterator[tuple[int, type[Table], type[Table]]]:
    """For each key, but not each id: its place, the table that has it, and the one it leads to."""
    keys = ((place, key) for place, key in enumerate(loc) if isinstance(key, str))
    for place, key in keys:
        annotation = model.declared[key].holds if key in model.declared else None
        tables = (t for t in _types_in(annotation) if isinstance(t, type) and issubclass(t, Table))
        yield place, model, (model := next(tables, model))
        if get_origin(annotation) is dict:
            next(keys, None)


def _table_at(root: type[Table], loc: KeyPath) -> type[Table]:
    return [root, *(table for _, _, table in _steps(root, loc))][-1]


def within_other_rules(
    root: type[Table], path: KeyPath, rules: RuleSet
) -> tuple[KeyPath, Fault] | None:
    """A key of another rule set on the way to a fault. That is the mistake, whatever it holds."""
    for place, table, _ in _steps(root, path):
        if fault := foreign_key(rules, table, str(path[place])):
            return path[: place + 1], fault
    return None


def _message(root: type[Table], fault: ErrorDetails) -> str:
    kind, loc = fault["type"], fault["loc"]
    if kind == "missing":
        return f"`{loc[-1]}` is missing here."
    if advice := _whose_goes_in_to(fault):
        return advice
    if (
        kind == "value_error"
        and loc[-1:] == ("goto",)
        and (advice := about_stopping(fault["input"]))
    ):
        return f"{fault['input']!r} is not a scene. {advice}"
    if kind == "extra_forbidden":
        key, table = str(loc[-1]), _table_at(root, loc[:-1])
        if table is Part and key in Manifest.declared:
            return f"`{key}` belongs in scenario.toml."
        return f"There is no key called {key[:80]!r} here.{key_hint(key, table)}"
    if kind == "enum":
        return _unknown_word(root, fault)
    if kind == "int_type" and loc[-1] in _IN_CENTS:
        return (
            "Money is a whole number of cents, with no quotes or sign: 150 for $1.50. "
            "In a world of its own, it counts that world's smallest unit."
        )
    if kind in ("model_type", "dict_type"):
        return _not_a_table(_table_at(root, loc) if kind == "model_type" else None, fault["input"])
    if kind == "string_type" and (names := _names_at(root, loc)):
        return f'This should be the id of the {names}, in "quotes".'
    if kind == "literal_error" and fault["input"] == fault["ctx"]["expected"]:
        return f"This should be {fault['input']}, without quotes."
    if kind in _WORDS:
        return _WORDS[kind].format(**fault.get("ctx", {}))
    return fault["msg"].removeprefix("Value error, ")


def _whose_goes_in_to(fault: ErrorDetails) -> str:
    """For set = { hero.nerve = 3 }, which TOML reads as a table, and for the same in quotes."""
    given = fault["input"]
    for key, name in pairwise(fault["loc"][2:]):
        if key in _FALL_ON_SOMEBODY and isinstance(name, str):
            who, _, what = name.partition(".")
            what = what or (next(iter(given), "") if isinstance(given, dict) else "")
            if who.isidentifier() and what.isidentifier():
                return (
                    f"A name here has no dot. Say whose it is with `to`: "
                    f'{key} = {{ {what[:80]} = ... }} and, beside that, to = "{who[:80]}".'
                )
    return ""


def _not_a_table(table: type[Table] | None, given: object) -> str:
    if isinstance(given, list) and any(isinstance(member, dict) for member in given):
        return "There is only one of these, so its [header] has single brackets, and it is no list."
    keys = [key for key, field in table.declared.items() if field.is_required] if table else []
    if not keys:
        keys = ["text"] if table and issubclass(table, Beat) else ["name"]
    example = ", ".join(f"{key} = ..." for key in keys)
    return f"This should be a table, like {{ {example} }} or a [header] with keys under it."


def _field_at(root: type[Table], loc: KeyPath) -> Key | None:
    keys = tuple(key for key in loc if isinstance(key, str))
    return _table_at(root, keys[:-1]).declared.get(keys[-1])


def _names_at(root: type[Table], loc: KeyPath) -> object:
    """The kind of thing that a key names, if it names one."""
    field = _field_at(root, loc)
    return field.names if field else None


def _unknown_word(root: type[Table], fault: ErrorDetails) -> str:
    field = _field_at(root, fault["loc"])
    for one in _types_in(field.holds if field else None):
        if isinstance(one, type) and issubclass(one, Enum):
            noun = re.sub(r"(?<!^)(?=[A-Z])", " ", one.__name__).lower()
            noun = _NOUNS.get(noun, noun)
            wrong, words = str(fault["input"]), [word.value for word in one]
            return unknown(noun, wrong, words, most_listed=_MOST_LISTED)
    return f"This should be {fault.get('ctx', {}).get('expected')}."
