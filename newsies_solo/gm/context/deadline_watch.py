"""Which deadlines a routine need keep an eye on. It is only a saving of work."""

from dataclasses import dataclass, field
from datetime import date, datetime

from newsies_solo.scenario.format.declarations import Deadline

Dated = tuple[str, Deadline, datetime | None]
"""A deadline with its id, and its time if it has one."""


@dataclass(slots=True)
class DeadlineWatch:
    by_the_story: list[Dated] | None = None
    """Those that the story so far allows. Any beat makes it None again."""
    day: date | None = None
    on_the_day: list[Dated] = field(default_factory=list)
    """Those of them that the date allows as well."""
