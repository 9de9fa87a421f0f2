"""What the percentages of cover and contacts are the chance of."""

from enum import auto

from newsies_solo.gm.model.promises import Promise


class CoverPromise(Promise):
    EXPERT_TASK = auto()
    REACTION = auto()
