"""A change of clothes."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.names import Grade


def dress(context: Context, person: Person, kit: Grade) -> None:
    """In a whole kit, better or worse, with nothing missing from it."""
    person.kit, person.missing = kit, []
    context.note(StoryIncident.NEW_CLOTHES, person, thing=kit.value)
