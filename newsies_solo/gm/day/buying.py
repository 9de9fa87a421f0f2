"""Buying bundles, alone or pooled (9.3, 13.4)."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import buying_menu
from newsies_solo.gm.day.buying_menu import CREDIT, EACH, NONE, Stall, stall_for
from newsies_solo.gm.day.deals import (
    Deal,
    admitted,
    bundle_price,
    may_have_credit,
    salable,
    why_not_from_pockets,
)
from newsies_solo.gm.day.trade import earners, sellers_here
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.model.state import Bundle
from newsies_solo.gm.party import purse
from newsies_solo.rules.selling import BUNDLE
from newsies_solo.scenario.format.activities import Buying


def buyers_today(context: Context) -> list[Person]:
    """One bundle a child a day."""
    return [
        child
        for child in earners(context, context.able_children)
        if child.bought_on != context.state.today
    ]


def bundle_to_be_had(context: Context) -> bool:
    buyers, papers = buyers_today(context), context.world.papers.values()
    return bool(buyers) and (
        any(map(may_have_credit, buyers))
        or any(
            not why_not_from_pockets(context, paper, buyers, context.children) for paper in papers
        )
    )


def buy_bundles(context: Context, spec: Buying) -> Procedure[Next]:
    buyers, payers = buyers_today(context), context.children
    if len(payers) == 1 and buyers:
        yield from _buy_alone(context, spec, buyers[0])
    elif buyers:
        yield from _buy_together(context, spec, buyers, payers)
    return OVER


def _buy_together(
    context: Context, spec: Buying, buyers: list[Person], payers: list[Person]
) -> Procedure[None]:
    stall = stall_for(context, spec, buyers, payers, sellers_here(context))
    answer = yield buying_menu.for_the_pack(context, stall)
    if answer == EACH:
        for child in buyers:
            yield from _buy_alone(context, spec, child)
    else:
        _take(context, stall, answer)


def _buy_alone(context: Context, spec: Buying, child: Person) -> Procedure[None]:
    stall = stall_for(context, spec, [child], [child], [child])
    _take(context, stall, (yield buying_menu.for_one(context, stall)))


def _take(context: Context, stall: Stall, answer: str) -> None:
    if answer == CREDIT:
        _buy_on_credit(context, stall.buyers)
    elif answer != NONE:
        buy(context, stall.deals[answer], stall.buyers, stall.payers)


def _buy_on_credit(context: Context, buyers: list[Person]) -> None:
    state, paper = context.state, context.world.papers[context.world.credit_paper]
    for child in filter(may_have_credit, buyers):
        child.had_credit, child.bought_on = True, state.today
        stakes = {child.id: bundle_price(context, paper)}
        child.owes_paper += stakes[child.id]
        state.bundles.append(
            Bundle(paper=context.world.credit_paper, bought=state.today, left=BUNDLE, stakes=stakes)
        )
        context.note(DayIncident.BOUGHT_ON_CREDIT, child, thing=paper.name)


def buy(context: Context, deal: Deal, buyers: list[Person], payers: list[Person]) -> None:
    """Each payer's stake in the takings is what they put in."""
    state, paper = context.state, context.world.papers[deal.paper]
    for child in admitted(paper, buyers)[: deal.bundles]:
        child.bought_on = state.today
    bundles = f"{deal.bundles} bundles" if deal.bundles > 1 else "a bundle"
    owners = [payer for payer in payers if payer.cents]
    context.note(DayIncident.BOUGHT, owners, thing=f"{bundles} of {paper.name}")
    shares = purse.pay(context, owners, deal.cost, MoneyReason.BUNDLE)
    stakes = {one.id: share for one, share in zip(owners, shares, strict=True) if share}
    copies = salable(context, paper) * deal.bundles
    if copies < BUNDLE * deal.bundles:
        context.note(DayIncident.GLUT, thing=str(copies))
    state.bundles.append(Bundle(paper=deal.paper, bought=state.today, left=copies, stakes=stakes))
