"""What the percentage beside each order is the chance of."""

from enum import auto

from newsies_solo.gm.context.battlefield import Intent
from newsies_solo.gm.model.promises import Promise


class FightPromise(Promise):
    HIT = auto()
    """The hero's blow lands this turn."""
    SHOOT = auto()
    """The hero's missile hits this turn."""
    PULL_FREE = auto()
    """The captive breaks the hold this turn."""
    BLOCK = auto()
    """The foe is stopped this turn, by whichever child."""
    RUN = auto()
    """Those who run reach the refuge, or nobody who is after them comes within reach."""


PROMISES = {
    Intent.STRIKE: FightPromise.HIT,
    Intent.SHOOT: FightPromise.SHOOT,
    Intent.PULL: FightPromise.PULL_FREE,
    Intent.BLOCK: FightPromise.BLOCK,
    Intent.RUN: FightPromise.RUN,
}
