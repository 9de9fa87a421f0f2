"""The keys of a beat that only Nachtberg has."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.nachtberg import bennies
from newsies_solo.gm.nachtberg.incidents import NachtbergIncident
from newsies_solo.scenario.format.beats import Beat


def health_in_words(person: Person) -> str:
    return f"{person.health} of {person.dossier.full_health}"


def _is_seen(context: Context, person: Person) -> bool:
    """How a foe fares is for the story to tell."""
    return any(one is person for one in context.party)


def wound(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        lost = min(beat.wound, person.health)
        person.wounds += lost
        if lost and _is_seen(context, person):
            if person.down:
                context.note(NachtbergIncident.STRUCK_DOWN, person)
            else:
                context.note(NachtbergIncident.HEALTH_LOST, person, thing=health_in_words(person))


def mend(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        regained = min(beat.mend, person.wounds)
        person.wounds -= regained
        if regained and _is_seen(context, person):
            context.note(NachtbergIncident.HEALTH_REGAINED, person, thing=health_in_words(person))


def benny(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        if beat.benny > 0:
            bennies.earn(context, person, beat.benny)
        else:
            bennies.forfeit(context, person, -beat.benny)


def lose(context: Context, beat: Beat, _: str) -> None:
    """The hero is never lost but by an ending. What the others carried stays with the party."""
    for person in people(context, beat.lose) if beat.lose else ():
        if person is not context.state.pack[0]:
            if _is_seen(context, person):
                context.state.pack[0].items += person.items
                context.state.pack[0].cents += person.cents
                person.items, person.cents = [], 0
            person.retired = True
