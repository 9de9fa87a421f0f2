"""An hour of selling papers, for the whole pack (9.3)."""

from collections import Counter

from newsies_solo.gm.checks import rolling
from newsies_solo.gm.checks.tasks import Task
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day import exposure
from newsies_solo.gm.day.pitches import SKILL, bundle_for, pitch_of
from newsies_solo.gm.day.trade import state_of_trade
from newsies_solo.gm.model.events import HourSold, Sale
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.state import Spell
from newsies_solo.gm.party import purse
from newsies_solo.rules.checks import Target, bonus_of
from newsies_solo.rules.hawking import money_back
from newsies_solo.rules.money import split_by_stake
from newsies_solo.rules.selling import papers_sold, sales_dice
from newsies_solo.scenario.format.activities import Selling

_LIVELIHOOD = "selling"
_PLAINLY = Spell(until=1)


def sell_for_an_hour(
    context: Context, spec: Selling, sellers: list[Person], spell: Spell = _PLAINLY
) -> Procedure[None]:
    state, papers = context.state, context.world.papers
    results, sales = [], []
    takings: Counter[int] = Counter()
    name = papers[state.bundles[-1].paper].name
    trade = (*state_of_trade(context), *spell.manner.modifiers)
    for seller in sellers:
        if (bundle := bundle_for(context, seller)) is None:
            break
        pitch = pitch_of(context, spec, seller, bundle, state.clock.hour).helped_by(trade)
        key = f"selling/{seller.hours_worked.get(_LIVELIHOOD, 0)}/{seller.id}"
        goal = Target(pitch.tn, bonus_of(pitch.modifiers))
        task = Task(seller, SKILL, pitch.modifiers, goal, key)
        result = yield from rolling.attempt(context, task)
        if seller is sellers[0]:
            context.tell(Settled(RollPromise.SELLING, result.first.outcome.passed))
        outcome = result.rolled.outcome
        dice = yield from roll_for(
            context, seller, sales_dice(outcome)[0], f"{key}/papers", "papers sold"
        )
        sold = papers_sold(outcome, dice.total, bundle.left, times(context).sales)
        bundle.left -= sold
        place = next(place for place, one in enumerate(state.bundles) if one is bundle)
        takings[place] += sold * papers[bundle.paper].price
        results.append((seller, result))
        sales.append(Sale(result.rolled, dice, sold))
    given_back: Counter[int] = Counter()
    if spell.found_out:
        given_back.update({place: money_back(cents) for place, cents in takings.items()})
    takings -= given_back
    cents, left = sum(takings.values()), sum(bundle.left for bundle in state.bundles)
    cry, refunds = _headline(context), given_back.total()
    context.tell(HourSold(state.clock, state.sky, name, cry, tuple(sales), cents, left, refunds))
    for seller, result in results:
        seller.hours_worked[_LIVELIHOOD] = seller.hours_worked.get(_LIVELIHOOD, 0) + 1
        exposure.note_the_hour(context, seller)
        rolling.conclude(context, seller, result, tell=False)
    _share_out(context, takings)
    state.totals.papers_sold += sum(sale.papers for sale in sales)
    state.totals.takings += cents
    state.takings_today += cents
    state.bundles = [bundle for bundle in state.bundles if bundle.left]


def _headline(context: Context) -> str:
    headlines, now = context.scenario.manifest.headlines, context.state.clock
    return headlines[(now.toordinal() + now.hour + 1) % len(headlines)] if headlines else ""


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
