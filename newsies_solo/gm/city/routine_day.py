"""A day of the routine, under the same rules as a day played by hand."""

from collections.abc import Iterator
from datetime import datetime, time
from itertools import takewhile

from newsies_solo.gm.city import pursuits, savings, school, shops, travel, work
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import buying, clock, lodge, night
from newsies_solo.gm.day.deals import deals_on, market_for
from newsies_solo.gm.day.selling_hour import sell_for_an_hour
from newsies_solo.gm.day.shoes import warmth_of
from newsies_solo.gm.day.trade import earners
from newsies_solo.gm.model.life import PAPERS, REST, Afternoon, Passage
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import MoneyReason, StopReason
from newsies_solo.gm.party import purse
from newsies_solo.gm.party.employment import terms_of
from newsies_solo.gm.wages import posts
from newsies_solo.rules.chits import cold_loss
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.lodge import DINNER_TIME, Board
from newsies_solo.rules.names import Grade
from newsies_solo.rules.travel import Conveyance
from newsies_solo.rules.weather import Season, season_of
from newsies_solo.scenario.format.activities import Night, Selling
from newsies_solo.world.ids import CHEAPEST_MEAL, HOME, SHOES

MORNING_HOURS, EVENING_HOURS = 6, 3
_AFTER_A_TRADE = 2
"""The evening's hours, for one who has been at boots or busking all morning."""
TRADE_OPENS, AFTERNOON = time(7), time(16)
_HOUR = 60
_WORTH_A_TRIP = 30
"""With this many papers in hand, no more are bought."""
_SUNDAY = 6
_NIGHT, _SELLING = Night(), Selling()


def _wait_until(context: Context, hour: time) -> Procedure[None]:
    state = context.state
    until = max(state.waiting_until or state.clock, datetime.combine(state.today, hour))
    return clock.pass_time(context, until)


def _go(context: Context, district: str) -> Procedure[None]:
    is_near = context.place.district == district
    by = Conveyance.FOOT if is_near else travel.without_paying(context)
    return travel.go(context, district, by)


def _fit(context: Context) -> list[Person]:
    """The injured and the ill stay in bed, and wards are at their guardians'."""
    return [
        child for child in earners(context, context.able_children) if not child.condition.injury
    ]


def _has_work(context: Context, child: Person) -> bool:
    post = context.scenario.every_post.get(child.post)
    return post is not None and post.season in (None, season_of(context.state.today))


def _pitch(context: Context, districts: tuple[str, ...]) -> str:
    """One of the good districts, and another tomorrow."""
    return districts[context.state.today.toordinal() % len(districts)]


def morning(context: Context) -> Procedure[None]:
    routine = context.state.life.routine
    if routine.mornings == REST or context.state.today.weekday() == _SUNDAY:
        yield from _wait_until(context, time(10))
        return
    fit = _fit(context)
    on_time = context.state.clock.time() <= TRADE_OPENS
    employed = [child for child in fit if on_time and _has_work(context, child)]
    yield from _work_at_their_posts(context, employed)
    hands = [child for child in fit if child not in employed]
    yield from _go(context, HOME)
    # A child may buy one bundle a day, so one holds back if the evening paper will be wanted.
    spared = 1 if len(_fit(context)) > 1 and _works_the_evening(context) else 0
    if routine.mornings == PAPERS and (
        yield from _sell(context, hands, TRADE_OPENS, MORNING_HOURS, spared)
    ):
        return
    trades = context.world.trades
    trade = routine.mornings if routine.mornings in trades else work.FALLBACK_TRADE
    yield from _go(context, _pitch(context, trades[trade].good_in))
    yield from _wait_until(context, TRADE_OPENS)
    yield from _ply(context, hands, trade, MORNING_HOURS)


def _work_at_their_posts(context: Context, employed: list[Person]) -> Procedure[None]:
    if posts.is_on(context):
        for child in employed:
            yield from posts.work_a_day(context, child)
    else:
        wages = [(child, terms_of(context, child, child.post).wage) for child in employed]
        purse.settle(context, wages, MoneyReason.WAGES)


def _ply(context: Context, hands: list[Person], trade: str, hours: int) -> Procedure[None]:
    """Those who lack the tools for the trade fall back on one that needs none."""
    plying = [
        (child, trade if work.can_ply(child, context.world.trades[trade]) else work.FALLBACK_TRADE)
        for child in hands
    ]
    for _ in _hours(context, hours):
        yield from work.work_an_hour(context, plying)
        yield from clock.pass_minutes(context, _HOUR)


