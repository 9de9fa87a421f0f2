"""What a table of facts is written with."""

from collections.abc import Callable

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import PersonFact, StoryFact
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.conditions import Value

OfTheStory = StoryFact[Context]
OfAPerson = PersonFact[Context]
OfAFamily = Callable[[Context, str], Value]


def money(read: Callable[[Context], int]) -> OfTheStory:
    """A bare number to a condition, and a sum on the page."""
    return OfTheStory(read, lambda context: context.money(read(context)))


def own_money(read: Callable[[Person], int]) -> OfAPerson:
    return OfAPerson(
        lambda _, who: read(who), lambda context, who: context.money(read(who) if who else 0)
    )
