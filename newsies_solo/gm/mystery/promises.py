"""What the house rules' percentages are the chance of."""

from enum import auto

from newsies_solo.gm.model.promises import Promise


class CasePromise(Promise):
    SEARCH = auto()
    SECOND_CHANCE = auto()
    BATTLE_OF_WILLS = auto()
    LAST_WORD = auto()
