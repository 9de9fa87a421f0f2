"""A prompt, as a menu or a box to type in.

An option goes by its place in the prompt, since an author's id may give the story away.
"""

from dataclasses import dataclass

from newsies_solo.gm.model.prompts import Prompt, Refused, Topic
from newsies_solo.run.run import Run
from newsies_solo.web.door.type_set import Words, styled_words, words_of
from newsies_solo.wording.menus import Row, rows_of
from newsies_solo.wording.options import details, placeholder


@dataclass
class MenuLine:
    place: int
    number: int | None
    """The key that picks it. A closed line has none."""
    label: list[Words]
    details: list[Words]
    in_full: list[Words]
    """The details with every modifier named, if that says more."""
    has_ways: bool
    is_default: bool
    is_variant: bool
    is_urgent: bool
    taken_before: bool


@dataclass
class TypingBox:
    hint: str
    digits_only: bool


@dataclass
class Asked:
    words: list[Words]
    lines: list[MenuLine]
    more: str
    """What leads to the `tucked` lines."""
    tucked: list[MenuLine]
    box: TypingBox | None
    has_a_way_back: bool


def asked(run: Run, prompt: Prompt) -> Asked:
    def lines(*, more: bool) -> list[MenuLine]:
        return [_line(run, prompt, row) for row in rows_of(prompt, more=more) if row.number != 0]

    box = TypingBox(placeholder(prompt), digits_only=bool(prompt.dice or prompt.numbers))
    return Asked(
        words=styled_words(prompt.question),
        lines=lines(more=False),
        more=prompt.more,
        tucked=lines(more=True),
        box=None if prompt.options else box,
        has_a_way_back=run.way_back is not None,
    )


def _line(run: Run, prompt: Prompt, row: Row) -> MenuLine:
    option = row.option
    shown, whole = details(option, in_full=prompt.topic is Topic.APPROACH), details(option)
    return MenuLine(
        place=prompt.options.index(option),
        number=row.number,
        label=styled_words(option.label),
        details=words_of(shown),
        in_full=words_of(whole if whole != shown else ()),
        has_ways=option.has_ways and not option.why_not,
        is_default=option.id == prompt.default,
        is_variant=bool(option.under),
        is_urgent=option.urgent,
        taken_before=run.taken_before(option.id),
    )


def answer_at(prompt: Prompt | None, place: int, *, how: bool) -> str:
    """Raises Refused."""
    if prompt and 0 <= place < len(prompt.options):
        option = prompt.options[place]
        return option.how if how and option.has_ways and not option.why_not else option.id
    raise Refused("There is no such choice.")


def typed_answer(prompt: Prompt | None, words: str) -> str:
    """Raises Refused. A menu's own refusal would name its ids."""
    if prompt and prompt.options:
        raise Refused("Pick one of the choices.")
    return words
