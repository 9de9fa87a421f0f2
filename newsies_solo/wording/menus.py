"""Which of a prompt's options a menu lists, and under what numbers."""

from itertools import count
from typing import NamedTuple

from newsies_solo.gm.model.prompts import Option, Prompt

MORE = "more"
"""The id of the line that leads to the tucked options, and back. It is no answer to the prompt."""


class Row(NamedTuple):
    """A closed option has no number."""

    number: int | None
    option: Option


def rows_of(prompt: Prompt, *, more: bool = False) -> list[Row]:
    """The first menu, or with `more` the rest. The line that leads between them is number 0."""
    listed = [option for option in prompt.options if option.tucked == more]
    # A number that is kept for one thing never picks another, even while that one is closed.
    kept = {*prompt.kept, *(option.key for option in listed)}
    free = (number for number in count(1) if number not in kept)
    rows = [Row(None if one.why_not else one.key or next(free), one) for one in listed]
    if any(option.tucked for option in prompt.options):
        rows.append(Row(0, Option(MORE, "Go back" if more else prompt.more)))
    return rows
