"""A day of the routine, under the same rules as a day played by hand."""

from collections.abc import Iterator
from datetime import datetime, time
from itertools import takewhile

from newsies_solo.gm import buying, clock, lodge, night, purse, selling
from newsies_solo.gm.city import savings, shops, travel, welfare, work
from newsies_solo.gm.city.facts import earners
from newsies_solo.gm.city.state import PAPERS, REST, Afternoon, Passage
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules import year
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.lodge import DINNER_TIME, Board
from newsies_solo.rules.weather import season_of
from newsies_solo.scenario.activities import Night, Selling
from newsies_solo.world.new_paris import CHEAPEST_MEAL, HOME, SHOES, livelihoods, new_paris

MORNING_HOURS, EVENING_HOURS = 6, 3
TRADE_OPENS, AFTERNOON = time(7), time(16)
_HOUR = 60
_WORTH_A_TRIP = 30
"""With this many papers in hand, no more are bought."""
_SUNDAY = 6
_NIGHT, _SELLING = Night(), Selling()


def _wait_until(play: Play, hour: time) -> Procedure[None]:
    state = play.state
    until = max(state.waiting_until or state.clock, datetime.combine(state.today, hour))
    yield from clock.pass_time(play, until)


def _go(play: Play, district: str) -> Procedure[None]:
    yield from travel.go(play, district, travel.without_paying(play))


def _fit(play: Play) -> list[Person]:
    """The injured stay in bed, and wards are at their guardians'."""
    return [child for child in earners(play, play.able_children) if not child.condition.injury]


def _wage(play: Play, child: Person) -> int:
    post = livelihoods().posts.get(child.post)
    return post.wage if post and post.season in (None, season_of(play.state.today)) else 0


def _pitch(play: Play, districts: tuple[str, ...]) -> str:
    """One of the good districts, and another tomorrow."""
    return districts[play.state.today.toordinal() % len(districts)]


def morning(play: Play) -> Procedure[None]:
    routine = play.state.life.routine
    if routine.mornings == REST or play.state.today.weekday() == _SUNDAY:
        yield from _wait_until(play, time(10))
        return
    fit = _fit(play)
    on_time = play.state.clock.time() <= TRADE_OPENS
    purse.settle(play, [(child, _wage(play, child) * on_time) for child in fit], "wages")
    hands = [child for child in fit if not (on_time and _wage(play, child))]
    yield from _go(play, HOME)
    spared = int(_wants_the_evening(play))
    if routine.mornings == PAPERS and (
        yield from _sell(play, hands, TRADE_OPENS, MORNING_HOURS, spared)
    ):
        return
    trades = livelihoods().trades
    fallback = trades[work.FALLBACK_TRADE]
    trade = trades.get(routine.mornings, fallback)
    yield from _go(play, _pitch(play, trade.good_in))
    yield from _wait_until(play, TRADE_OPENS)
    plying = [(child, trade if work.can_ply(child, trade) else fallback) for child in hands]
    for _ in _hours(play, MORNING_HOURS):
        yield from work.work_an_hour(play, plying)
        yield from clock.pass_minutes(play, _HOUR)


def _hours(play: Play, count: int) -> Iterator[int]:
    """Work stops when a deadline has stopped the clock."""
    return takewhile(lambda _: play.state.waiting_until is None, range(count))


def _sell(
    play: Play, sellers: list[Person], start: time, hours: int, spared: int
) -> Procedure[bool]:
    """Today's papers, or else the likeliest, in a good district. False if none would pay."""
    state = play.state
    state.bundles = [bundle for bundle in state.bundles if bundle.bought == state.today]
    if sellers and sum(bundle.left for bundle in state.bundles) < _WORTH_A_TRIP:
        first_hour = max(start.hour, state.clock.hour)
        _buy(play, sellers, range(first_hour, first_hour + hours), spared)
    if not (sellers and state.bundles):
        return False
    yield from _go(play, _pitch(play, new_paris().papers[state.bundles[-1].paper].good_in))
    yield from _wait_until(play, start)
    for _ in _hours(play, hours):
        if state.bundles:
            yield from selling.sell_for_an_hour(play, _SELLING, sellers)
            yield from clock.pass_minutes(play, _HOUR)
    return True


def _buy(play: Play, sellers: list[Person], hours: range, spared: int) -> None:
    buyers, payers = buying.buyers_today(play), play.children
    buyers = buyers[: max(0, len(buyers) - spared)]
    deals = [
        deal
        for name, paper in new_paris().papers.items()
        for deal in buying.deals(
            play, name, _pitch(play, paper.good_in), hours, buyers, purse.wealth(payers), sellers
        )
        if deal.profit > 0
    ]
    if deals:
        best = max(deals, key=lambda deal: deal.profit)
        purse.raise_from_savings(play, payers, best.cost)
        buying.buy(play, best.id, buyers, payers)


