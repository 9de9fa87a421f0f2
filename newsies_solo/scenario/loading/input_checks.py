"""Checks that the keys of an `input` suit the kind of its variable."""

from collections.abc import Iterator

from newsies_solo.rules.money import Currency
from newsies_solo.scenario.format.inputs import GREATEST_LENGTH, Input
from newsies_solo.scenario.format.walk import Remark, members
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.language.value_types import ValueKind


def input_faults(wanted: Input, holds: ValueKind, money: Currency) -> Iterator[Remark]:
    """Their paths start from the input."""
    return _of_a_number(wanted, money) if holds is ValueKind.NUMBER else _of_words(wanted, holds)


def _of_a_number(wanted: Input, money: Currency) -> Iterator[Remark]:
    name = wanted.into
    if wanted.answers:
        advice = f'Ask for it afterwards, like when = "{name} == 7".'
        yield ("answers",), f"{name} holds a number, which needs no `answers`. {advice}"
    if "longest" in wanted.keys:
        yield ("longest",), f"{name} holds a number. Limit it with `least` and `most`."
    if wanted.default and wanted.default.fixed:
        usual = wanted.number_in(wanted.default.fixed, money)
        least, most = wanted.widest
        if usual is None:
            yield ("default",), f"{name} holds a number, and this is not a whole number."
        elif not least <= usual <= most:
            yield ("default",), "This `default` does not lie between `least` and `most`."


def _of_words(wanted: Input, holds: ValueKind) -> Iterator[Remark]:
    name = wanted.into
    for key in sorted(wanted.keys & {"least", "most", "money"}):
        advice = f"To ask for a number, write {name} = 0 under [variables]."
        yield (key,), f"`{key}` is for a number, and {name} holds {holds.value}. {advice}"
    if holds is ValueKind.FLAG and not wanted.answers:
        advice = f'To keep what is typed, write {name} = "" under [variables].'
        yield ("into",), f"{name} holds true or false, so this needs the right `answers`. {advice}"
    for path, text in members((), {"default": wanted.default, "answers": wanted.answers}):
        if isinstance(text, Text) and len(text.fixed) > wanted.longest:
            advice = f"Shorten it, or raise `longest`, which goes up to {GREATEST_LENGTH}."
            yield path, f"The player can type only {wanted.longest} characters. {advice}"