def _hours(context: Context, count: int) -> Iterator[int]:
    """Work stops when a deadline has stopped the clock."""
    return takewhile(lambda _: context.state.waiting_until is None, range(count))


def _sell(
    context: Context, sellers: list[Person], start: time, hours: int, spared: int
) -> Procedure[bool]:
    """Today's papers, or else the likeliest, in a good district. False if none would pay."""
    state = context.state
    state.bundles = [bundle for bundle in state.bundles if bundle.bought == state.today]
    if sellers and sum(bundle.left for bundle in state.bundles) < _WORTH_A_TRIP:
        first_hour = max(start.hour, state.clock.hour)
        _buy(context, sellers, range(first_hour, first_hour + hours), spared)
    if not (sellers and state.bundles):
        return False
    yield from _go(context, _pitch(context, context.world.papers[state.bundles[-1].paper].good_in))
    yield from _wait_until(context, start)
    for _ in _hours(context, hours):
        if state.bundles:
            yield from sell_for_an_hour(context, _SELLING, sellers)
            yield from clock.pass_minutes(context, _HOUR)
    return True


def _buy(context: Context, sellers: list[Person], hours: range, spared: int) -> None:
    buyers, payers = buying.buyers_today(context), context.children
    buyers = buyers[: max(0, len(buyers) - spared)]
    market = market_for(context, buyers, purse.wealth(payers), sellers, hours)
    deals = [
        deal
        for name, paper in context.world.papers.items()
        for deal in deals_on(context, market, name, _pitch(context, paper.good_in))
        if deal.profit > 0
    ]
    if deals:
        best = max(deals, key=lambda deal: deal.profit)
        payers = sellers if purse.wealth(sellers) >= best.cost else payers
        purse.raise_from_savings(context, payers, best.cost)
        buying.buy(context, best, buyers, payers)


def _weeks_rent(context: Context) -> int:
    children = [child for child in context.children if not child.guardian]
    board = context.state.life.routine.board
    young = [child for child in children if not lodge.too_old(child)]
    room = lodge.price_of(context, Board.ROOM) if len(young) < len(children) else 0
    return lodge.price_of(context, board) * len(young) + room


def _can_spare(context: Context, cents: int, *, weeks: int = 0) -> bool:
    """Whether the pack could pay this, and still have so many weeks' rent."""
    return not purse.short_of(
        context, cents + weeks * _weeks_rent(context), context.children, with_savings=True
    )


def _works_the_evening(context: Context) -> bool:
    afternoons = context.state.life.routine.afternoons
    if pursuits.takes_today(context):
        return False
    if school.is_shut(context):
        return afternoons is not Afternoon.REST
    if afternoons is Afternoon.SCHOOL_IF_ABLE:
        return not _can_spare(context, 0, weeks=2)
    return afternoons is Afternoon.EVENING_PAPER


def afternoon(context: Context, passage: Passage) -> Procedure[None]:
    fit, resting = _fit(context), context.state.life.routine.afternoons is Afternoon.REST
    yield from _go(context, HOME)
    yield from _wait_until(context, AFTERNOON)
    if pursuits.takes_today(context):
        yield from pursuits.pursue(context, passage)
    elif not resting and context.state.today.weekday() != _SUNDAY:
        if not _works_the_evening(context):
            yield from _go_to_school(context, passage, fit)
        else:
            yield from _work_the_evening(context, fit)
    yield from _wait_until(context, DINNER_TIME)


def _work_the_evening(context: Context, fit: list[Person]) -> Procedure[None]:
    """Whoever has a post has done a day's work already."""
    hands = [child for child in fit if not _has_work(context, child)]
    plied = context.state.life.routine.mornings in context.world.trades
    hours = _AFTER_A_TRADE if plied else EVENING_HOURS
    if not (yield from _sell(context, hands, AFTERNOON, hours, spared=0)):
        yield from _ply(context, hands, work.FALLBACK_TRADE, hours)


