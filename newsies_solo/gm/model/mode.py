"""What kind of play is going on."""

from enum import Enum, auto


class Mode(Enum):
    ADVENTURE = auto()
    """By itself, or in the middle of a life."""
    LIFE = auto()
    FREE_TIME = auto()
    """An adventure has lent its pack to the city for a few hours."""
