"""Story text: paragraphs with [if] tags, [or] variants and {placeholders}."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import gcd, lcm
from typing import Protocol

from newsies_solo.scenario.language.blocks import BlockReader
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.counts import in_words
from newsies_solo.scenario.language.grammar import FORMS, Subject, capital
from newsies_solo.scenario.language.layout import MARKS, PARAGRAPH, as_marks, laid_out
from newsies_solo.scenario.language.markup import MARKED, PARAGRAPH_BREAK, TextReader
from newsies_solo.scenario.language.pairs import uses
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.slots import Clause, Slot, Wording, clauses
from newsies_solo.scenario.language.spacing import END, respaced
from newsies_solo.scenario.language.styled import Styled

_OF_A_PERSON = frozenset({"", "name", "'s", *FORMS})


class Scope(Protocol):
    """What text needs to know about the game."""

    def holds(self, condition: Condition | None) -> bool: ...
    def subject(self, name: str) -> Subject | None: ...
    def shown(self, name: str) -> str: ...
    def number(self, name: str) -> int: ...
    def money(self, amount: int) -> str: ...


class Text:
    """Parsed text: a row of slots, each showing the first of its cases that holds."""

    def __init__(self, source: str) -> None:
        self.source = source
        has_blocks = uses(source, "[endif]")
        reader = BlockReader(source) if has_blocks else TextReader(source)
        self._slots, self._has_marks = reader.slots, has_blocks or reader.has_marks

    @cached_property
    def fixed(self) -> str:
        """Its words if they never vary, as in most labels and many passages. Or else nothing."""
        return "" if MARKED.search(self.source) else _tidied(PARAGRAPH_BREAK.split(self.source))

    @cached_property
    def fixed_line(self) -> str:
        return "" if "\n" in self.fixed else self.fixed

    @cached_property
    def _has_variants(self) -> bool:
        return "[or]" in self.source

    def __repr__(self) -> str:
        return f"Text({self.source[:40]!r})"

    def conditions(self) -> Iterator[Condition]:
        return (case.condition for case in clauses(self._slots) if case.condition)

    def chains(self) -> list[Slot]:
        """Each outermost [if], with its [elif]s and its [else]."""
        return [slot for slot in self._slots if slot[0].condition]

    @property
    def may_be_blank(self) -> bool:
        """Whether its conditions can fall out so that none of its words are shown."""
        return _may_be_blank(self._slots)

    def _parts(self) -> Iterator[str | Placeholder]:
        cases = clauses(self._slots)
        return (part for case in cases for wording in case.wordings for part in wording.parts)

    def placeholders(self) -> Iterator[Placeholder]:
        return (part for part in self._parts() if isinstance(part, Placeholder))

    def word_count(self) -> int:
        """Of every case and variant together."""
        return sum(
            len(re.findall(rf"\w[^\s{MARKS}]*", part)) if isinstance(part, str) else 1
            for part in self._parts()
        )

    def render(self, scope: Scope, variant: int = 0) -> str:
        """Paragraphs, parted by blank lines. Variants are taken in turn as `variant` counts up.

        With emphasis or line breaks, the result is `Styled`.
        """
        if self.fixed:
            return self.fixed
        cases, fillings, marked = _shown(self._slots, scope), [], self._has_marks
        if self._has_variants:
            wordings = _wordings(cases, variant)
        else:
            wordings = [case.wordings[0] for case in cases]
        for wording in wordings:
            for placeholder in wording.placeholders:
                fillings.append(words := _filled(placeholder, scope) or END)
                marked = marked or type(words) is Styled
        if marked:
            return _laid_out(tuple(wordings), *map(as_marks, fillings))
        return _joined(tuple(wordings), *fillings)


def _shown(slots: list[Slot], scope: Scope) -> list[Clause]:
    shown = []
    for slot in slots:
        for case in slot:
            if case.condition is None or scope.holds(case.condition):
                shown.append(case)
                if case.inner:
                    shown += _shown(case.inner, scope)
                break
    return shown


def _may_be_blank(slots: list[Slot]) -> bool:
    return all(
        slot[-1].condition
        or all(case.is_blank for case in slot)
        or any(case.inner and _may_be_blank(case.inner) for case in slot)
        for slot in slots
    )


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


def _paragraphs(wordings: Iterable[Wording], fillings: Iterable[str]) -> Iterator[str]:
    """`fillings` are the words for their placeholders, in order."""
    paragraphs: dict[int, list[str]] = {}
    to_fill = iter(fillings)
    for wording in wordings:
        words = paragraphs.setdefault(wording.paragraph, [])
        words += [part if isinstance(part, str) else next(to_fill) for part in wording.parts]
    return map("".join, paragraphs.values())


@lru_cache(maxsize=1 << 13)
def _joined(wordings: tuple[Wording, ...], *fillings: str) -> str:
    return _tidied(_paragraphs(wordings, fillings))


@lru_cache(maxsize=1 << 10)
def _laid_out(wordings: tuple[Wording, ...], *fillings: str) -> str:
    return laid_out(PARAGRAPH.join(_paragraphs(wordings, fillings)))


def _tidied(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map(respaced, paragraphs)))


def _filled(placeholder: Placeholder, scope: Scope) -> str:
    name, form, verb, verb_only, capitalized, _ = placeholder
    subject = scope.subject(name) if form in _OF_A_PERSON else None
    if subject is None:
        words = _counted(placeholder, scope) if verb else scope.shown(placeholder.value_name)
    elif not verb:
        words = subject.word(form)
    elif verb_only:
        words = subject.verb(verb, form)
    else:
        words = subject.doing(verb, form)
    return capital(words) if capitalized else words


def _counted(placeholder: Placeholder, scope: Scope) -> str:
    number = scope.number(placeholder.value_name)
    if placeholder.is_money:
        return scope.money(number)
    one, _, many = placeholder.forms.partition("|")
    figure = "" if placeholder.verb_only else str(number)
    if placeholder.is_spelled:
        figure = in_words(number)
    return f"{figure} {one if abs(number) == 1 else many}".strip()
