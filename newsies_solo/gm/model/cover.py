"""What the house rules of cover and contacts remember of one scenario."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class DoubleLife:
    """An id that an edit has removed stays here, and means nothing until it is back."""

    covers: dict[str, str] = field(default_factory=dict[str, str])
    """By child."""
    suspicion: int = 0
    contacts: list[str] = field(default_factory=list[str])
    owed: list[str] = field(default_factory=list[str])
    """Contacts whose favor is still to be done."""
    overheard: list[str] = field(default_factory=list[str])
