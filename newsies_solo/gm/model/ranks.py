"""What a child carries from story to story of each faction that they have had to do with."""

from dataclasses import dataclass, field
from datetime import date

from newsies_solo.rules.house.ranks import Standing


@dataclass(frozen=True)
class Membership:
    """It has the faction's words with it, for the sheet in a story that does not declare them."""

    standing: Standing = field(default_factory=Standing)
    name: str = ""
    titles: tuple[str, ...] = ()
    started_in: tuple[str, ...] = ()
    """The scenarios whose starting rank it has been given, which none gives twice."""
    perks_used: dict[str, date] = field(default_factory=dict[str, date])
