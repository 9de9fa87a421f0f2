"""The menu of bundles: up to three that are worth thinking about, and the rest one step away."""

from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.deals import (
    Deal,
    bundle_price,
    deal_of,
    deals_on,
    demand_for,
    market_for,
    may_have_credit,
    salable,
    why_not_from_pockets,
)
from newsies_solo.gm.day.shortlist import PLACES, shortlist
from newsies_solo.gm.day.trade import about
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.gm.party import purse
from newsies_solo.rules.selling import BUNDLE
from newsies_solo.scenario.format.activities import Buying
from newsies_solo.scenario.language.grammar import capital, counted, listed

EACH, NONE, CREDIT = "each", "none", "credit"


class Stall(NamedTuple):
    """What these children can buy. `deals` is by id, with the most profitable first."""

    buyers: list[Person]
    payers: list[Person]
    hours: int
    deals: dict[str, Deal]
    on_credit: Deal | None


def stall_for(
    context: Context,
    spec: Buying,
    buyers: list[Person],
    payers: list[Person],
    sellers: list[Person],
) -> Stall:
    district, now = spec.district or context.place.district, context.state.clock.hour
    market = market_for(context, buyers, purse.total(payers), sellers, range(now, now + spec.hours))
    deals = [
        deal
        for name in context.world.papers
        for deal in deals_on(context, market, name, district, one_too_many=True)
    ]
    deals.sort(key=lambda deal: (-deal.profit, deal.cost))
    on_credit = None
    if trusted := sum(map(may_have_credit, buyers)):
        paper = context.world.papers[context.world.credit_paper]
        demand = demand_for(context, market, paper, district)
        on_credit = deal_of(context, context.world.credit_paper, paper, trusted, demand)
    return Stall(buyers, payers, spec.hours, {deal.id: deal for deal in deals}, on_credit)


def for_the_pack(context: Context, stall: Stall) -> Prompt:
    funds = purse.in_common(context, purse.total(stall.payers), stall.payers)
    each = Option(EACH, "Let each buy alone…", tucked=True)
    return _prompt(context, stall, "buy", f"You have {funds}.", each)


def for_one(context: Context, stall: Stall) -> Prompt:
    child = stall.buyers[0]
    has = capital(context.subject(child).doing("has"))
    return _prompt(context, stall, f"buy:{child.id}", f"{has} {context.money(child.cents)}.")


def _prompt(context: Context, stall: Stall, name: str, funds: str, *more: Option) -> Prompt:
    picks = shortlist(list(stall.deals.values()))
    first = [_deal(context, stall.deals[one], called) for one, called in picks.items()]
    rest = [_deal(context, deal) for deal in stall.deals.values() if deal.id not in picks]
    paying = any(stall.deals[one].profit > 0 for one in picks)
    for other in _other_ways(context, stall):
        if len(first) < PLACES:
            first.append(other)
        else:
            rest.append(other._replace(tucked=True))
    options = (*first, *rest, *more, *_closed(context, stall))
    default = next(one.id for one in first if paying or one.id not in picks)
    selling = counted(stall.hours, "hour")
    question = f"{funds} Which papers, for {selling} of selling?"
    return Prompt(name, Topic.BUYING, question, options, default)


def _deal(context: Context, deal: Deal, called: str = "") -> Option:
    """It is tucked away unless it is `called` something."""
    paper = context.world.papers[deal.paper]
    words, note = (
        f"{BUNDLE * deal.bundles} of {paper.name}",
        f"{about(context.money, deal.takings)} back",
    )
    if (most := salable(context, paper)) < BUNDLE:
        note += f"; a street buys only {most}"
    elif deal.takings < deal.if_all_sell:
        note += f", {context.money(deal.if_all_sell)} if all sell"
    if called:
        return Option(deal.id, f"{words}: {called}", cents=deal.cost, note=note)
    return Option(deal.id, words, cents=deal.cost, note=note, tucked=True)


def _other_ways(context: Context, stall: Stall) -> list[Option]:
    nothing, deal = Option(NONE, "Buy nothing"), stall.on_credit
    if deal is None:
        return [nothing]
    trusted = listed([context.called(one) for one in stall.buyers if may_have_credit(one)])
    words = f"{capital(context.world.papers[deal.paper].name)} on credit, for {trusted}"
    note = f"{about(context.money, deal.takings)} back, less {context.money(deal.cost)} owed"
    return [Option(CREDIT, words, note=note), nothing]


def _closed(context: Context, stall: Stall) -> list[Option]:
    return [
        Option(
            name,
            capital(paper.name),
            cents=bundle_price(context, paper),
            why_not=why_not,
            tucked=True,
        )
        for name, paper in context.world.papers.items()
        if (why_not := why_not_from_pockets(context, paper, stall.buyers, stall.payers))
    ]
