"""The games that a scenario can be played by, and what each calls things."""

from typing import NamedTuple

from newsies_solo.rules.names import Named


class Parlance(NamedTuple):
    """A rule set's words, for the lines that all of them share."""

    luck: str
    lucks: str
    party: str
    unharmed: str
    manual: str
    """The page of the manual that the player can look things up in."""
    prefix: str
    """Of the names of its own tips, and of other lines in the stock."""

    def so_much_luck(self, count: int) -> str:
        return f"{count:,} {self.luck if count == 1 else self.lucks}"


class RuleSet(Named):
    NEWSIES = "newsies"
    NACHTBERG = "nachtberg"

    @property
    def words(self) -> Parlance:
        return _PARLANCE[self]


_PARLANCE = {
    RuleSet.NEWSIES: Parlance("chit", "chits", "pack", "Swell", "rules.md", prefix=""),
    RuleSet.NACHTBERG: Parlance(
        "benny", "bennies", "party", "unhurt", "nachtberg-rules.md", prefix="nachtberg_"
    ),
}
