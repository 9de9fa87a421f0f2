"""Who has stolen what from whom, and giving it back."""

from collections.abc import Collection, Iterable
from functools import partial

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.state import Theft
from newsies_solo.gm.party import purse
from newsies_solo.rules.clothes import Garment, worth_stealing
from newsies_solo.scenario.format.effects import Loot
from newsies_solo.scenario.language.grammar import listed

_GARMENTS = {
    Garment.SHOES: ("a pair of shoes", "pairs of shoes"),
    Garment.COAT: ("a coat", "coats"),
}


def _cents_in(thefts: Iterable[Theft]) -> int:
    return sum(theft.cents for theft in thefts)


def in_words(context: Context, thefts: Collection[Theft]) -> str:
    cents = _cents_in(thefts)
    things = [context.money(cents)] if cents else []
    for garment, (one, several) in _GARMENTS.items():
        if count := sum(theft.garment is garment for theft in thefts):
            things.append(one if count == 1 else f"{count} {several}")
    return listed(things + item_names.tallied(context, [one.item for one in thefts if one.item]))


def rob(context: Context, thief: Person | None, victim: Person, loot: Collection[Loot]) -> None:
    theft_of = partial(Theft, thief=thief.id if thief else "", victim=victim.id)
    thefts = []
    if Loot.MONEY in loot and victim.cents:
        thefts.append(theft_of(cents=victim.cents))
    for garment in worth_stealing(victim.kit):
        if garment.value in loot and garment not in victim.missing:
            victim.missing.append(garment)
            thefts.append(theft_of(garment=garment))
    if Loot.VALUABLES in loot:
        goods = context.goods
        for item in [item for item in victim.items if item in goods and goods[item].valuable]:
            victim.items.remove(item)
            if thief:
                thief.items.append(item)
            thefts.append(theft_of(item=item))
    context.state.thefts += thefts
    if not thefts:
        context.note(StoryIncident.NOTHING_TO_STEAL, victim, thief)
        return
    context.note(StoryIncident.ROBBED, victim, thief, in_words(context, thefts))
    purse.settle(context, [(victim, -_cents_in(thefts))], MoneyReason.ROBBED)


def recover(context: Context, thieves: Iterable[str] | None) -> None:
    """Gives back what these thieves hold, or what anybody does."""
    wanted = None if thieves is None else set(thieves)
    found = [theft for theft in context.state.thefts if wanted is None or theft.thief in wanted]
    context.state.thefts = [theft for theft in context.state.thefts if theft not in found]
    for victim_id in dict.fromkeys(theft.victim for theft in found):
        if victim := context.find(victim_id):
            _give_back(context, victim, [theft for theft in found if theft.victim == victim_id])


def _give_back(context: Context, victim: Person, thefts: list[Theft]) -> None:
    # What belongs to somebody who has left goes into the hero's keeping.
    away = not victim.is_player and victim.id not in context.progress.companions
    keeper = context.hero if away and not context.state.fight else victim
    for theft in thefts:
        thief = context.find(theft.thief)
        if theft.garment in victim.missing:
            victim.missing.remove(theft.garment)
        if theft.item:
            keeper.items.append(theft.item)
            if thief and theft.item in thief.items:
                thief.items.remove(theft.item)
    context.note(StoryIncident.RECOVERED, keeper, thing=in_words(context, thefts))
    purse.settle(context, [(keeper, _cents_in(thefts))], MoneyReason.RECOVERED)


def changed_hands(context: Context, item: str, holder: Person | None) -> None:
    """A stolen item that the story moves is owed by whoever has it now, unless that is the pack."""
    theft = next((theft for theft in context.state.thefts if theft.item == item), None)
    if theft is None:
        return
    if (thief := context.find(theft.thief)) and thief is not holder and item in thief.items:
        thief.items.remove(item)
    theft.thief = holder.id if holder else ""
    if holder and (holder.is_player or holder.id in (theft.victim, *context.progress.companions)):
        context.state.thefts.remove(theft)
