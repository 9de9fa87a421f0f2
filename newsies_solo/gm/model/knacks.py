"""A child's knacks. Each carries its name, since the story that taught it may be long over."""

from dataclasses import dataclass
from datetime import date

from pydantic import NonNegativeInt


@dataclass(frozen=True, slots=True)
class Learned:
    name: str
    pips: NonNegativeInt


@dataclass(frozen=True, slots=True)
class Course:
    """A pip that has been paid for, and is gained when the day `until` begins."""

    knack: str
    name: str
    until: date
