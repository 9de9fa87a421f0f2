"""Which papers can be had, and what a bundle is likely to bring in (9.3, 13.4)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day.trade import state_of_trade
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import Hand
from newsies_solo.rules.selling import BUNDLE, DRESS_CODE, Paper, mean_sales, sale_modifiers
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.language.grammar import clock_time
from newsies_solo.scenario.language.value_types import WEEKDAYS

_MARGIN = 0.25
"""The part of its price that a further bundle must add to the profit."""


def bundle_price(context: Context, paper: Paper) -> int:
    return max(1, changed(paper.bundle_price, times(context).bundles))


def salable(context: Context, paper: Paper) -> int:
    """Of a bundle. Day in and day out, a street buys only so many dear papers."""
    return paper.street_buys if context.mode is Mode.LIFE else BUNDLE


def admitted(paper: Paper, buyers: list[Person]) -> list[Person]:
    return [one for one in buyers if not paper.refuses(one.clothes, sponsored=one.sponsored)]


def why_not_sold(context: Context, paper: Paper, buyers: list[Person]) -> str:
    """Why none of them would be sold a bundle now, whatever they could pay; or nothing."""
    match paper.not_on_sale(context.state.clock):
        case "day":
            return f"it comes out on {WEEKDAYS[paper.weekday or 0].title()}s"
        case "hour":
            return f"it comes out at {clock_time(paper.out_at)}"
    if not admitted(paper, buyers):
        dressed = any(one.clothes.at_least(DRESS_CODE) for one in buyers)
        return "it needs a sponsor" if dressed else f"it needs grade {DRESS_CODE} clothes"
    return ""


def why_not_from_pockets(
    context: Context, paper: Paper, buyers: list[Person], payers: list[Person]
) -> str:
    price = bundle_price(context, paper)
    return why_not_sold(context, paper, buyers) or purse.short_of(context, price, payers)


def may_have_credit(child: Person) -> bool:
    return not child.cents and not child.had_credit


@lru_cache(maxsize=1 << 12)
def _mean_copies(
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

    paper: str
    bundles: int
    cost: int
    takings: float
    if_all_sell: int

    @property
    def id(self) -> str:
        return self.paper if self.bundles == 1 else f"{self.paper}:{self.bundles}"

    @property
    def profit(self) -> float:
        return self.takings - self.cost

    @property
    def profit_at_best(self) -> int:
        return self.if_all_sell - self.cost


class Market(NamedTuple):
    """Who would buy and sell, with how much, and when. `times` is the state of trade."""

    buyers: list[Person]
    funds: int
    sellers: list[Person]
    hours: range
    times: int


def market_for(
    context: Context, buyers: list[Person], funds: int, sellers: list[Person], hours: range
) -> Market:
    return Market(buyers, funds, sellers, hours, bonus_of(state_of_trade(context)))


def demand_for(context: Context, market: Market, paper: Paper, district: str) -> float:
    custom = 1 + times(context).sales / 100
    return custom * sum(
        _mean_copies(
            paper,
            district,
            context.state.sky,
            one.clothes,
            one.hand(Skill.SWEET_TONGUE, market.times),
            market.hours,
        )
        for one in market.sellers
    )


def deal_of(context: Context, name: str, paper: Paper, bundles: int, demand: float) -> Deal:
    copies, cost = salable(context, paper) * bundles, bundle_price(context, paper) * bundles
    return Deal(name, bundles, cost, min(demand, copies) * paper.price, copies * paper.price)


def deals_on(
    context: Context, market: Market, name: str, district: str, *, one_too_many: bool = False
) -> Iterator[Deal]:
    """One bundle, if it can be had, and more for as long as each is clearly worth the risk."""
    paper, best = context.world.papers[name], float("-inf")
    if paper.not_on_sale(context.state.clock) or not (buyers := admitted(paper, market.buyers)):
        return
    demand, price = demand_for(context, market, paper, district), bundle_price(context, paper)
    most = min(len(buyers), market.funds // price)
    for count in range(1, most + 1):
        deal = deal_of(context, name, paper, count, demand)
        if deal.profit <= best + price * _MARGIN:
            if one_too_many:
                yield deal
            return
        best = deal.profit
        yield deal
