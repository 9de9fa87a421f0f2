"""What the house rule of wages remembers of somebody at one post."""

from dataclasses import dataclass

from newsies_solo.rules.house.wages import Proficiency


@dataclass(slots=True)
class Tenure:
    level: Proficiency = Proficiency.LEARNER
    days: int = 0
    unpaid: int = 0
    """Of those days."""
    paydays: int = 0
    """The count, and not the clock, names the next die."""
    taught: bool = False
    """Since the last promotion."""
