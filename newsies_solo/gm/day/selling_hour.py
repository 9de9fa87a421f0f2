"""An hour of selling papers, for the whole pack (9.3)."""

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.checks.tasks import Task
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day import exposure
from newsies_solo.gm.day.pitches import SKILL, bundle_for, pitch_of
from newsies_solo.gm.day.shares import shares_of
from newsies_solo.gm.day.trade import state_of_trade
from newsies_solo.gm.model.events import HourSold, Sale
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.state import Bundle, Spell
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import Outcome, Target, bonus_of, judge
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.hawking import money_back
from newsies_solo.rules.selling import papers_sold, sales_dice
from newsies_solo.scenario.format.activities import Selling

_LIVELIHOOD = "selling"
_PLAINLY = Spell(until=1)
_Takings = dict[int, int]
"""Cents, by each bundle's place."""


def sell_for_an_hour(
    context: Context, spec: Selling, sellers: list[Person], spell: Spell = _PLAINLY
) -> Procedure[None]:
    if context.unattended:
        return _sell_untold(context, spec, sellers)
    state, papers = context.state, context.world.papers
    results, sales = [], []
    takings: _Takings = {}
    name = papers[state.bundles[-1].paper].name
    trade = (*state_of_trade(context), *spell.manner.modifiers)
    for seller in sellers:
        if (bundle := bundle_for(context, seller)) is None:
            break
        pitch = pitch_of(context, spec, seller, bundle, state.clock.hour).helped_by(trade)
        key, goal = _key_for(seller), Target(pitch.tn, bonus_of(pitch.modifiers))
        task = Task(seller, SKILL, pitch.modifiers, goal, key)
        result = yield from rolling.attempt(context, task)
        if seller is sellers[0]:
            context.tell(Settled(RollPromise.SELLING, result.first.outcome.passed))
        outcome = result.rolled.outcome
        dice = yield from roll_for(
            context, seller, sales_dice(outcome)[0], f"{key}/papers", "papers sold"
        )
        sold = _hand_over(context, bundle, outcome, dice, takings)
        results.append((seller, result))
        sales.append(Sale(result.rolled, dice, sold))
    given_back = {place: money_back(cents) for place, cents in takings.items() if spell.found_out}
    kept = {place: cents - given_back.get(place, 0) for place, cents in takings.items()}
    takings = {place: cents for place, cents in kept.items() if cents > 0}
    cents, left = sum(takings.values()), sum(bundle.left for bundle in state.bundles)
    cry, refunds = _headline(context), sum(given_back.values())
    made = tuple(sales)
    context.tell(
        HourSold(state.clock, state.sky, name, cry, made, cents, context.money, left, refunds)
    )
    for seller, result in results:
        rolling.conclude(context, seller, result, tell=False)
    _close_the_hour(context, sellers, takings, [sale.papers for sale in sales])


def _sell_untold(context: Context, spec: Selling, sellers: list[Person]) -> None:
    """The same rolls, with nothing shown or asked. They are most of the work of a routine."""
    takings: _Takings = {}
    trade, hour, sales = bonus_of(state_of_trade(context)), context.state.clock.hour, []
    for seller in sellers:
        if (bundle := bundle_for(context, seller)) is None:
            break
        pitch, key = pitch_of(context, spec, seller, bundle, hour), _key_for(seller)
        pool, bonus = pitch.hand
        outcome = judge(context.dice.roll(pool, key).tally, pitch.tn, bonus + trade)
        dice = context.dice.roll(sales_dice(outcome)[0], f"{key}/papers")
        sales.append(_hand_over(context, bundle, outcome, dice, takings))
    _close_the_hour(context, sellers, takings, sales)


def _key_for(seller: Person) -> str:
    return f"selling/{seller.hours_worked.get(_LIVELIHOOD, 0)}/{seller.id}"


def _hand_over(
    context: Context, bundle: Bundle, outcome: Outcome, dice: Roll, takings: _Takings
) -> int:
    """Returns how many are sold."""
    sold = papers_sold(outcome, dice.total, bundle.left, times(context).sales)
    bundle.left -= sold
    for place, one in enumerate(context.state.bundles):
        if one is bundle:
            takings[place] = takings.get(place, 0) + sold * context.world.papers[bundle.paper].price
    return sold


def _close_the_hour(
    context: Context, sellers: list[Person], takings: _Takings, sales: list[int]
) -> None:
    """The last of the sellers may have found no papers left, and have a share all the same."""
    state, cents = context.state, sum(takings.values())
    for seller in sellers[: len(sales)]:
        seller.hours_worked[_LIVELIHOOD] = seller.hours_worked.get(_LIVELIHOOD, 0) + 1
        exposure.note_the_hour(context, seller)
    _share_out(context, takings, sellers)
    state.totals.papers_sold += sum(sales)
    state.totals.takings += cents
    state.takings_today += cents
    state.bundles = [bundle for bundle in state.bundles if bundle.left]


def _headline(context: Context) -> str:
    headlines, now = context.scenario.manifest.headlines, context.state.clock
    return headlines[(now.toordinal() + now.hour + 1) % len(headlines)] if headlines else ""


def _share_out(context: Context, takings: _Takings, sellers: list[Person]) -> None:
    """A bundle had on credit is paid for first."""
    shares: dict[str, int] = {}
    for place, cents in takings.items():
        for name, part in shares_of(context, context.state.bundles[place], cents, sellers):
            shares[name] = shares.get(name, 0) + part
    paid = [(child, shares[child.id]) for child in context.state.pack if shares.get(child.id)]
    purse.settle(context, paid, MoneyReason.SALES)
    if repaid := [(child, min(child.owes_paper, had)) for child, had in paid if child.owes_paper]:
        for child, cents in repaid:
            child.owes_paper -= cents
        purse.settle(context, [(child, -cents) for child, cents in repaid], MoneyReason.CREDIT)
