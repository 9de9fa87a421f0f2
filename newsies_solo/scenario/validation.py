"""Checks one file's keys and values, and says what is wrong in a writer's words.

What is faulty is cut out and the rest is kept, so that its names can still be checked.
"""

import re
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from newsies_solo.errors import did_you_mean, unknown
from newsies_solo.scenario import limits
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.models import Manifest, Part, Scene
from newsies_solo.scenario.problems import KeyPath, Problem

_P = TypeVar("_P", bound=Part)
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
_TIME = 'Write a time like "19:00", or a date and time like 1900-10-31 19:00:00.'
_STAND_INS: dict[str, Any] = {
    "title": "",
    "name": "",
    "text": "",
    "label": "",
    "format": 1,
    "won": False,
    "grade": "C",
    "district": "cadened",
    "skill": "strength",
    "who": "adult",
    "by": 0,
    "fighters": [],
}


class Validated(NamedTuple, Generic[_P]):
    """`cut` holds what had to be left out of `part`."""

    part: _P | None
    problems: list[Problem]
    cut: list[object]


def validate(file: Path, data: dict[str, Any], model: type[_P]) -> Validated[_P]:
    problems: dict[KeyPath, Problem] = {}
    cut: list[object] = []
    for _ in range(limits.NESTING):
        try:
            return Validated(model.model_validate(data), list(problems.values()), cut)
        except ValidationError as error:
            faults = [(_real_path(data, fault), fault) for fault in error.errors()]
        news = [(path, fault) for path, fault in faults if not _follows_from(path, problems)]
        for path, fault in news[: limits.PROBLEMS]:
            problems.setdefault(path, Problem(file, _message(model, fault), path))
        if len(faults) > limits.PROBLEMS:
            break
        for path, fault in sorted(dict(faults).items(), key=_last_first, reverse=True):
            _cut_out(data, path, fault, cut)
    return Validated(None, list(problems.values()), cut)


def _last_first(fault: tuple[KeyPath, ErrorDetails]) -> list[str]:
    return [f"{key:09}" if isinstance(key, int) else key for key in fault[0]]


def _follows_from(path: KeyPath, known: dict[KeyPath, Problem]) -> bool:
    """Whether this fault came of cutting out one that is already reported."""
    return any(earlier[: len(path) - 1] == path[:-1] for earlier in known)


def _real_path(data: Any, fault: ErrorDetails) -> KeyPath:
    """Without what pydantic adds for unions, and for one value standing in for a list."""
    path: list[str | int] = []
    for key in fault["loc"]:
        listed = isinstance(data, list) and isinstance(key, int)
        if listed or (isinstance(data, dict) and key in data):
            data = data[key]
            path.append(key)
    return (*path, fault["loc"][-1]) if fault["type"] == "missing" else tuple(path)


def _cut_out(data: Any, path: KeyPath, fault: ErrorDetails, cut: list[object]) -> None:
    if fault["type"] == "missing" and path[-1] not in _STAND_INS:
        path = path[:-1]
    try:
        for key in path[:-1]:
            data = data[key]
        if fault["type"] == "missing" and path[-1] in _STAND_INS:
            data[path[-1]] = _STAND_INS[str(path[-1])]
        elif len(path) == 2 and path[0] == "scenes" and fault["loc"][-1] != "[key]":
            # The scene's name must stay known, and its choices can still be checked.
            scene = data[path[1]]
            cut.append(scene)
            data[path[1]] = {"choices": scene.get("choices", [])} if isinstance(scene, dict) else {}
        elif isinstance(data, list):
            _blank_out(data, int(path[-1]), path, cut)
        else:
            cut += [path[-1], data.pop(path[-1])]
    except (LookupError, TypeError, AttributeError):
        return


def _blank_out(members: list[Any], place: int, path: KeyPath, cut: list[object]) -> None:
    """A table in a list keeps its place, or those after it would get the wrong lines."""
    faulty = members[place]
    cut.append(faulty)
    blank: dict[str, object] = {}
    if path[-2] in ("choices", "stunts", "arrivals") or (path[0] == "shared" and len(path) == 3):
        named = isinstance(faulty, dict) and isinstance(faulty.get("id"), str)
        blank = {"id": faulty["id"] if named else f"faulty_{place}"}
    if isinstance(faulty, dict) and faulty != blank:
        members[place] = blank
    else:
        del members[place]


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
    if kind.startswith(("time_", "datetime_")):
        return _TIME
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
