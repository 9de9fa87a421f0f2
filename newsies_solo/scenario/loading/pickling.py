"""Pickles a scenario so that it loads quickly: with its words unparsed."""

import ast
import io
import pickle
from functools import cached_property
from operator import attrgetter
from typing import Any

from newsies_solo.scenario.format.circumstances import Circumstance
from newsies_solo.scenario.format.city import Encounter
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.language.conditions import Condition, Expression
from newsies_solo.scenario.language.text import Text


class _UnparsedText(Text):
    """It was checked before it was kept, and is parsed again if that is ever needed."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _parsed(self) -> Text:
        return Text(self.source)

    _slots: Any = cached_property(attrgetter("_parsed._slots"))
    _has_marks: Any = cached_property(attrgetter("_parsed._has_marks"))


class _SoundCondition(Condition):
    """Its faults have been looked for already."""

    def _parsed_from(self, readable: str) -> ast.expr:
        return ast.parse(readable, mode="eval").body


class _UnparsedCondition(Condition):
    """Checked and kept, like such a text."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _parsed(self) -> Condition:
        return _SoundCondition(self.source)

    tree: Any = cached_property(attrgetter("_parsed.tree"))
    names: Any = cached_property(attrgetter("_parsed.names"))
    subjects: Any = cached_property(attrgetter("_parsed.subjects"))


class _Pickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream, pickle.HIGHEST_PROTOCOL)
        self._asked_at_once: set[Condition | None] = set()
        """Every start needs these, and a tree is quicker to unpickle than to parse."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, (Deadline, Circumstance, Encounter)):
            self._asked_at_once.add(value.when)
        elif isinstance(value, ast.expr):
            # Without its line and column.
            parts = (getattr(value, name) for name in value._fields if hasattr(value, name))
            return type(value), tuple(parts)
        elif isinstance(value, Condition) and self._can_wait(value):
            return _UnparsedCondition, (value.source,)
        elif type(value) is Text and (not any(one.respelled for one in value.conditions())):
            return _UnparsedText, (value.source,)
        return NotImplemented

    def _can_wait(self, condition: Condition) -> bool:
        needs_its_tree = condition.respelled or isinstance(condition, Expression)
        return not (needs_its_tree or condition in self._asked_at_once)


def pickled(checked: object) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream).dump(checked)
    return stream.getvalue()
