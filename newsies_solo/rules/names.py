"""Names from the book, accepted however a person would write them."""

import re
from enum import StrEnum
from functools import cached_property
from typing import Self

_OTHER_SPELLINGS = {
    "eyes_ears": "eyes_and_ears",
    "craft": "crafts",
    "pickpocket": "pickpockets",
    "pick_pockets": "pickpockets",
    "riding_bicicles": "riding_bicycles",
    "swiming": "swimming",
    "mechanichs": "mechanics",
    "theatre": "theater",
    "vehicle": "vehicles",
    "freezing": "frozen",
    "autumn": "fall",
    "half_true": "half",
    "half_truth": "half",
}


def slug(name: str) -> str:
    """'Sweet Tongue' and 'sweet-tongue' both become 'sweet_tongue'."""
    joined = "_".join(re.findall(r"[^\W_]+", name.casefold()))
    return _OTHER_SPELLINGS.get(joined, joined)


class Named(StrEnum):
    """An enumeration whose members may be given in any letter case, with spaces or dashes."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        wanted = slug(value)
        return next((member for member in cls if member.value.casefold() == wanted), None)

    @cached_property
    def label(self) -> str:
        return self.replace("_and_", " & ").replace("_", " ").title()


class Grade(Named):
    """Quality, from A (best) to E (1.3.1)."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"

    def worse(self, steps: int = 1) -> "Grade":
        """So many grades lower, or higher if negative. The ends stay put."""
        if not steps:
            return self
        return _GRADES[max(0, min(len(_GRADES) - 1, _GRADES.index(self) + steps))]

    def at_least(self, other: "Grade") -> bool:
        return self <= other


_GRADES = tuple(Grade)
