"""The facts of a mystery."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily, OfAPerson, OfTheStory
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.mystery.case import disposition_of, evidence, settled_questions, speciality_of


def _anyone_frightened(context: Context) -> bool:
    return any(child.id in context.frame.frightened for child in context.children)


STORY = {
    "clues": OfTheStory(lambda context: frozenset(context.case.clues)),
    "proved": OfTheStory(
        lambda context: frozenset(n for n, one in context.case.inquiries.items() if one.proved)
    ),
    "settled": OfTheStory(settled_questions),
    "anyone_frightened": OfTheStory(_anyone_frightened),
    "all_frightened": OfTheStory(
        lambda context: _anyone_frightened(context) and not steady_children(context)
    ),
}
PERSON = {
    "frightened": OfAPerson(lambda context, who: who.id in context.frame.frightened),
}
FAMILIES: dict[str, OfAFamily] = {
    "answer": lambda context, name: context.case.inquiries[name].answer,
    "concluded": lambda context, name: context.case.inquiries[name].concluded,
    "ruled_out": lambda context, name: frozenset(context.case.inquiries[name].ruled_out),
    "evidence": evidence,
}

# Only Newsies has house rules.
HOUSE_STORY = {
    "secrets": OfTheStory(lambda context: frozenset(context.case.secrets)),
}
HOUSE_PERSON = {
    "disposition": OfAPerson(disposition_of),
    "speciality": OfAPerson(lambda context, who: speciality_of(context, who) or ""),
}
