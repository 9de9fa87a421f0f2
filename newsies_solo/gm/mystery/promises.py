"""What the house rules' percentages are the chance of."""

from enum import auto

from newsies_solo.gm.model.promises import Promise


class CasePromise(Promise):
    SEARCH = auto()
    SECOND_CHANCE = auto()
    BATTLE_OF_WILLS = auto()
    REST_OF_THE_BATTLE = auto()
    LAST_WORD = auto()
