"""House rules, borrowed from two other games. With none turned on, the game is the book's."""

from newsies_solo.rules.names import Named


class HouseRule(Named):
    ROLLED_CLUES = "rolled_clues"
    SPENT_CLUES = "spent_clues"
    SPECIALITIES = "specialities"
    COURAGE = "courage"
    DISPOSITIONS = "dispositions"
    SECRETS = "secrets"
    BATTLES_OF_WILLS = "battles_of_wills"
