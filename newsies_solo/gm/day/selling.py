"""An hour of selling papers, for the whole pack (9.3)."""

from collections import Counter
from typing import NamedTuple

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.checks.trials import pooled
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import clock
from newsies_solo.gm.day.trade import sellers_here, state_of_trade
from newsies_solo.gm.model.events import HourSold, Sale
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.model.state import Bundle
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import Modifier, Target, bonus_of
from newsies_solo.rules.money import split_by_stake
from newsies_solo.rules.odds import Hand, check_odds
from newsies_solo.rules.selling import mean_sales, papers_sold, sale_modifiers, sales_dice
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.activities import Selling
from newsies_solo.scenario.language.grammar import counted

HOUR = 60
_SKILL = Skill.SWEET_TONGUE
_LIVELIHOOD = "selling"


class _Pitch(NamedTuple):
    """One seller's roll for the hour."""

    seller: Person
    tn: int
    modifiers: tuple[Modifier, ...]

    @property
    def hand(self) -> Hand:
        return self.seller.sheet.pool(_SKILL), bonus_of(self.modifiers)


def sell(context: Context, spec: Selling) -> Procedure[Next]:
    """Plays one hour, or the decision to stop."""
    state, frame = context.state, context.frame
    sellers = sellers_here(context)
    if not state.bundles or not sellers or frame.hours_sold >= spec.hours:
        return OVER
    if free_time.no_time_for(context, HOUR):
        context.note(DayIncident.NOT_AN_HOUR_LEFT)
        return OVER
    stale = _all_stale(context)
    must_ask = stale or (spec.ask and frame.hours_sold)
    if must_ask and not (yield from _goes_on(context, spec, stale)):
        return OVER
    yield from sell_for_an_hour(context, spec, sellers)
    frame.hours_sold += 1
    yield from clock.pass_minutes(context, HOUR)
    return AGAIN


def _goes_on(context: Context, spec: Selling, stale: bool) -> Procedure[bool]:
    left = counted(sum(bundle.left for bundle in context.state.bundles), "paper")
    question = f"You have {left} left" + (", and they are yesterday's." if stale else ".")
    risk = "hardly anybody buys, and a fumble can cost chits" if stale else ""
    options = (
        _with_odds(context, Option("sell", "Sell for an hour", minutes=HOUR, risk=risk), spec),
        Option("stop", "Stop selling"),
    )
    default = "stop" if stale else "sell"
    return (yield Prompt("sell", Topic.SELLING, question, options, default)) == "sell"


def _all_stale(context: Context) -> bool:
    return all(bundle.bought != context.state.today for bundle in context.state.bundles)


def with_first_hour(context: Context, option: Option, spec: Selling) -> Option:
    """For a choice that sets the pack selling there and then, if it will, without asking again."""
    if _all_stale(context) or not sellers_here(context) or free_time.no_time_for(context, HOUR):
        return option
    return _with_odds(context, option, spec)


def _with_odds(context: Context, option: Option, spec: Selling) -> Option:
    """The percentage is for the first seller's pitch; the papers are what all should sell."""
    times = state_of_trade(context)
    pitches = [
        _pitch(context, spec, seller, bundle, times)
        for seller in sellers_here(context)
        if (bundle := _bundle_for(context, seller))
    ]
    if not pitches:
        return option
    first, left = pitches[0], sum(bundle.left for bundle in context.state.bundles)
    likely = min(left, round(sum(mean_sales(pitch.tn, pitch.hand) for pitch in pitches)))
    modifiers = pooled(context, [(pitch.seller, pitch.modifiers) for pitch in pitches])
    return option._replace(
        odds=check_odds(first.tn, first.hand),
        promise=RollPromise.SELLING,
        chance_of="a good hour",
        trial=Trial(context.called(first.seller), _SKILL.label, first.tn, modifiers=modifiers),
        note=f"about {counted(likely, 'paper')} in all",
    )