def _weeks_rent(play: Play) -> int:
    children = [child for child in play.children if not child.guardian]
    board = play.state.life.routine.board
    young = sum(child.sheet.age < year.GROWN_UP for child in children)
    return board.price * young + Board.ROOM.price * (young < len(children))


def _can_spare(play: Play, cents: int, weeks: int) -> bool:
    """Whether the pack could pay this, and still have so many weeks' rent."""
    return not purse.short_of(cents + weeks * _weeks_rent(play), play.children, with_savings=True)


def _wants_the_evening(play: Play) -> bool:
    afternoons = play.state.life.routine.afternoons
    pressed = afternoons is Afternoon.SCHOOL_IF_ABLE and not _can_spare(play, 0, 2)
    return len(_fit(play)) > 1 and (pressed or afternoons is Afternoon.EVENING_PAPER)


def afternoon(play: Play, passage: Passage) -> Procedure[None]:
    afternoons, fit = play.state.life.routine.afternoons, _fit(play)
    yield from _go(play, HOME)
    yield from _wait_until(play, AFTERNOON)
    if play.state.today.weekday() == _SUNDAY or afternoons is Afternoon.REST:
        pass
    elif afternoons is Afternoon.EVENING_PAPER or (
        afternoons is Afternoon.SCHOOL_IF_ABLE and not _can_spare(play, 0, 2)
    ):
        if not (yield from _sell(play, fit, AFTERNOON, EVENING_HOURS, 0)):
            fallback = livelihoods().trades[work.FALLBACK_TRADE]
            for _ in _hours(play, EVENING_HOURS):
                yield from work.work_an_hour(play, [(child, fallback) for child in fit])
                yield from clock.pass_minutes(play, _HOUR)
    else:
        pupils = [child for child in fit if child.schooled_on != play.state.today]
        if afternoons is Afternoon.SCHOOL_IF_ABLE:
            pupils = [child for child in pupils if child.lessons < welfare.lessons_needed(child)]
        if pupils and _can_spare(play, welfare.fees_for(play, pupils), 0):
            passage.lessons += 1
            yield from welfare.attend(play, pupils)
    yield from _wait_until(play, DINNER_TIME)


def evening(play: Play, passage: Passage) -> Procedure[bool]:
    """Rent, dinner, clothes, savings and sleep. Returns whether the night is over."""
    if play.frame.asleep_since is None:
        yield from _go(play, HOME)
        yield from _wait_until(play, DINNER_TIME if play.state.clock.hour >= 12 else time(0))
        _pay_the_rent(play)
        housed = all(child.board_on(play.state.today).has_bed for child in play.children)
        life = play.state.life
        if life.had_beds and not housed and life.routine.board.has_bed:
            passage.stop = "somebody has no bed"
        life.had_beds, passage.nights_rough = housed, passage.nights_rough + (not housed)
        lodge.serve_dinner(play)
        _shop_for_necessities(play)
        if play.state.life.routine.puts_by:
            savings.put_by(play, savings.POCKET_MONEY, at_the_bank=False)
            savings.put_by(play, savings.POCKET_MONEY, at_the_bank=True)
    return (yield from night.sleep(play, _NIGHT))


def _pay_the_rent(play: Play) -> None:
    """The chosen board for everybody, or else a bed for as many as can be had."""
    (young, grown), chosen = lodge.rent_due(play), play.state.life.routine.board
    if chosen.has_bed and (borrowers := lodge.borrowers(young)):
        lodge.lend(play, borrowers)
        young = lodge.rent_due(play)[0]
    room = Board.ROOM.price * bool(grown)
    if young and _can_spare(play, chosen.price * len(young) + room, 0):
        lodge.board(play, young, chosen)
    else:
        for child in young:
            if chosen.has_bed and _can_spare(play, Board.BED.price, 0):
                lodge.board(play, [child], Board.BED)
    if grown and chosen.has_bed and _can_spare(play, room, 0):
        lodge.board(play, grown, Board.ROOM)


def _shop_for_necessities(play: Play) -> None:
    wardrobe = play.state.life.routine.wardrobe
    for child in play.able_children:
        if child.fed_on != play.state.today:
            _shop_for(play, child, CHEAPEST_MEAL, "meals", keeping_weeks=1)
        if not child.clothes.at_least(wardrobe):
            only_shoes = child.missing == [Garment.SHOES] and child.kit.at_least(wardrobe)
            ware = SHOES[0] if only_shoes else f"{shops.CLOTHES}{wardrobe}"
            _shop_for(play, child, ware, "clothes", keeping_weeks=2)


def _shop_for(play: Play, child: Person, ware: str, reason: str, *, keeping_weeks: int) -> None:
    name, shop = next(one for one in livelihoods().shops.items() if ware in one[1].wares)
    price = shops.price_of(play, name, ware)
    if _can_spare(play, price, keeping_weeks):
        purse.pay_with_savings(play, play.children, price, reason)
        shops.hand_over(play, child, ware, shop.quality)
