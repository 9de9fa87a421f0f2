"""An add-on's own names begin with its id, as in `pies/intro`, so that none can meet another's."""

import re
from typing import TypeVar

_V = TypeVar("_V")
_JOINT = "/"
"""No author's id can hold it."""


def qualified(add_on: str, name: str) -> str:
    return f"{add_on}{_JOINT}{name}"


def add_on_of(name: str) -> str:
    """The id of the add-on that this id belongs to, or nothing."""
    return name.partition(_JOINT)[0] if _JOINT in name else ""


def bare(name: str) -> str:
    """An id as its author wrote it."""
    return name.rpartition(_JOINT)[2]


def as_written(add_on: str, words: str) -> str:
    """A message, or anything else, with one add-on's names as its author wrote them."""
    prefix = rf"\b{re.escape(qualified(add_on, ''))}"
    return re.sub(prefix, "", words) if add_on else words


def as_they_are_typed(add_on: str, table: dict[str, _V]) -> dict[str, _V]:
    """By the names that this add-on's author knows, among which its own win."""
    written = {name: as_written(add_on, name) for name in table}
    own_last = sorted(table, key=lambda name: written[name] != name)
    return {written[name]: table[name] for name in own_last}


def with_owners_named(message: str) -> str:
    """For a reader who may not know whose each quoted id is."""
    return re.sub(rf"'(\w+){_JOINT}([\w.]+)'", r"'\2' of the add-on \1", message)
