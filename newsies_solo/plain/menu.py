"""A prompt's options as numbered lines, and what a typed line picks among them."""

from collections.abc import Collection, Iterator

from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.plain.emphasis import stressed
from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.scenario.language.spacing import respaced
from newsies_solo.scenario.language.styled import Styled, joined, one_line, unstyled
from newsies_solo.wording.menus import MORE, Row, rows_of
from newsies_solo.wording.options import details, what_to_type


class TypedMenu:
    """`taken` holds the ids of options that were taken in an earlier run."""

    def __init__(self, prompt: Prompt, taken: Collection[str] = ()) -> None:
        self.prompt, self._taken, self._more = prompt, taken, False

    @property
    def _rows(self) -> list[Row]:
        return rows_of(self.prompt, more=self._more)

    @property
    def numbers(self) -> str:
        """Those that can be typed, in words: 'a number from 1 to 4'."""
        numbers = sorted(row.number for row in self._rows if row.number is not None)
        if numbers and numbers[-1] - numbers[0] < len(numbers):
            return f"a number from {numbers[0]} to {numbers[-1]}"
        return f"one of {listed([str(number) for number in numbers])}"

    def turn_over(self) -> None:
        """To the tucked options, or back from them."""
        self._more = not self._more

    def lines(self) -> Iterator[str]:
        """Each open option is one numbered line. A closed one has a dash."""
        if self.prompt.topic is Topic.INPUT:
            slash = " A command needs a slash here, as in /undo." if self.prompt.wants_words else ""
            yield f"({defused(what_to_type(self.prompt))}.{slash})"
        in_full = self.prompt.topic is Topic.APPROACH
        for number, option in sorted(self._rows, key=_place):
            notes = ["default"] if option.id == self.prompt.default else []
            if number is not None and option.id in self._taken:
                notes.append("taken before")
            mark = "- " if number is None else f"{number}."
            yield f"{mark} " + described(option, *notes, in_full=in_full)

    def meant(self, line: str) -> Option | None:
        """By its number; or by its id or whole label, which also reach a tucked option."""
        number, words = line.rstrip(".)"), line.casefold().rstrip(".…")
        if number.isdecimal():
            return next((row.option for row in self._rows if row.number == int(number)), None)
        onward = [row.option for row in self._rows if row.option.id == MORE]
        for option in (*self.prompt.options, *onward) if words else ():
            if words in (option.id, *_spellings(option.label)):
                return option
        return None


def _place(row: Row) -> tuple[bool, bool, int]:
    """By number; then the line that leads to more; then what is closed."""
    return row.number is None, row.number == 0, row.number or 0


def described(option: Option, *notes: str, in_full: bool) -> str:
    parts = [*(span.text.rstrip(".") for span in details(option, in_full=in_full)), *notes]
    return _on_one_line(option.label + (" (" + joined(parts, "; ") + ")" if parts else ""))


def _on_one_line(words: str) -> str:
    return one_line(words, " / ") if isinstance(words, Styled) else respaced(defused(words))


def _spellings(label: str) -> list[str]:
    """Its bare words; and as a terminal and a pipe show it, for somebody who copies it."""
    shown = one_line(label, " / ")
    return [one.casefold().rstrip(".…") for one in (unstyled(label), shown, stressed(shown))]
