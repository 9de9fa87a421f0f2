"""Buying bundles, alone or pooled (9.3, 13.4)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.trade import earners, sellers_here, state_of_trade
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.model.state import Bundle
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.money import dollars
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import Hand
from newsies_solo.rules.selling import BUNDLE, DRESS_CODE, Paper, mean_sales, sale_modifiers
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.format.activities import Buying
from newsies_solo.scenario.language.grammar import capital, clock_time, listed
from newsies_solo.scenario.language.value_types import WEEKDAYS
from newsies_solo.world.ids import CREDIT_PAPER

_MARGIN = 0.25
_EACH, _NONE, _CREDIT = "each", "none", "credit"


def buyers_today(context: Context) -> list[Person]:
    """One bundle a child a day."""
    return [
        child
        for child in earners(context, context.able_children)
        if child.bought_on != context.state.today
    ]


def _admitted(paper: Paper, buyers: list[Person]) -> list[Person]:
    return [one for one in buyers if not paper.refuses(one.clothes, sponsored=one.sponsored)]


def _why_not(context: Context, paper: Paper, buyers: list[Person]) -> str:
    """Whatever they could pay."""
    match paper.not_on_sale(context.state.clock):
        case "day":
            return f"it comes out on {WEEKDAYS[paper.weekday or 0].title()}s"
        case "hour":
            return f"it comes out at {clock_time(paper.out_at)}"
    if not _admitted(paper, buyers):
        dressed = any(one.clothes.at_least(DRESS_CODE) for one in buyers)
        return "it needs a sponsor" if dressed else f"it needs grade {DRESS_CODE} clothes"
    return ""


def _why_not_from_pockets(
    context: Context, paper: Paper, buyers: list[Person], payers: list[Person]
) -> str:
    return _why_not(context, paper, buyers) or purse.short_of(paper.bundle_price, payers)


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


@lru_cache(maxsize=1 << 12)
def _mean_day(
    paper: Paper, district: str, weather: Weather, clothes: Grade, hand: Hand, hours: range
) -> float:
    sold = 0.0
    for hour in hours:
        trade = sale_modifiers(
            paper, district=district, weather=weather, clothes=clothes, hour=hour % 24
        )
        sold += mean_sales(paper.tn, (hand[0], hand[1] + bonus_of(trade)))
    return sold


class Deal(NamedTuple):
    """So many bundles of a paper, and what they are likely to bring in, in cents."""

    id: str
    bundles: int
    cost: int
    takings: float
    profit: float


def deals(
    context: Context,
    name: str,
    district: str,
    hours: range,
    buyers: list[Person],
    funds: int,
    sellers: list[Person],
) -> Iterator[Deal]:
    """One bundle, if it can be had, and more for as long as each is clearly worth the risk."""
    paper, best = context.world.papers[name], float("-inf")
    if _why_not(context, paper, buyers):
        return
    times = bonus_of(state_of_trade(context))
    demand = sum(
        _mean_day(
            paper,
            district,
            context.state.sky,
            one.clothes,
            one.hand(Skill.SWEET_TONGUE, times),
            hours,
        )
        for one in sellers
    )
    most = min(len(_admitted(paper, buyers)), funds // paper.bundle_price)
    for count in range(1, most + 1):
        cost = paper.bundle_price * count
        takings = min(demand, BUNDLE * count) * paper.price
        if (profit := takings - cost) <= best + paper.bundle_price * _MARGIN:
            return
        best = profit
        yield Deal(name if count == 1 else f"{name}:{count}", count, cost, takings, profit)


def _menu(
    context: Context,
    spec: Buying,
    buyers: list[Person],
    payers: list[Person],
    sellers: list[Person],
) -> list[Option]:
    """Each paper, the most profitable first."""
    district, now = spec.district or context.place.district, context.state.clock.hour
    hours = range(now, now + spec.hours)
    offers: list[tuple[float, Option]] = []
    for name, paper in context.world.papers.items():
        if why_not := _why_not_from_pockets(context, paper, buyers, payers):
            closed = Option(name, capital(paper.name), cents=paper.bundle_price, why_not=why_not)
            offers.append((float("-inf"), closed))
        for deal in deals(context, name, district, hours, buyers, purse.total(payers), sellers):
            words = capital(paper.name) + f", {deal.bundles} bundles" * (deal.bundles > 1)
            note = (
                f"{dollars(paper.price)} a copy; about {dollars(round(deal.takings / 5) * 5)} back"
            )
            offers.append((deal.profit, Option(deal.id, words, cents=deal.cost, note=note)))
    return [option for _, option in sorted(offers, key=lambda offer: -offer[0])]


def _prompt(
    context: Context, name: str, question: str, options: list[Option], credit: list[Person]
) -> Prompt:
    if credit:
        paper = context.world.papers[CREDIT_PAPER]
        note = f"{dollars(paper.bundle_price)} to be paid out of the takings"
        words = f"{capital(paper.name)} on credit, for {listed([one.name for one in credit])}"
        options.append(Option(_CREDIT, words, note=note))
    options.append(Option(_NONE, "Buy nothing"))
    options.sort(key=lambda option: bool(option.why_not))
    default = next(option.id for option in options if option.id != _EACH)
    return Prompt(name, Topic.BUYING, question, tuple(options), default)


def buy_bundles(context: Context, spec: Buying) -> Procedure[Next]:
    buyers, payers = buyers_today(context), context.children
    if len(payers) == 1 and buyers:
        yield from _buy_alone(context, spec, buyers[0])
    elif buyers:
        options = _menu(context, spec, buyers, payers, sellers_here(context))
        options.append(Option(_EACH, "Let each buy alone…"))
        credit = [one for one in buyers if _may_have_credit(one)]
        question = (
            f"Pool your {dollars(purse.total(payers))} for a bundle of {BUNDLE}? "
            f"Takings are reckoned on {spec.hours} hours of selling."
        )
        answer = yield _prompt(context, "buy", question, options, credit)
        if answer == _EACH:
            for child in buyers:
                yield from _buy_alone(context, spec, child)
        else:
            buy(context, answer, buyers, payers)
    return OVER


def _buy_alone(context: Context, spec: Buying, child: Person) -> Procedure[None]:
    question = (
        f"A bundle of {BUNDLE} for {context.called(child)}, with {dollars(child.cents)} to spend? "
        f"Takings are reckoned on {spec.hours} hours of selling."
    )
    options = _menu(context, spec, [child], [child], [child])
    answer = yield _prompt(
        context, f"buy:{child.id}", question, options, [child] * _may_have_credit(child)
    )
    buy(context, answer, [child], [child])


def buy(context: Context, answer: str, buyers: list[Person], payers: list[Person]) -> None:
    state, papers = context.state, context.world.papers
    if answer == _CREDIT:
        paper = papers[CREDIT_PAPER]
        for child in filter(_may_have_credit, buyers):
            child.had_credit, child.bought_on = True, state.today
            child.owes_paper += paper.bundle_price
            stakes = {child.id: paper.bundle_price}
            state.bundles.append(
                Bundle(paper=CREDIT_PAPER, bought=state.today, left=BUNDLE, stakes=stakes)
            )
            context.note(DayIncident.BOUGHT_ON_CREDIT, child, thing=paper.name)
    elif answer != _NONE:
        name, _, several = answer.partition(":")
        paper, count = papers[name], int(several or 1)
        for child in _admitted(paper, buyers)[:count]:
            child.bought_on = state.today
        bundles = f"{count} bundles" if several else "a bundle"
        owners = [payer for payer in payers if payer.cents]
        context.note(DayIncident.BOUGHT, owners, thing=f"{bundles} of {paper.name}")
        shares = purse.pay(context, owners, paper.bundle_price * count, MoneyReason.BUNDLE)
        stakes = {one.id: share for one, share in zip(owners, shares, strict=True) if share}
        state.bundles.append(
            Bundle(paper=name, bought=state.today, left=BUNDLE * count, stakes=stakes)
        )
