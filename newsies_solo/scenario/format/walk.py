"""Visits every value in a scenario's files, knowing where each stands."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.problems import KeyPath

Remark = tuple[KeyPath, str]
"""What `check` has to say, after the key that it is about."""
COMPOUND = (tuple, dict, Table)
"""The values that hold others."""


class Spot(NamedTuple):
    """One key that the author wrote, in the table that holds it."""

    path: KeyPath
    table: Table
    key: str
    value: object
    names: Ref | None


@lru_cache(maxsize=1024)
def _in_order(model: type[Table], written: frozenset[str]) -> list[tuple[str, Ref | None]]:
    """A beat has some ninety keys, and authors write the same few of them again and again."""
    return [(name, key.names) for name, key in model.declared.items() if name in written]


def members(path: KeyPath, value: object) -> Iterator[tuple[KeyPath, object]]:
    """The single values inside a list or a table of them, or the value itself."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from members((*path, key), member)
    elif type(value) is tuple:
        for index, member in enumerate(value):
            yield from members((*path, index), member)
    else:
        yield path, value


def named_by(spot: Spot) -> list[str]:
    """The ids that a key names: the keys of its table, or else its words."""
    if spot.names is None:
        return []
    if isinstance(spot.value, dict):
        return list(spot.value)
    return [value for _, value in members(spot.path, spot.value) if isinstance(value, str)]


def spots(table: Table, path: KeyPath = ()) -> Iterator[Spot]:
    """Every key in a table, and in the tables below it."""
    for key, names in _in_order(type(table), table.keys):  # type: ignore[arg-type]
        value, here = getattr(table, key), (*path, key)
        yield Spot(here, table, key, value, names)
        if isinstance(value, COMPOUND):
            for below, member in members(here, value):
                if isinstance(member, Table):
                    yield from spots(member, below)
