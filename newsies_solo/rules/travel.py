"""Getting about New Paris."""

from math import ceil, dist

from newsies_solo.rules.names import Named

FARE = 10
"""13.9.2"""
RIDES_IN_SOME_TOKENS = 3
"""2.6.3"""
FARE_DODGING_TN = 9
_WAIT_FOR_THE_TRAIN = 8


class Conveyance(Named):
    FOOT = "foot"
    BICYCLE = "bicycle"
    TRAIN = "train"
    DODGING = "dodging"
    """The train, without paying: grade E service, and a D crime (4.2.3, 13.9.2)."""


_MINUTES_A_MILE = {Conveyance.FOOT: 20, Conveyance.BICYCLE: 10, Conveyance.TRAIN: 4}


def minutes_between(one: tuple[float, float], other: tuple[float, float], by: Conveyance) -> int:
    """Places are in miles east and north. A bicycle doubles the pace (6.5). To five minutes."""
    if one == other:
        return 0
    by = Conveyance.TRAIN if by is Conveyance.DODGING else by
    minutes = dist(one, other) * _MINUTES_A_MILE[by] + _WAIT_FOR_THE_TRAIN * (
        by is Conveyance.TRAIN
    )
    return 5 * ceil(minutes / 5)
