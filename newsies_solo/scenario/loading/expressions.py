"""Parses what `set` is given, and checks that an expression suits the key that it stands under."""

import re
from collections.abc import Iterator

from newsies_solo.scenario.format.beats import Beat, NearMiss
from newsies_solo.scenario.format.declarations import SheetLine
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Spot
from newsies_solo.scenario.language.conditions import Condition, Expression
from newsies_solo.scenario.language.facts import ROLL_FACTS
from newsies_solo.scenario.language.grammar import FORMS
from newsies_solo.scenario.language.slots import TextError
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.language.value_types import ValueKind, kind_of
from newsies_solo.scenario.problems import Fault, KeyPath

_Placed = tuple[KeyPath, Fault]
_CHANGING = ("set", "add")
_A_STEP = re.compile(r"[+-] ?[0-9]{1,7}")
_BEFORE_THE_DICE = ("when", "cost", "minutes")


def parse_settings(scenario: Scenario, spot: Spot) -> Iterator[_Placed]:
    """In place. Words are text for a variable that holds a word, and otherwise an expression."""
    if spot.key != "set" or not isinstance(spot.table, Beat):
        return
    settings = spot.table.set
    for name, written in settings.items():
        first = scenario.first_values.get(name)
        if not isinstance(written, str) or first is None:
            continue
        try:
            settings[name] = _as_text(written) if isinstance(first, str) else _as_sum(name, written)
        except ValueError as error:
            # What it would have read and set must not be reported as unused as well.
            settings[name], meant = first, ".".join(re.findall(r"\w+", written))
            excerpt = error.excerpt if isinstance(error, TextError) else None
            yield (*spot.path, name), Fault(str(error), meant, excerpt)
            for other in error.others if isinstance(error, TextError) else ():
                yield (*spot.path, name), Fault(str(other), excerpt=other.excerpt)


def _as_text(written: str) -> str | Text:
    text = Text(written)
    return text if written and not text.fixed else written


def _as_sum(name: str, written: str) -> Expression:
    if step := _A_STEP.fullmatch(written.strip()):
        number = int(step[0].replace(" ", ""))
        raise ValueError(
            f"To count {'down' if number < 0 else 'up'}, write add = {{ {name} = {number} }}. "
            f"To make it {number}, leave out the quotes."
        )
    if written.lstrip().startswith("+"):
        raise ValueError(f"`set` gives {name} a new value. To add to it, use `add`.")
    return Expression(written)


def speaks_of_a_candidate(scenario: Scenario, spot: Spot, path: KeyPath) -> bool:
    """Whether the value at this path is asked of one person, whose facts then stand bare."""
    if isinstance(spot.table, SheetLine):
        return path[1] in scenario.person_variables
    if spot.key in _CHANGING:
        return path[-1] in scenario.person_variables
    return spot.names is Ref.CANDIDATE


def kind_wanted(scenario: Scenario, spot: Spot, path: KeyPath, value: object) -> ValueKind | None:
    """What an expression must give. None for a condition."""
    if not isinstance(value, Expression):
        return None
    if spot.key == "set":
        return kind_of(scenario.first_values[str(path[-1])])
    return ValueKind.NUMBER


def variable_faults(scenario: Scenario, spot: Spot) -> Iterator[_Placed]:
    if isinstance(spot.value, dict) and spot.key in _CHANGING:
        for name, value in spot.value.items():
            if message := _wrong_kind(scenario, spot.key, name, value):
                yield (*spot.path, name), Fault(message)
    elif isinstance(spot.value, dict) and spot.key == "person_variables":
        for name in spot.value:
            if message := _taken(scenario, name):
                yield (*spot.path, name), Fault(message)
    elif isinstance(spot.table, NearMiss) and _asks_of_the_roll_too_soon(spot):
        message = (
            f"The `{spot.key}` of a near miss is settled before the dice fall, so it cannot ask "
            "about the roll. Use `within`."
        )
        yield spot.path, Fault(message)


def _wrong_kind(scenario: Scenario, key: str, name: str, value: object) -> str:
    if name not in scenario.first_values or (key == "set" and isinstance(value, Expression)):
        return ""
    holds = kind_of(scenario.first_values[name])
    given = ValueKind.NUMBER if key == "add" else kind_of(value)
    return "" if holds is given else f"{name} holds {holds.value}, and this is {given.value}."


def _taken(scenario: Scenario, name: str) -> str:
    if name in FORMS or name == "name":
        return f"{{actor.{name}}} already means something in text. Choose another name."
    if any(name in section for section in (scenario.variables, scenario.roles, scenario.cast)):
        return f"{name!r} is already the name of a variable, a role or a cast member."
    return ""


def _asks_of_the_roll_too_soon(spot: Spot) -> bool:
    if spot.key not in _BEFORE_THE_DICE or not isinstance(spot.value, Condition):
        return False
    return not ROLL_FACTS.isdisjoint(spot.value.names)
