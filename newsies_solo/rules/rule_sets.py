"""The games that a scenario can be played by, and what each calls things."""

from typing import NamedTuple

from newsies_solo.rules.names import Named


class Parlance(NamedTuple):
    """A rule set's words, for the lines that all of them share."""

    luck: str
    lucks: str
    party: str
    unharmed: str
    worst: str
    """What can befall one of the party, for a playtest's report."""
    gone: str
    """On the front page, of one who has left the party. `{age}` is how old they were."""
    manual: str
    """The page of the manual that the player can look things up in."""
    prefix: str
    """Of the names of its own tips and other stock lines, and of its starter's file."""

    def so_much_luck(self, count: int) -> str:
        return f"{count:,} {self.luck if count == 1 else self.lucks}"


class RuleSet(Named):
    NEWSIES = "newsies"
    NACHTBERG = "nachtberg"

    @property
    def words(self) -> Parlance:
        return _PARLANCE[self]


_PARLANCE = {
    RuleSet.NEWSIES: Parlance(
        luck="chit",
        lucks="chits",
        party="pack",
        unharmed="Swell",
        worst="a child died",
        gone="left the pack at {age}",
        manual="rules.md",
        prefix="",
    ),
    RuleSet.NACHTBERG: Parlance(
        luck="benny",
        lucks="bennies",
        party="party",
        unharmed="unhurt",
        worst="a companion was lost",
        gone="no longer of the party",
        manual="nachtberg-rules.md",
        prefix="nachtberg_",
    ),
}
