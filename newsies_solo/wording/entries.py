"""Words ready to be shown. They carry no markup: a front end chooses how each kind looks."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    STORY = auto()
    HEADLINE = auto()
    DAY = auto()
    GOAL = auto()
    CLUE = auto()
    ACTION = auto()
    """What the game master says has happened: a blow, a sale, a night's sleep."""
    TURN = auto()
    DICE = auto()
    LEDGER = auto()
    FOLDED_DICE = auto()
    """The rolls behind the sentence before. Shown on request, and in the journal."""
    FOLDED_LEDGER = auto()
    """Sums that the sentence before has given in short. Likewise, and in the ledger."""
    ANSWER = auto()
    SECRET = auto()
    """Kept back until the story has ended."""
    TIP = auto()
    NOTICE = auto()
    """About the run, not the story."""
    THE_END = auto()
    HEADING = auto()
    LINE = auto()
    """A row of a page, such as a character sheet. Rows follow each other without a gap."""

    @property
    def is_folded(self) -> bool:
        return self in (Kind.FOLDED_DICE, Kind.FOLDED_LEDGER)


class Tone(StrEnum):
    """Emphasis only. The words say the same without it."""

    PLAIN = ""
    STRONG = auto()
    DIM = auto()
    DIE = auto()
    GOOD = auto()
    BAD = auto()


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Entry(NamedTuple):
    """One paragraph."""

    kind: Kind
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans])


def entry(kind: Kind, *parts: str | Span) -> Entry:
    return Entry(kind, tuple([Span(part) if isinstance(part, str) else part for part in parts]))


def signed(amount: int) -> str:
    return f"{'+' if amount >= 0 else '−'}{abs(amount)}"
