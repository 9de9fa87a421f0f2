"""Checks one file's keys and values, and says what is wrong in a writer's words.

What is faulty is cut out and the rest is kept, so that its names can still be checked.
"""

from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.parts import Part
from newsies_solo.scenario.loading.explaining import explained, further_mistakes, within_other_rules
from newsies_solo.scenario.problems import KeyPath, Problem

_P = TypeVar("_P", bound=Part)
_STAND_INS: dict[str, Any] = {
    "title": "?",
    "name": "?",
    "text": "",
    "label": "?",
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


def validate(
    file: Path, data: dict[str, Any], model: type[_P], rules: RuleSet | None = None
) -> Validated[_P]:
    """`rules` are the scenario's, if they are known."""
    problems: dict[KeyPath, Problem] = {}
    further: list[Problem] = []
    cut: list[object] = []
    for _ in range(limits.NESTING):
        try:
            return Validated(model.read(data), [*problems.values(), *further], cut)
        except ValidationError as error:
            faults = [(_real_path(data, fault), fault) for fault in error.errors()]
        foreign = (within_other_rules(model, path, rules) for path, _ in faults if rules)
        if strays := dict(filter(None, foreign)):
            for path, why in strays.items():
                problems.setdefault(path, why.at(file, path))
                cut += [path[-1], _held_at(data, path[:-1]).pop(path[-1], None)]
            continue
        news = [(path, fault) for path, fault in faults if not _follows_from(path, problems)]
        for path, fault in news[: limits.PROBLEMS]:
            problems.setdefault(path, explained(model, fault).at(file, path))
            further += [one.at(file, path) for one in further_mistakes(fault)]
        if len(faults) > limits.PROBLEMS:
            break
        for path, fault in sorted(dict(faults).items(), key=_last_first, reverse=True):
            _cut_out(data, path, fault, cut)
    return Validated(None, [*problems.values(), *further], cut)


def _held_at(data: Any, path: KeyPath) -> Any:
    for key in path:
        data = data[key]
    return data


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
        data = _held_at(data, path[:-1])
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
