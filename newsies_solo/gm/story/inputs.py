"""Asks the player to type a word or a number, and keeps it in a variable."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Bounds, Procedure, Prompt, Topic
from newsies_solo.scenario.format.inputs import Input
from newsies_solo.scenario.language.typed_words import answer_meant


def ask(context: Context, wanted: Input) -> Procedure[None]:
    first_value = context.scenario.variables[wanted.into]
    prompt = Prompt(
        str(OptionId(Topic.INPUT, wanted.into)),
        Topic.INPUT,
        context.line(wanted.question) or "What do you say?",
    )
    if type(first_value) is int:
        value: int | str = yield from _number(context, wanted, prompt)
    else:
        typed, right = yield from _words(context, wanted, prompt)
        value = right is not None if isinstance(first_value, bool) else right or typed
    context.progress.variables[wanted.into] = value


def _number(context: Context, wanted: Input, prompt: Prompt) -> Procedure[int]:
    most = wanted.most
    # Nobody can be made to bet more than they have.
    bounds = Bounds(min(wanted.least, most), most, wanted.money)
    usual = wanted.number_in(context.line(wanted.default))
    default = None if usual is None else bounds.shown(max(bounds.least, min(most, usual)))
    return bounds.read((yield prompt._replace(default=default, bounds=bounds)))


def _words(context: Context, wanted: Input, prompt: Prompt) -> Procedure[tuple[str, str | None]]:
    """What was typed, and the right answer that it comes to, if any."""
    answers = context.right_answers = [
        words for one in wanted.answers if (words := context.line(one))
    ]
    longest = wanted.longest
    default = " ".join(context.line(wanted.default).split())[:longest].strip() or None
    typed = yield prompt._replace(default=default, longest=longest)
    context.right_answers = []
    return typed, answer_meant(typed, answers)
