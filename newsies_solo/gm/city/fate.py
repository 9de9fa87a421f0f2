"""What has become of an installed adventure or add-on, since a saved life was last told."""

from enum import Enum, auto


class Fate(Enum):
    NEW = auto()
    """Only of an add-on. A new adventure makes its own offer."""
    GONE = auto()
    BROKEN = auto()
    BACK = auto()
    UPDATED = auto()
