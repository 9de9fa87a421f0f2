"""Whom a beat's effects fall on."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.loading.vocabulary import GROUPS


def people(context: Context, name: str | None) -> list[Person]:
    """Whom a name means. With none it is the actor, whatever the author has called so."""
    if name is None:
        return [] if context.actor.gone else [context.meet_if_cast(context.actor)]
    if name in context.scenario.cast:
        return [context.meet(name)]
    if name in GROUPS and name not in context.scenario.roles:
        if name == "everybody":
            return context.party
        return [child for child in context.children if name == "pack" or child is not context.hero]
    person = context.facts.person(name)
    return [context.meet_if_cast(person)] if person and not person.gone else []


def those_named_or_all_here(context: Context, beat: Beat) -> list[Person]:
    return people(context, beat.to) if beat.to else context.party


def those_named_or_the_hero(context: Context, beat: Beat) -> list[Person]:
    return people(context, beat.to) if beat.to else [context.hero]


def whoever_has_things(context: Context, beat: Beat) -> list[Person]:
    """Those whom the beat falls on, then the others who are here, then those who are elsewhere."""
    return [*people(context, beat.to), *context.party, *context.elsewhere]
