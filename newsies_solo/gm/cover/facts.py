"""The facts of cover and contacts."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAPerson, OfTheStory
from newsies_solo.gm.cover.covers import cover_of, is_unmasked, suspicion_now
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.grammar import listed


def _cover_in_words(context: Context, who: Person | None) -> str:
    name = cover_of(context, who) if who else ""
    return context.scenario.covers[name].name if name else "nobody"


def _declared(context: Context, contacts: list[str]) -> frozenset[str]:
    return frozenset(name for name in contacts if name in context.scenario.contacts)


STORY = {
    "suspicion": OfTheStory(suspicion_now),
    "unmasked": OfTheStory(is_unmasked),
    "contacts_made": OfTheStory(
        lambda context: _declared(context, context.progress.double_life.contacts)
    ),
    "favors_owed": OfTheStory(
        lambda context: _declared(context, context.progress.double_life.owed)
    ),
    "overheard": OfTheStory(
        lambda context: _declared(context, context.progress.double_life.overheard)
    ),
}
PERSON = {
    "cover": OfAPerson(cover_of, _cover_in_words),
    "heads": OfAPerson(lambda _, who: frozenset(who.recruits)),
    "recruits": OfAPerson(lambda _, who: sum(who.recruits.values())),
    "trades": OfAPerson(
        lambda _, who: frozenset(who.trades),
        lambda _, who: listed(list(who.trades.values()) if who else []),
    ),
}
