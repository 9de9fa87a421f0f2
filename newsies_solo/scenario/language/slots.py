"""Story text once it has been read: a row of slots, whose clauses may hold rows of their own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.layout import MARKS
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.problems import Excerpt

_BLANK = re.compile(rf"[\s{MARKS}]*")


@dataclass(eq=False)
class Wording:
    paragraph: int
    parts: list[str | Placeholder] = field(default_factory=list)
    placeholders: list[Placeholder] = field(default_factory=list)
    """Those among its parts."""

    def add(self, part: str | Placeholder) -> None:
        self.parts.append(part)
        if isinstance(part, Placeholder):
            self.placeholders.append(part)

    @property
    def is_blank(self) -> bool:
        return all(isinstance(part, str) and _BLANK.fullmatch(part) for part in self.parts)


@dataclass
class Clause:
    condition: Condition | None
    wordings: list[Wording]
    tag: tuple[int, int] = (0, 0)
    """Where its [if], [elif] or [else] stands in the source."""
    inner: "list[Slot]" = field(default_factory=list)
    """All that it rules, if it is closed by an [endif]."""

    @property
    def is_blank(self) -> bool:
        return all(one.is_blank for clause in clauses([[self]]) for one in clause.wordings)


Slot = list[Clause]
"""Shows the first of its clauses that holds."""


def clauses(slots: list[Slot]) -> Iterator[Clause]:
    """At every depth, in the order of the source."""
    for slot in slots:
        for clause in slot:
            yield clause
            if clause.inner:
                yield from clauses(clause.inner)


def is_tagged(slot: Slot) -> bool:
    """Whether its words depend on a condition, or on whose turn it is."""
    return bool(slot) and (slot[0].condition is not None or len(slot[0].wordings) > 1)


def excerpt_of(source: str, start: int, stop: int) -> Excerpt:
    words = source[start:stop].strip().partition("\n")[0]
    return Excerpt(words, source.count(words, 0, start))


class TextError(ValueError):
    """Knows where in a long text the mistake stands."""

    def __init__(self, message: str, token: re.Match[str]) -> None:
        super().__init__(message)
        self.excerpt = excerpt_of(token.string, *token.span())
        self.end = token.end()
        self.others: list[TextError] = []
        """Later mistakes in the same text."""