def _go_to_school(context: Context, passage: Passage, fit: list[Person]) -> Procedure[None]:
    pupils = [child for child in fit if child.schooled_on != context.state.today]
    if context.state.life.routine.afternoons is Afternoon.SCHOOL_IF_ABLE:
        pupils = [child for child in pupils if child.lessons < school.lessons_needed(child)]
    if pupils and _can_spare(context, school.fees_for(context, pupils)):
        passage.lessons += 1
        yield from school.attend(context, pupils)


def evening(context: Context, passage: Passage) -> Procedure[None]:
    """Rent, dinner, clothes, savings and sleep, or the rest of a sleep that was broken."""
    if context.frame.asleep_since is None:
        yield from _go(context, HOME)
        yield from _wait_until(context, DINNER_TIME if context.state.clock.hour >= 12 else time(0))
        _pay_the_rent(context)
        housed = all(child.board_on(context.state.today).has_bed for child in context.children)
        life = context.state.life
        if life.had_beds and not housed and life.routine.board.has_bed:
            passage.stop = StopReason.NO_BED
        life.had_beds = housed
        if not housed:
            passage.nights_rough += 1
        lodge.serve_dinner(context)
        _shop_for_necessities(context)
        if context.state.life.routine.puts_by:
            savings.put_by(context, savings.POCKET_MONEY, at_the_bank=False)
            savings.put_by(context, savings.POCKET_MONEY, at_the_bank=True)
    yield from night.sleep(context, _NIGHT)


def _pay_the_rent(context: Context) -> None:
    """The chosen board for everybody, or else a bed for as many as can be had."""
    (young, grown), chosen = lodge.rent_due(context), context.state.life.routine.board
    if chosen.has_bed and (borrowers := lodge.borrowers(young)):
        lodge.lend(context, borrowers)
        young = lodge.rent_due(context)[0]
    room = lodge.price_of(context, Board.ROOM) if grown else 0
    if young and _can_spare(context, lodge.price_of(context, chosen) * len(young) + room):
        lodge.board(context, young, chosen)
    else:
        for child in young:
            if chosen.has_bed and _can_spare(context, lodge.price_of(context, Board.BED)):
                lodge.board(context, [child], Board.BED)
    if grown and chosen.has_bed and _can_spare(context, room):
        lodge.board(context, grown, Board.ROOM)
    today = context.state.today
    lodgers = [one for one in context.children if one.board_on(today) is Board.ROOM]
    unfed = [one for one in lodgers if not one.has_dinner_on(today)]
    if (
        unfed
        and chosen.has_dinner
        and _can_spare(context, lodge.price_of_dinners(context, len(unfed)))
    ):
        lodge.pay_for_dinners(context, unfed)


def _shop_for_necessities(context: Context) -> None:
    wardrobe = context.state.life.routine.wardrobe
    for child in context.able_children:
        if child.fed_on != context.state.today:
            weeks = 0 if child.ailment.run_down or child.ailment.ill else 1
            _shop_for(context, child, CHEAPEST_MEAL, MoneyReason.MEALS, keeping_weeks=weeks)
        if ware := _against_the_cold(context, child):
            _shop_for(context, child, ware, MoneyReason.CLOTHES, keeping_weeks=1)
        if not child.clothes.at_least(wardrobe):
            only_shoes = child.missing == [Garment.SHOES] and child.kit.at_least(wardrobe)
            ware = SHOES[0] if only_shoes else shops.kit_of(wardrobe)
            _shop_for(context, child, ware, MoneyReason.CLOTHES, keeping_weeks=2)


def _against_the_cold(context: Context, child: Person) -> str:
    """What they need next to be warm, in winter or a cold snap, however the routine is set."""
    state, warmth = context.state, warmth_of(child)
    is_cold = season_of(state.today) is Season.WINTER or cold_loss(state.sky, warmth)
    if warmth.at_least(Grade.C) or not is_cold:
        return ""
    if Garment.COAT in child.missing and child.kit.at_least(Grade.C):
        return shops.kit_of(Grade.C)
    return SHOES[0] if child.clothes.at_least(Grade.D) else shops.kit_of(Grade.D)


def _shop_for(
    context: Context, child: Person, ware: str, reason: MoneyReason, *, keeping_weeks: int
) -> None:
    name, shop = next(one for one in context.world.shops.items() if ware in one[1].wares)
    price = shops.price_of(context, name, ware)
    if _can_spare(context, price, weeks=keeping_weeks):
        purse.pay_their_own(context, [child], price, reason, context.children)
        shops.hand_over(context, child, ware, shop.quality)
