"""Puts what pydantic says of a key or a value into an author's words."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import get_args, get_origin

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from newsies_solo.errors import did_you_mean, unknown
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.markup import TextError
from newsies_solo.scenario.models import Manifest, Part, Scene
from newsies_solo.scenario.problems import Fault, KeyPath

_TABLE = "This should be a table, like { name = value } or a [header] with keys under it."
_WORDS = {
    "string_type": 'This should be text in "quotes".',
    "int_type": "This should be a whole number, without quotes.",
    "int_parsing": "This should be a whole number, without quotes.",
    "int_from_float": "This should be a whole number.",
    "bool_type": "This should be true or false, without quotes.",
    "bool_parsing": "This should be true or false, without quotes.",
    "tuple_type": "This should be a list in [square brackets].",
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "greater_than_equal": "This should be at least {ge:,}.",
    "less_than_equal": "This should be at most {le:,}.",
    "literal_error": "This should be {expected}.",
}
_IN_CENTS = ("cents", "cost", "cost_each", "money")


def explained(root: type[BaseModel], fault: ErrorDetails) -> Fault:
    cause = fault.get("ctx", {}).get("error")
    return Fault(
        _message(root, fault), excerpt=cause.excerpt if isinstance(cause, TextError) else None
    )


def _types_in(annotation: object) -> Iterator[object]:
    yield annotation
    for inner in get_args(annotation):
        yield from _types_in(inner)


def _table_at(model: type[BaseModel], loc: KeyPath) -> type[BaseModel]:
    keys = iter(key for key in loc if isinstance(key, str))
    for key in keys:
        annotation = model.model_fields[key].annotation if key in model.model_fields else None
        tables = (
            t for t in _types_in(annotation) if isinstance(t, type) and issubclass(t, BaseModel)
        )
        model = next(tables, model)
        if get_origin(annotation) is dict:
            next(keys, None)
    return model


def _message(root: type[BaseModel], fault: ErrorDetails) -> str:
    kind, loc = fault["type"], fault["loc"]
    if kind == "missing":
        return f"`{loc[-1]}` is missing here."
    if kind == "extra_forbidden":
        key, table = str(loc[-1]), _table_at(root, loc[:-1])
        if table is Part and key in Manifest.model_fields:
            return f"`{key}` belongs in scenario.toml."
        hint = did_you_mean(key, table.model_fields)
        if issubclass(table, Beat) and key in Scene.model_fields:
            hint = " It belongs on a scene."
        if not hint and key in Manifest.model_fields:
            hint = " If it belongs to the whole file, move it above the first [header]."
        return f"There is no key called {key[:80]!r} here.{hint}"
    if kind == "enum":
        return _unknown_word(root, fault)
    if kind == "int_type" and loc[-1] in _IN_CENTS:
        return "Money is a whole number of cents, with no quotes or sign: 150 for $1.50."
    if kind in _WORDS:
        return (
            _WORDS[kind] if _WORDS[kind] is _TABLE else _WORDS[kind].format(**fault.get("ctx", {}))
        )
    return fault["msg"].removeprefix("Value error, ")


def _unknown_word(root: type[BaseModel], fault: ErrorDetails) -> str:
    keys = tuple(key for key in fault["loc"] if isinstance(key, str))
    field = _table_at(root, keys[:-1]).model_fields.get(keys[-1])
    for one in _types_in(field.annotation if field else None):
        if isinstance(one, type) and issubclass(one, Enum):
            noun = re.sub(r"(?<!^)(?=[A-Z])", " ", one.__name__).lower()
            return unknown(noun, str(fault["input"]), [word.value for word in one])
    return f"This should be {fault.get('ctx', {}).get('expected')}."
