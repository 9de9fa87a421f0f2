"""Pickles a scenario so that it loads quickly: with its words unparsed."""

import ast
import io
import pickle
from functools import cached_property
from operator import attrgetter
from typing import Any

from newsies_solo.scenario.language.conditions import Condition, Expression
from newsies_solo.scenario.language.text import Text


class _UnparsedText(Text):
    """It was checked before it was kept, and is parsed again if that is ever needed."""

    @cached_property
    def _slots(self) -> Any:  # type: ignore[override]
        return Text(self.source)._slots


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
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Condition) and not (value.respelled or isinstance(value, Expression)):
            return _UnparsedCondition, (value.source,)
        if type(value) is Text and (
            value.fixed or not any(one.respelled for one in value.conditions())
        ):
            unparsed = {name: kept for name, kept in vars(value).items() if name != "_slots"}
            return object.__new__, (_UnparsedText,), unparsed
        return NotImplemented


def pickled(checked: object) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream, pickle.HIGHEST_PROTOCOL).dump(checked)
    return stream.getvalue()
