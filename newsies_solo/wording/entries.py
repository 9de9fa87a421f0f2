"""Words ready to be shown. They carry no markup: a front end chooses how each kind looks."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from newsies_solo.scenario.language.styled import Style, Styled, from_runs, runs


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
    OWN_WORDS = auto()
    """What the player has written in the journal."""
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
    """The tone is the game master's, and the style is the author's."""

    text: str
    tone: Tone = Tone.PLAIN
    style: Style = Style.NONE


class Entry(NamedTuple):
    """One paragraph or stanza. A newline in it is a line break."""

    kind: Kind
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans])

    @property
    def styled_text(self) -> str:
        return from_runs((span.text, span.style) for span in self.spans)


def entry(kind: Kind, *parts: str | Span) -> Entry:
    spans = [Span(part) if isinstance(part, str) else part for part in parts]
    return Entry(kind, tuple(by_style(spans)))


def titled(kind: Kind, title: str, words: str) -> Entry:
    """Verse begins on the line below its title."""
    is_verse = isinstance(words, Styled) and words.styles[0] & Style.VERSE
    return entry(kind, Span(title.rstrip() + "\n" if is_verse else title, Tone.STRONG), words)


def by_style(spans: Iterable[Span]) -> list[Span]:
    """Styled words are parted into a span for each style."""
    parted = []
    for span in spans:
        if isinstance(span.text, Styled):
            parted += [Span(words, span.tone, style) for words, style in runs(span.text)]
        else:
            parted.append(span)
    return parted


def signed(amount: int) -> str:
    return f"{'+' if amount >= 0 else '−'}{abs(amount)}"
