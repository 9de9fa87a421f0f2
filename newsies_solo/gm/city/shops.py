"""Shopping (4.3, 4.4)."""

from newsies_solo.gm.city.carrying import has_room
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day import clock
from newsies_solo.gm.day.shoes import has_spare_shoes, is_shoes
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ForAWare
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import advice, purse
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.names import Grade
from newsies_solo.rules.wealth import asking_price
from newsies_solo.scenario.language.grammar import capital, listed
from newsies_solo.world.ids import BICYCLE, SCHOOL_BOOKS, SCHOOL_SUPPLIES, SEWING_KIT, SHOES
from newsies_solo.world.models import World

_MINUTES = 10
_ON_THE_COUNTER = 6
_EACH = "each"
_USES = {
    BICYCLE: "carries two, faster than walking",
    SEWING_KIT: "mends rags",
    SCHOOL_SUPPLIES: "with a school book, fewer lessons are needed",
    **dict.fromkeys(SCHOOL_BOOKS, "with school supplies, fewer lessons are needed"),
}


def kit_of(grade: Grade) -> str:
    """The id under which a shop stocks a whole set of clothes."""
    return f"clothes_{grade}"


_KITS = {kit_of(grade): grade for grade in Grade}


def price_of(context: Context, shop: str, ware: str) -> int:
    """It is different in each shop, and changes each week."""
    world = context.world
    if ware in _KITS:
        listed = world.clothes[_KITS[ware]]
    else:
        listed = (world.meals.get(ware) or world.goods[ware]).cents
    dice = context.roll(TWO_DICE, f"price/{shop}/{ware}/{context.state.today.toordinal() // 7}")
    markup, inflation = world.shops[shop].markup, context.state.life.inflation
    # For the finest clothes, the table gives only the least that they can cost (4.4).
    or_more = ware == kit_of(Grade.A)
    price = asking_price(listed, dice.total, inflation, markup=markup, or_more=or_more)
    return max(1, changed(price, times(context).prices))


def _name(world: World, ware: str) -> str:
    if ware in _KITS:
        return f"a kit of grade {_KITS[ware]} clothes"
    return (world.meals.get(ware) or world.goods[ware]).name


def _is_barefoot(child: Person) -> bool:
    """Robbed of the kit's shoes, or in a kit that has none and without a sound pair."""
    if child.kit.at_least(Grade.C):
        return Garment.SHOES in child.missing
    return not has_spare_shoes(child)


def _no_use(context: Context, child: Person, ware: str) -> str:
    """Why this child should not be sold it."""
    if ware in context.world.meals:
        return "already fed today" if child.fed_on == context.state.today else ""
    if ware in _KITS:
        good_enough = child.clothes.at_least(_KITS[ware])
        return "no better than what is worn now" if good_enough else ""
    if ware in SHOES:
        return "" if _is_barefoot(child) else "nobody is barefoot"
    item = context.scenario.id_of_common(ware)
    if item in child.items:
        return "already owned"
    return "" if has_room(context, child, item) else "too much to carry"


def hand_over(context: Context, child: Person, ware: str, quality: Grade) -> None:
    _give(context, child, ware, quality)
    context.note(CityIncident.PURCHASED, child, thing=_name(context.world, ware))


def _give(context: Context, child: Person, ware: str, quality: Grade) -> None:
    if ware in context.world.meals:
        child.fed_on = context.state.today
    elif ware in _KITS:
        child.kit, child.missing = _KITS[ware], []
    elif ware in SHOES:
        _put_on_shoes(child, context.scenario.id_of_common(ware), quality)
    else:
        child.items.append(item := context.scenario.id_of_common(ware))
        child.quality[item] = quality


def _put_on_shoes(child: Person, pair: str, quality: Grade) -> None:
    """They make a good kit whole again. With a poor one, they replace any worn-out pair."""
    child.missing = [garment for garment in child.missing if garment is not Garment.SHOES]
    if not child.kit.at_least(Grade.C):
        child.items = [item for item in child.items if not is_shoes(item)] + [pair]
        child.quality[pair] = quality


def shop_at(context: Context, name: str) -> Procedure[Next]:
    """Makes one purchase, and asks again until they leave."""
    shop, children = context.world.shops[name], context.able_children
    if not any(child.clothes.at_least(shop.dress_code) for child in children):
        context.note(CityIncident.SHOWN_OUT, children, thing=shop.dress_code.value)
        return OVER
    wares = [_option(context, name, ware, children) for ware in shop.wares]
    wares.sort(key=lambda option: (bool(option.why_not), not option.note))
    options = [Option(BACK, "Leave"), *_shelved(wares)]
    question = (
        f"{capital(shop.name)}: goods of grade {shop.quality} (A is the best, E the worst). "
        f"You carry {purse.in_common(context, purse.total(children), children)}."
    )
    ware = yield Prompt(
        f"shop:{name}", Topic.CITY, question, tuple(options), BACK, more="Other goods…"
    )
    if ware == BACK:
        return OVER
    price = price_of(context, name, ware)
    if takers := (yield from _for_whom(context, ware, price)):
        for child in takers:
            _give(context, child, ware, shop.quality)
        context.note(CityIncident.PURCHASED, takers, thing=_name(context.world, ware))
        purse.pay_their_own(context, takers, price, ForAWare(_name(context.world, ware)), children)
        yield from clock.pass_minutes(context, _MINUTES)
    return Next(over=free_time.time_is_up(context))


def _shelved(wares: list[Option]) -> list[Option]:
    """In a big shop, what can be bought now comes first, and the rest is one step away."""
    if len(wares) <= _ON_THE_COUNTER + 1:
        return wares
    for_sale = [ware for ware in wares if not ware.why_not]
    shown = (for_sale or sorted(wares, key=lambda ware: ware.cents))[:_ON_THE_COUNTER]
    return advice.tuck_all_but(wares, [ware.id for ware in shown])


def _use_of(context: Context, ware: str) -> str:
    """What it does in the rules, if anything does."""
    world = context.world
    if ware in world.meals:
        return "a hungry day costs a chit"
    if ware in _KITS:
        return "better clothes sell more papers"
    if ware in SHOES:
        return "for the barefoot, against the cold"
    if trades := [trade.name for trade in world.trades.values() if ware in trade.tools]:
        return f"for {listed(trades)}"
    return "to carry more" if world.goods[ware].bag else _USES.get(ware, "")


def _option(context: Context, shop: str, ware: str, children: list[Person]) -> Option:
    price, why_not = price_of(context, shop, ware), _no_use(context, children[0], ware)
    if not (why_not and all(_no_use(context, friend, ware) for friend in children[1:])):
        why_not = purse.cannot_spend(context, price, children)
    label = capital(_name(context.world, ware))
    if why_not:
        label += f", {context.money(price)}"
    return Option(ware, label, cents=price, note=_use_of(context, ware), why_not=why_not)


def _for_whom(context: Context, ware: str, price: int) -> Procedure[list[Person]]:
    """Asks only if several have a use for it."""
    children = context.able_children
    takers = [child for child in children if not _no_use(context, child, ware)]
    if len(takers) == 1:
        return takers
    options = [Option(child.id, capital(context.called(child))) for child in takers]
    total = price * len(takers)
    each = Option(
        _EACH, "One each", cents=total, why_not=purse.cannot_spend(context, total, children)
    )
    options += [each, Option(BACK, "Nobody")]
    default = _EACH if ware in context.world.meals and not each.why_not else takers[0].id
    answer = yield Prompt("shop:whom", Topic.CITY, "For whom?", tuple(options), default)
    return [child for child in takers if answer in (child.id, _EACH)]
