"""The facts about a person that any story may ask for."""

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAPerson, own_money
from newsies_solo.gm.context.queries import is_here
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.names import Grade


def _things_carried(context: Context, who: Person | None) -> str:
    return item_names.in_words(context, [who] if who else [])


def _id_in_the_story(context: Context, who: Person) -> str:
    """A recruit is still known by the cast's id, in the scenario that they came from."""
    recruited = context.progress.recruited
    return next((name for name in recruited if recruited[name] == who.id), who.id)


PERSON = {
    "age": OfAPerson(lambda _, who: who.sheet.age),
    "cents": own_money(lambda who: who.cents),
    "debt": own_money(lambda who: who.owes_lodge + who.owes_paper),
    "chits": OfAPerson(lambda _, who: who.chits),
    "bruises": OfAPerson(lambda _, who: who.condition.bruises + who.condition.toy_bruises),
    "name": OfAPerson(lambda _, who: who.name),
    "id": OfAPerson(_id_in_the_story),
    "pronouns": OfAPerson(lambda _, who: who.pronouns.value),
    "clothes": OfAPerson(lambda _, who: who.clothes.value),
    "born": OfAPerson(lambda _, who: who.born or ""),
    "father": OfAPerson(lambda _, who: who.father or ""),
    "mother": OfAPerson(lambda _, who: who.mother or ""),
    "carries": OfAPerson(lambda _, who: frozenset(who.items), _things_carried),
    "good_at": OfAPerson(lambda _, who: frozenset(who.sheet.good_at)),
    "bad_at": OfAPerson(lambda _, who: frozenset(who.sheet.bad_at) - frozenset(who.sheet.good_at)),
    "speaks": OfAPerson(lambda _, who: frozenset(who.speaks)),
    "here": OfAPerson(is_here),
    "apart": OfAPerson(lambda _, who: who.apart),
    "can_read": OfAPerson(lambda _, who: who.can_read),
    "well_dressed": OfAPerson(lambda _, who: who.clothes.at_least(Grade.B)),
    "ragged": OfAPerson(lambda _, who: not who.clothes.at_least(Grade.C)),
    "fed": OfAPerson(lambda context, who: who.fed_on == context.state.today),
    "has_bed": OfAPerson(lambda context, who: who.board_on(context.state.today).has_bed),
    "robbed": OfAPerson(lambda context, who: any(t.victim == who.id for t in context.state.thefts)),
    "lost_shoes": OfAPerson(lambda _, who: Garment.SHOES in who.missing),
    "lost_coat": OfAPerson(lambda _, who: Garment.COAT in who.missing),
    "has_loot": OfAPerson(
        lambda context, who: any(t.thief == who.id for t in context.state.thefts)
    ),
    "hurt": OfAPerson(lambda _, who: who.condition.injury >= Injury.HURT),
    "down": OfAPerson(lambda _, who: who.condition.down),
    "helpless": OfAPerson(lambda _, who: who.condition.helpless),
    "asleep": OfAPerson(lambda _, who: who.condition.asleep),
    "drowsy": OfAPerson(lambda _, who: Harm.DROWSY in who.condition.poisoned),
    "under_command": OfAPerson(lambda _, who: who.condition.under_command),
    "dead": OfAPerson(lambda _, who: who.dead),
    "in_hospital": OfAPerson(lambda _, who: who.in_hospital),
    "arrested": OfAPerson(lambda _, who: who.arrested),
}
