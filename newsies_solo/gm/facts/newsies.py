"""The facts of Newsies & Pickpockets that belong to no feature."""

from collections.abc import Callable

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAPerson, OfTheStory, money, own_money
from newsies_solo.gm.day.buying import bundle_to_be_had
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.party import theft
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.language.grammar import listed

PERSON = {
    "debt": own_money(lambda who: who.owes_lodge + who.owes_paper),
    "chits": OfAPerson(lambda _, who: who.chits),
    "bruises": OfAPerson(lambda _, who: who.condition.bruises + who.condition.toy_bruises),
    "clothes": OfAPerson(lambda _, who: who.clothes.value),
    "born": OfAPerson(lambda _, who: who.born or ""),
    "father": OfAPerson(lambda _, who: who.father or ""),
    "mother": OfAPerson(lambda _, who: who.mother or ""),
    "good_at": OfAPerson(lambda _, who: frozenset(who.sheet.good_at)),
    "bad_at": OfAPerson(lambda _, who: frozenset(who.sheet.bad_at) - frozenset(who.sheet.good_at)),
    "speaks": OfAPerson(lambda _, who: frozenset(who.speaks)),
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
    "in_hospital": OfAPerson(lambda _, who: who.in_hospital),
}


def _anyone(fact: str, wanted: bool = True) -> OfTheStory:
    read = PERSON[fact].read
    return OfTheStory(
        lambda context: any(read(context, child) is wanted for child in context.children)
    )


def _children(which: Callable[[Person], bool]) -> OfTheStory:
    def those(context: Context) -> list[Person]:
        return list(filter(which, context.state.pack))

    return OfTheStory(
        lambda context: frozenset(child.id for child in those(context)),
        lambda context: listed([child.name for child in those(context)]) or "nobody",
    )


def _the_paper(context: Context) -> str:
    held = context.state.bundles
    return context.world.papers[held[-1].paper].name if held else "the paper"


def _what_was_stolen(context: Context) -> str:
    return theft.in_words(context, context.state.thefts) or "nothing"


STORY = {
    "killed": _children(lambda child: child.dead),
    "hospitalized": _children(lambda child: child.in_hospital),
    "papers": OfTheStory(lambda context: sum(bundle.left for bundle in context.state.bundles)),
    "takings": money(lambda context: context.state.takings_today),
    "can_buy": OfTheStory(bundle_to_be_had),
    "anyone_hurt": _anyone("hurt"),
    "anyone_robbed": _anyone("robbed"),
    "anyone_hungry": _anyone("fed", False),
    "anyone_homeless": _anyone("has_bed", False),
    "deaths": OfTheStory(lambda context: sum(child.dead for child in context.state.pack)),
    "paper": OfTheStory(_the_paper),
    "stolen": OfTheStory(_what_was_stolen),
}
