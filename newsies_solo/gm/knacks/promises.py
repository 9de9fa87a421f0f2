"""What a knack's percentages are the chance of."""

from enum import auto

from newsies_solo.gm.model.promises import Promise


class KnackPromise(Promise):
    KNACK = auto()
    LAST_DIE_AGAIN = auto()
