"""Effects on the pack's money, things and chits."""

from collections import Counter

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people, whoever_has_things
from newsies_solo.gm.party import chits, purse, theft
from newsies_solo.gm.party.clothes import dress
from newsies_solo.scenario.format.beats import Beat


def money(context: Context, beat: Beat, _: str) -> None:
    """Of the whole pack, those who are elsewhere pay only what those here cannot."""
    here = people(context, beat.to) if beat.to else context.children
    elsewhere = [] if beat.to else [one for one in context.elsewhere if one.is_player]
    occasion = purse.occasion(context)
    if beat.money > 0:
        purse.receive(context, here + elsewhere, beat.money, occasion)
    else:
        owed = -beat.money - sum(purse.pay(context, here, -beat.money, occasion))
        if owed and elsewhere:
            purse.pay(context, elsewhere, owed, occasion)


def take(context: Context, beat: Beat, _: str) -> None:
    holders = {person.id: person for person in whoever_has_things(context, beat)}.values()
    for item, wanted in Counter(beat.take).items():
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


def give(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        for item in beat.give:
            theft.changed_hands(context, item, person)
            person.items.append(item)
        if person.is_player or person.id in context.progress.companions:
            for item in dict.fromkeys(beat.give):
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
