"""House rules, borrowed from other games. With none turned on, the game is the book's."""

from newsies_solo.rules.names import Named


class HouseRule(Named):
    ROLLED_CLUES = "rolled_clues"
    SPENT_CLUES = "spent_clues"
    SPECIALITIES = "specialities"
    COURAGE = "courage"
    DISPOSITIONS = "dispositions"
    SECRETS = "secrets"
    BATTLES_OF_WILLS = "battles_of_wills"
    KNACKS = "knacks"
    COVER = "cover"
    CONTACTS = "contacts"
    WAGES = "wages"
    RANKS = "ranks"
    TRADE_IN_SECRETS = "trade_in_secrets"
    BLACKMAIL = "blackmail"


IN_THE_CASEBOOK = frozenset(
    {
        HouseRule.ROLLED_CLUES,
        HouseRule.SPENT_CLUES,
        HouseRule.SPECIALITIES,
        HouseRule.DISPOSITIONS,
        HouseRule.SECRETS,
        HouseRule.BATTLES_OF_WILLS,
        HouseRule.BLACKMAIL,
    }
)
"""A scenario has a casebook if any of these is on."""
