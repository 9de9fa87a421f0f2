"""Story text: paragraphs with [if] tags, [or] variants and {placeholders}."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import gcd, lcm
from typing import Protocol

from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.grammar import FORMS, Subject, capital
from newsies_solo.scenario.language.markup import (
    MARKED,
    PARAGRAPH_BREAK,
    Clause,
    Wording,
    read_slots,
)
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.spacing import END, TAG, respaced

_OF_A_PERSON = frozenset({"", "name", "'s", *FORMS})


class Scope(Protocol):
    """What text needs to know about the game."""

    def holds(self, condition: Condition | None) -> bool: ...
    def subject(self, name: str) -> Subject | None: ...
    def shown(self, name: str) -> str: ...


class Text:
    """Parsed text: a row of slots, each showing the first of its cases that holds."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._slots = read_slots(source)
        # Most labels and many passages never vary.
        self.fixed = "" if MARKED.search(source) else _tidied(PARAGRAPH_BREAK.split(source))

    def __repr__(self) -> str:
        return f"Text({self.source[:40]!r})"

    def conditions(self) -> Iterator[Condition]:
        return (case.condition for slot in self._slots for case in slot if case.condition)

    def chains(self) -> Iterator[list[Condition | None]]:
        """The conditions of each [if] and of the [elif]s after it, with None for an [else]."""
        return ([case.condition for case in slot] for slot in self._slots if slot[0].condition)

    @property
    def may_be_blank(self) -> bool:
        """Whether all of its words stand under conditions that have no [else]."""
        return all(slot[-1].condition for slot in self._slots if _has_words(slot))

    def _parts(self) -> Iterator[str | Placeholder]:
        cases = (case for slot in self._slots for case in slot)
        return (part for case in cases for wording in case.wordings for part in wording.parts)

    def placeholders(self) -> Iterator[Placeholder]:
        return (part for part in self._parts() if isinstance(part, Placeholder))

    def word_count(self) -> int:
        """Of every case and variant together."""
        return sum(
            len(re.findall(r"\w\S*", part)) if isinstance(part, str) else 1
            for part in self._parts()
        )

    def render(self, scope: Scope, variant: int = 0) -> str:
        """Paragraphs, parted by blank lines. Variants are taken in turn as `variant` counts up."""
        if self.fixed:
            return self.fixed
        shown: list[Clause] = []
        for slot in self._slots:
            for case in slot:
                if case.condition is None or scope.holds(case.condition):
                    shown.append(case)
                    break
        wordings, fillings = _wordings(shown, variant), []
        for wording in wordings:
            for placeholder in wording.placeholders:
                fillings.append(_filled(placeholder, scope) or END)
        return _joined(tuple(wordings), *fillings)


def _has_words(slot: list[Clause]) -> bool:
    parts = (part for case in slot for wording in case.wordings for part in wording.parts)
    return any(isinstance(part, Placeholder) or part.strip(f" {TAG}{END}") for part in parts)


def _wordings(cases: list[Clause], turn: int) -> list[Wording]:
    firsts = [case.wordings[0] for case in cases if len(case.wordings) == 1]
    if len(firsts) == len(cases):
        return firsts
    picks = _picks([len(case.wordings) for case in cases], turn)
    return [case.wordings[pick] for case, pick in zip(cases, picks, strict=True)]


def _picks(sizes: Sequence[int], turn: int) -> list[int]:
    """Which wording each group of these sizes shows, so that every combination has its turn.

    Each group moves on at every turn, and changes step when it would otherwise meet the smaller
    groups as it has before. Only a second group of two must say a thing twice to do that.
    """
    picks = [0] * len(sizes)
    combinations = 1
    for size, place in sorted((size, place) for place, size in enumerate(sizes) if size > 1):
        steps = gcd(combinations, size)
        step = turn // lcm(combinations, size) % steps
        # Going one ahead and then one back would repeat a wording; swapping neighbors does not.
        picks[place] = (turn % size) ^ step if steps == 2 else (turn + step) % size
        if combinations <= abs(turn):
            combinations *= size
    return picks


@lru_cache(maxsize=1 << 13)
def _joined(wordings: tuple[Wording, ...], *fillings: str) -> str:
    """`fillings` are the words for their placeholders, in order."""
    paragraphs: dict[int, list[str]] = {}
    to_fill = iter(fillings)
    for wording in wordings:
        words = paragraphs.setdefault(wording.paragraph, [])
        words += [part if isinstance(part, str) else next(to_fill) for part in wording.parts]
    return _tidied("".join(parts) for parts in paragraphs.values())


def _tidied(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map(respaced, paragraphs)))


def _filled(placeholder: Placeholder, scope: Scope) -> str:
    name, form, verb, verb_only, capitalized, _ = placeholder
    subject = scope.subject(name) if form in _OF_A_PERSON else None
    if subject is None:
        words = scope.shown(placeholder.value_name)
    elif not verb:
        words = subject.word(form)
    elif verb_only:
        words = subject.verb(verb, form)
    else:
        words = subject.doing(verb, form)
    return capital(words) if capitalized else words
