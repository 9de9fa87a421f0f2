"""What an option's percentage is the chance of, and whether that came true.

An option with odds names its promise. Once it has been picked, the game master tells `Settled`
for that promise, whatever becomes of the attempt. A playtest holds the one against the other.
"""

from enum import StrEnum, auto
from typing import NamedTuple


class Promise(StrEnum):
    """A kind of option with odds. Each subject lists its own, and no two share a value."""


class RollPromise(Promise):
    CHECK = auto()
    CHECK_WITH_HELP = auto()
    CHECK_FOR_EVERYONE = auto()
    CHECK_WITHOUT_CHITS = auto()
    CHECK_NOT_CHOSEN = auto()
    CONTEST = auto()
    ONE_DIE = auto()
    REROLL = auto()
    EXTRA_DIE = auto()
    GAMBLE = auto()
    SELLING = auto()
    BOLD_SELLING = auto()
    STUFF = auto()


class Settled(NamedTuple):
    """It is not told: it is there to be counted, if the player picked an option that promised it.

    An attempt that was given up or dropped did not come true. Nor did one that chits mended
    afterwards: that is the favor's promise.
    """

    promise: Promise
    came_true: bool
