"""Buying bundles, alone or pooled (9.3, 13.4)."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.deals import Deal, admitted, deals_on, market_for, why_not_sold
from newsies_solo.gm.day.trade import earners, sellers_here
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.model.state import Bundle
from newsies_solo.gm.party import purse
from newsies_solo.rules.money import dollars
from newsies_solo.rules.selling import BUNDLE, Paper
from newsies_solo.scenario.format.activities import Buying
from newsies_solo.scenario.language.grammar import capital, listed
from newsies_solo.world.ids import CREDIT_PAPER

_EACH, _NONE, _CREDIT = "each", "none", "credit"


def buyers_today(context: Context) -> list[Person]:
    """One bundle a child a day."""
    return [
        child
        for child in earners(context, context.able_children)
        if child.bought_on != context.state.today
    ]


def _why_not_from_pockets(
    context: Context, paper: Paper, buyers: list[Person], payers: list[Person]
) -> str:
    return why_not_sold(context, paper, buyers) or purse.short_of(paper.bundle_price, payers)


def _may_have_credit(child: Person) -> bool:
    return not child.cents and not child.had_credit


def bundle_to_be_had(context: Context) -> bool:
    buyers, papers = buyers_today(context), context.world.papers.values()
    return bool(buyers) and (
        any(map(_may_have_credit, buyers))
        or any(
            not _why_not_from_pockets(context, paper, buyers, context.children) for paper in papers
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
    question = (
        f"Pool your {dollars(purse.total(payers))} for a bundle of {BUNDLE}? "
        f"Takings are reckoned on {spec.hours} hours of selling."
    )
    offered = _deals(context, spec, buyers, payers, sellers_here(context))
    options = [*_papers(context, offered, buyers, payers), Option(_EACH, "Let each buy alone…")]
    answer = yield _prompt(context, "buy", question, options, buyers)
    if answer == _EACH:
        for child in buyers:
            yield from _buy_alone(context, spec, child)
    elif answer == _CREDIT:
        _buy_on_credit(context, buyers)
    elif answer != _NONE:
        buy(context, offered[answer], buyers, payers)


def _buy_alone(context: Context, spec: Buying, child: Person) -> Procedure[None]:
    question = (
        f"A bundle of {BUNDLE} for {context.called(child)}, with {dollars(child.cents)} to spend? "
        f"Takings are reckoned on {spec.hours} hours of selling."
    )
    alone = [child]
    offered = _deals(context, spec, alone, alone, alone)
    options = _papers(context, offered, alone, alone)
    answer = yield _prompt(context, f"buy:{child.id}", question, options, alone)
    if answer == _CREDIT:
        _buy_on_credit(context, alone)
    elif answer != _NONE:
        buy(context, offered[answer], alone, alone)


def _deals(
    context: Context,
    spec: Buying,
    buyers: list[Person],
    payers: list[Person],
    sellers: list[Person],
) -> dict[str, Deal]:
    """By their options' ids, the most profitable first."""
    district, now = spec.district or context.place.district, context.state.clock.hour
    market = market_for(context, buyers, purse.total(payers), sellers, range(now, now + spec.hours))
    deals = [
        deal for name in context.world.papers for deal in deals_on(context, market, name, district)
    ]
    return {deal.id: deal for deal in sorted(deals, key=lambda deal: -deal.profit)}


def _papers(
    context: Context, offered: dict[str, Deal], buyers: list[Person], payers: list[Person]
) -> list[Option]:
    """The deals, and then the papers that cannot be had."""
    papers = context.world.papers
    options = [_option(papers[deal.paper], deal) for deal in offered.values()]
    for name, paper in papers.items():
        if why_not := _why_not_from_pockets(context, paper, buyers, payers):
            options.append(
                Option(name, capital(paper.name), cents=paper.bundle_price, why_not=why_not)
            )
    return options


def _option(paper: Paper, deal: Deal) -> Option:
    words = capital(paper.name)
    if deal.bundles > 1:
        words += f", {deal.bundles} bundles"
    note = f"{dollars(paper.price)} a copy; about {dollars(round(deal.takings / 5) * 5)} back"
    return Option(deal.id, words, cents=deal.cost, note=note)


def _prompt(
    context: Context, name: str, question: str, options: list[Option], buyers: list[Person]
) -> Prompt:
    if trusted := [one.name for one in buyers if _may_have_credit(one)]:
        paper = context.world.papers[CREDIT_PAPER]
        note = f"{dollars(paper.bundle_price)} to be paid out of the takings"
        words = f"{capital(paper.name)} on credit, for {listed(trusted)}"
        options.append(Option(_CREDIT, words, note=note))
    options.append(Option(_NONE, "Buy nothing"))
    options.sort(key=lambda option: bool(option.why_not))
    default = next(option.id for option in options if option.id != _EACH)
    return Prompt(name, Topic.BUYING, question, tuple(options), default)


def _buy_on_credit(context: Context, buyers: list[Person]) -> None:
    state, paper = context.state, context.world.papers[CREDIT_PAPER]
    for child in filter(_may_have_credit, buyers):
        child.had_credit, child.bought_on = True, state.today
        child.owes_paper += paper.bundle_price
        stakes = {child.id: paper.bundle_price}
        state.bundles.append(
            Bundle(paper=CREDIT_PAPER, bought=state.today, left=BUNDLE, stakes=stakes)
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
    state.bundles.append(
        Bundle(paper=deal.paper, bought=state.today, left=BUNDLE * deal.bundles, stakes=stakes)
    )
