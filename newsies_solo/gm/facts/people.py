"""The facts about a person that any story may ask for."""

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAPerson, own_money
from newsies_solo.gm.context.queries import is_here
from newsies_solo.gm.model.person import Person


def _things_carried(context: Context, who: Person | None) -> str:
    return item_names.in_words(context, [who] if who else [])


def _id_in_the_story(context: Context, who: Person) -> str:
    """A recruit is still known by the cast's id, in the scenario that they came from."""
    for name, in_the_pack in context.progress.recruited.items():
        if in_the_pack == who.id:
            return name
    return who.id


PERSON = {
    "age": OfAPerson(lambda _, who: who.sheet.age),
    "cents": own_money(lambda who: who.cents),
    "name": OfAPerson(lambda _, who: who.name),
    "id": OfAPerson(_id_in_the_story),
    "pronouns": OfAPerson(lambda _, who: who.pronouns.value),
    "carries": OfAPerson(lambda _, who: frozenset(who.items), _things_carried),
    "here": OfAPerson(is_here),
    "apart": OfAPerson(lambda _, who: who.apart),
    "can_read": OfAPerson(lambda _, who: who.can_read),
    "dead": OfAPerson(lambda _, who: who.dead),
    "arrested": OfAPerson(lambda _, who: who.arrested),
}
