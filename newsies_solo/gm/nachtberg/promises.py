"""What Nachtberg's percentages are the chance of."""

from enum import auto

from newsies_solo.gm.model.promises import Promise


class NachtbergPromise(Promise):
    RATED_ROLL = auto()
    BENNY = auto()
    POOL_SPEND = auto()
    FOE_WOUNDED = auto()
    FOE_FELLED = auto()
    NONE_FALL = auto()
    ONE_STANDS = auto()
