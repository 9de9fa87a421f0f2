"""What a turn's paragraph is made of, and how its people are named."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from newsies_solo.scenario.language.grammar import Subject, together
from newsies_solo.wording.entries import Span, Tone

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOUTHFUL = 24


class Weight(IntEnum):
    """The lightest are the first to be left out of a crowded turn."""

    COLOR = auto()
    FUTILE = auto()
    """Somebody tried something, and nothing came of it."""
    PROGRESS = auto()
    """A change that the fight's panel shows as well."""
    UNCHANGED = auto()
    """Always told of a single turn: the hero's miss, a hold that lasts."""
    NEWS = auto()


class Remark(NamedTuple):
    """`place` is where it comes in the paragraph: as a rule, its event's place in the turn."""

    place: float
    weight: Weight
    spans: tuple[Span, ...]

    @property
    def length(self) -> int:
        return sum(len(span.text) for span in self.spans) + 1


def joined(head: str, tail: str, tone: Tone = Tone.PLAIN) -> tuple[Span, ...]:
    """A stock line, run on into one of the tails, which begin with their own punctuation."""
    words = tail.lstrip(",.:; ")
    return Span(head.removesuffix(".") + tail.removesuffix(words)), Span(words, tone)


def bad_for(sufferer: Subject) -> Tone:
    return Tone.GOOD if sufferer.foe else Tone.BAD


def good_for(gainer: Subject) -> Tone:
    return Tone.BAD if gainer.foe else Tone.GOOD


def spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def crowd(people: Iterable[Subject], *, whole_side: bool = False) -> Subject:
    """Several as one subject. Those whose names would be a mouthful are counted, if they can be."""
    each = list(dict.fromkeys(people))
    who = together(each)._replace(foe=all(one.foe for one in each))
    if len(each) == 1 or (len(each) == 2 and not (who.foe and len(who.name) > _MOUTHFUL)):
        return who
    if whole_side and who.foe:
        return Subject("the other side", foe=True)
    if whole_side and who.you:
        return Subject("you", you=True)
    if who.foe:
        return who._replace(name=f"{spelled(len(each))} of the enemy")
    return who._replace(name=f"the {spelled(len(each))} of you") if who.you else who
