"""The games that a scenario can be played by."""

from newsies_solo.rules.names import Named


class RuleSet(Named):
    NEWSIES = "newsies"
    NACHTBERG = "nachtberg"
