"""Asks the player to type a word or a number, and keeps it in a variable."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import within_limits
from newsies_solo.gm.context.variables import slot
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Bounds, Procedure, Prompt, Topic
from newsies_solo.scenario.format.inputs import Input
from newsies_solo.scenario.language.styled import unstyled
from newsies_solo.scenario.language.typed_words import answer_meant


def ask(context: Context, wanted: Input, to: str | None) -> Procedure[None]:
    """A person's variable is set for those whom `to` names, as it is by `set`."""
    first_value = context.scenario.first_values[wanted.into]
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
    is_personal = wanted.into in context.scenario.person_variables
    for whose in people(context, to) if is_personal else [None]:
        context.progress.variables[slot(wanted.into, whose)] = value


def _number(context: Context, wanted: Input, prompt: Prompt) -> Procedure[int]:
    least, most = (
        end if isinstance(end, int) else within_limits(context.facts.value(end, {}))
        for end in (wanted.least, wanted.most)
    )
    # Nobody can be made to bet more than they have.
    bounds = Bounds(min(least, most), most, context.money if wanted.money else None)
    usual = wanted.number_in(context.line(wanted.default), context.money)
    default = None if usual is None else bounds.shown(max(bounds.least, min(most, usual)))
    return bounds.read((yield prompt._replace(default=default, bounds=bounds)))


def _words(context: Context, wanted: Input, prompt: Prompt) -> Procedure[tuple[str, str | None]]:
    """What was typed, and the right answer that it comes to, if any."""
    answers = context.right_answers = [
        unstyled(words) for one in wanted.answers if (words := context.line(one))
    ]
    longest = wanted.longest
    default = " ".join(context.line(wanted.default).split())[:longest].strip() or None
    typed = yield prompt._replace(default=default, longest=longest)
    context.right_answers = []
    return typed, answer_meant(typed, answers)
