"""The facts of knacks."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily, OfAPerson, OfTheStory
from newsies_solo.gm.knacks.pips import name_of, pips_of
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.grammar import listed


def _appraisal_in_words(context: Context) -> str:
    cents = context.progress.last_roll.appraisal
    return (
        f"about {context.money(cents).removesuffix('.00')}"
        if cents
        else "nothing that you can tell"
    )


def _last_knack_in_words(context: Context) -> str:
    knack = context.progress.last_roll.knack
    return name_of(context.scenario, knack) if knack in context.scenario.knacks else ""


def _knacks_of(context: Context, who: Person) -> frozenset[str]:
    return frozenset(one for one in context.scenario.knacks if pips_of(context.scenario, who, one))


def _knacks_in_words(context: Context, who: Person | None) -> str:
    knacks = _knacks_of(context, who) if who else ()
    return listed(sorted(name_of(context.scenario, one) for one in knacks))


STORY = {
    "roll.knack": OfTheStory(
        lambda context: context.progress.last_roll.knack, _last_knack_in_words
    ),
    "roll.appraisal": OfTheStory(
        lambda context: context.progress.last_roll.appraisal, _appraisal_in_words
    ),
}
PERSON = {
    "knacks": OfAPerson(_knacks_of, _knacks_in_words),
    "studying": OfAPerson(lambda _, who: who.course is not None),
}
FAMILIES: dict[str, OfAFamily] = {
    "pips": lambda context, knack: pips_of(
        context.scenario, context.candidate or context.hero, knack
    ),
}
