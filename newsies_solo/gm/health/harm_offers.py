"""The favors that are offered against blows, and which of them are worth showing (5.2)."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.party import chits
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.harm import Harm, HealthState, Injury


class HarmOffer(NamedTuple):
    """`leaves` is how the victim would be after all of these blows, if it were bought."""

    option: Option
    blow: Blow
    favor: Favor
    leaves: HealthState
    helps: bool


def conditions(blows: list[Blow], now: datetime) -> list[HealthState]:
    """One victim's condition before each blow, and after the last."""
    each = [blows[0].before]
    for blow in blows:
        each.append(blow.wound.applied(each[-1], now, blow.favor))
    return each


def payer_against(context: Context, victim: Person, favor: Favor) -> Person:
    """Nobody dies for want of a chit that a friend has: a friend may pay for that one favor."""
    payer = chits.payer_for(context, victim)
    if payer.chits < favor.price and favor is Favor.STILL_BREATHING:
        return chits.richest(context)
    return payer


def pays(context: Context, payer: Person) -> str:
    return f"{context.called(payer)} {context.subject(payer).verb('pays')}"


def offers_against(context: Context, blows: list[Blow]) -> list[HarmOffer]:
    """Nothing, unless some blow is worth stopping the game for."""
    now, always = context.state.clock, context.state.options.always_ask
    if not always and not any(blow.pressing and not blow.favor for blow in blows):
        return []
    offers = []
    for number, blow in enumerate(blows):
        own = [other for other in blows if other.victim is blow.victim]
        place = sum(other.victim is blow.victim for other in blows[:number])
        for favor in () if blow.favor else blow.wound.favors(conditions(own, now)[place], now):
            if payer_against(context, blow.victim, favor).chits >= favor.price:
                offers.append(_offer(context, own, place, favor, f"{favor}:{number}"))
    worth_it = any(one.helps and (always or one.blow.pressing) for one in offers)
    return offers if worth_it else []


def _offer(context: Context, own: list[Blow], place: int, favor: Favor, name: str) -> HarmOffer:
    """Against the blow at this place among the victim's own."""
    now, blow = context.state.clock, own[place]
    bought = [replace(one, favor=favor) if one is blow else one for one in own]
    without, with_it = conditions(own, now), conditions(bought, now)
    before, payer = without[place], payer_against(context, blow.victim, favor)
    embarrassed = blow.wound.harm is Harm.EMBARRASSED
    fate = "off balance" if embarrassed else _fate(without[place + 1], before)
    left = "in hospital" if favor is Favor.STILL_BREATHING else _fate(with_it[place + 1], before)
    effect = f"{blow.source} leaves {context.called(blow.victim)} {left}, not {fate}"
    note = f"{pays(context, payer)}, and {effect}"
    option = Option(name, favor.label, chits=favor.price, note=note, urgent=blow.pressing)
    # A later blow may do the same harm again. Then it helps only with a favor against that too.
    can_buy_more = any(
        payer.chits - favor.price >= further.price
        for later, then in zip(own[place + 1 :], with_it[place + 1 :], strict=False)
        if not later.favor
        for further in later.wound.favors(then, now)
    )
    helps = with_it[-1] != without[-1] or embarrassed or can_buy_more
    return HarmOffer(option, blow, favor, with_it[-1], helps or favor is Favor.STILL_BREATHING)


def worth_showing(offers: list[HarmOffer]) -> list[HarmOffer]:
    """Without those that cannot help, or that another beats: no dearer, and as good for the same
    victim. One of those is offered again if it is still of use once the other has been bought."""
    best: list[HarmOffer] = []
    for offer in sorted(offers, key=lambda one: (one.favor.price, not one.blow.pressing)):
        if offer.helps and not any(_beats(other, offer) for other in best):
            best.append(offer)
    return [offer for offer in offers if any(offer is one for one in best)]


def _beats(cheaper: HarmOffer, offer: HarmOffer) -> bool:
    # Neither a stay in hospital nor a lost turn shows in the victim's condition.
    if Favor.STILL_BREATHING in (cheaper.favor, offer.favor):
        return False
    if offer.blow.wound.harm is Harm.EMBARRASSED:
        return False
    return cheaper.blow.victim is offer.blow.victim and _no_worse(cheaper.leaves, offer.leaves)


def _no_worse(one: HealthState, other: HealthState) -> bool:
    return (
        one.injury <= other.injury
        and one.bruises <= other.bruises
        and one.toy_bruises <= other.toy_bruises
        and one.poisoned.items() <= other.poisoned.items()
    )


def _fate(after: HealthState, before: HealthState) -> str:
    if after.injury > before.injury:
        return "dead" if after.injury is Injury.DEAD else after.injury.name.title()
    if new := [
        harm for harm in after.poisoned if after.poisoned[harm] != before.poisoned.get(harm)
    ]:
        return {Harm.COMA: "in a coma", Harm.PUPPET: "a puppet"}.get(new[0], new[0].value)
    return "untouched" if after == before else "bruised"
