"""Effects on the pack's money, things and chits."""

from collections import Counter

from newsies_solo.gm.context import item_names, sums
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people, those_named_or_the_hero, whoever_has_things
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import AtAPlace
from newsies_solo.gm.party import chits, purse, theft
from newsies_solo.gm.party.clothes import dress
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.sums import MOST_OF_A_KIND, Things


def money(context: Context, beat: Beat, path: str) -> Procedure[None]:
    """Of the whole pack, those who are elsewhere pay only what those here cannot."""
    cents = yield from sums.worked_out(context, beat.money, sums.Occasion(f"{path}.money", "cents"))
    here = people(context, beat.to) if beat.to else context.children
    elsewhere = [] if beat.to else [one for one in context.elsewhere if one.is_player]
    occasion = purse.occasion(context)
    if cents > 0:
        purse.receive(context, here + elsewhere, cents, occasion)
    else:
        owed = -cents - sum(purse.pay(context, here, -cents, occasion))
        if owed and elsewhere:
            purse.pay(context, elsewhere, owed, occasion)


def savings(context: Context, beat: Beat, path: str) -> Procedure[None]:
    """What a later scene takes is that scene's doing, and not the last choice's."""
    is_a_choices = path.startswith(tuple(context.scenario.menus.get(context.frame.scene, ())))
    reason = purse.occasion(context) if is_a_choices else AtAPlace(context.place.name)
    for saver in those_named_or_the_hero(context, beat):
        occasion = sums.Occasion(f"{path}.savings", "cents")
        cents = yield from sums.worked_out(context, beat.savings, occasion)
        purse.change_savings(context, saver, cents, reason)


def _one_by_one(context: Context, things: Things, path: str) -> Procedure[tuple[str, ...]]:
    if not isinstance(things, dict):
        return things
    items: list[str] = []
    for item, how_many in things.items():
        occasion = sums.Occasion(f"{path}.{item}", "how many")
        items += [item] * (yield from sums.amount(context, how_many, occasion, MOST_OF_A_KIND))
    return tuple(items)


def take(context: Context, beat: Beat, path: str) -> Procedure[None]:
    items = yield from _one_by_one(context, beat.take, f"{path}.take")
    holders = {person.id: person for person in whoever_has_things(context, beat)}.values()
    for item, wanted in Counter(items).items():
        left = wanted
        for holder in holders:
            taken = min(left, holder.items.count(item))
            for _copy in range(taken):
                holder.items.remove(item)
            left -= taken
            if taken and holder.is_player and item not in beat.give:
                item_names.tell_loss(context, holder, item, taken)
        for _copy in range(wanted):
            theft.changed_hands(context, item, None)


def give(context: Context, beat: Beat, path: str) -> Procedure[None]:
    items = yield from _one_by_one(context, beat.give, f"{path}.give")
    for person in people(context, beat.to):
        for item in items:
            if isinstance(beat.give, dict) and person.items.count(item) >= MOST_OF_A_KIND:
                continue
            theft.changed_hands(context, item, person)
            person.items.append(item)
        if person.is_player or person.id in context.progress.companions:
            for item in dict.fromkeys(items):
                item_names.tell_gain(context, person, item)


def clothes(context: Context, beat: Beat, _: str) -> None:
    if beat.clothes:
        for person in people(context, beat.to):
            dress(context, person, beat.clothes)


def deed(context: Context, beat: Beat, path: str) -> None:
    if beat.chits:
        chits.reckon_deed(context, people(context, beat.to), beat.chits, path)


def rob(context: Context, beat: Beat, _: str) -> None:
    for victim in people(context, beat.to):
        theft.rob(context, context.meet(beat.by) if beat.by else None, victim, beat.rob)


def recover(context: Context, beat: Beat, _: str) -> None:
    theft.recover(context, None if beat.recover == "all" else [beat.recover or ""])