def _pitch(
    context: Context, spec: Selling, seller: Person, bundle: Bundle, times: list[Modifier]
) -> _Pitch:
    state, paper = context.state, context.world.papers[bundle.paper]
    trade = sale_modifiers(
        paper,
        district=context.place.district,
        weather=state.sky,
        clothes=seller.clothes,
        hour=state.clock.hour,
        extra=spec.extra,
        stale=bundle.bought != state.today,
    )
    return _Pitch(seller, paper.tn, (*seller.modifiers(_SKILL), *trade, *times))


def _bundle_for(context: Context, seller: Person) -> Bundle | None:
    """Today's before yesterday's; their own before a friend's."""
    today = context.state.today
    return min(
        (bundle for bundle in context.state.bundles if bundle.left),
        key=lambda bundle: (bundle.bought != today, seller.id not in bundle.stakes),
        default=None,
    )


def sell_for_an_hour(context: Context, spec: Selling, sellers: list[Person]) -> Procedure[None]:
    state, papers = context.state, context.world.papers
    results, sales = [], []
    takings: Counter[int] = Counter()
    name, times = papers[state.bundles[-1].paper].name, state_of_trade(context)
    for seller in sellers:
        if (bundle := _bundle_for(context, seller)) is None:
            break
        pitch = _pitch(context, spec, seller, bundle, times)
        key = f"selling/{seller.hours_worked.get(_LIVELIHOOD, 0)}/{seller.id}"
        goal = Target(pitch.tn, bonus_of(pitch.modifiers))
        task = rolling.Task(seller, _SKILL, pitch.modifiers, goal, key)
        result = yield from rolling.attempt(context, task)
        if seller is sellers[0]:
            context.tell(Settled(RollPromise.SELLING, result.first.outcome.passed))
        outcome = result.rolled.outcome
        dice = yield from rolling.roll_for(
            context, seller, sales_dice(outcome)[0], f"{key}/papers", "papers sold"
        )
        sold = papers_sold(outcome, dice.total, bundle.left)
        bundle.left -= sold
        place = next(place for place, one in enumerate(state.bundles) if one is bundle)
        takings[place] += sold * papers[bundle.paper].price
        results.append((seller, result))
        sales.append(Sale(result.rolled, dice, sold))
    cents, left = sum(takings.values()), sum(bundle.left for bundle in state.bundles)
    context.tell(
        HourSold(state.clock, state.sky, name, _headline(context), tuple(sales), cents, left)
    )
    for seller, result in results:
        seller.hours_worked[_LIVELIHOOD] = seller.hours_worked.get(_LIVELIHOOD, 0) + 1
        rolling.conclude(context, seller, result, tell=False)
    _share_out(context, takings)
    state.totals.papers_sold += sum(sale.papers for sale in sales)
    state.totals.takings += cents
    state.takings_today += cents
    state.bundles = [bundle for bundle in state.bundles if bundle.left]


def _headline(context: Context) -> str:
    headlines, now = context.scenario.manifest.headlines, context.state.clock
    return headlines[(now.toordinal() * 24 + now.hour + 1) % len(headlines)] if headlines else ""


def _share_out(context: Context, takings: Counter[int]) -> None:
    """By stake. `takings` is by each bundle's place. One had on credit is paid for first."""
    shares: Counter[str] = Counter()
    for place, cents in takings.items():
        stakes = dict(sorted(context.state.bundles[place].stakes.items()))
        shares.update(dict(zip(stakes, split_by_stake(cents, list(stakes.values())), strict=True)))
    owners = [child for child in context.state.pack if shares[child.id]]
    purse.settle(context, [(child, shares[child.id]) for child in owners], MoneyReason.SALES)
    repaid = [(child, min(child.owes_paper, shares[child.id])) for child in owners]
    for child, cents in repaid:
        child.owes_paper -= cents
    purse.settle(context, [(child, -cents) for child, cents in repaid], MoneyReason.CREDIT)
