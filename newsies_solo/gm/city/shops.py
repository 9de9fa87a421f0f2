"""Shopping (4.3, 4.4)."""

from newsies_solo.gm.city.carrying import has_room
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import clock
from newsies_solo.gm.day.shoes import has_spare_shoes, is_shoes
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ForAWare
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.money import dollars
from newsies_solo.rules.names import Grade
from newsies_solo.rules.wealth import asking_price
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.world.ids import SHOES
from newsies_solo.world.models import World

_MINUTES = 10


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
    return asking_price(listed, dice.total, inflation, markup=markup, or_more=or_more)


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
    if ware in context.world.meals:
        child.fed_on = context.state.today
    elif ware in _KITS:
        child.kit, child.missing = _KITS[ware], []
    elif ware in SHOES:
        _put_on_shoes(child, context.scenario.id_of_common(ware), quality)
    else:
        child.items.append(item := context.scenario.id_of_common(ware))
        child.quality[item] = quality
    context.note(CityIncident.PURCHASED, child, thing=_name(context.world, ware))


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
    options = [Option(BACK, "Leave"), *(_option(context, name, ware) for ware in shop.wares)]
    options.sort(key=lambda option: bool(option.why_not))
    question = (
        f"{capital(shop.name)}: grade {shop.quality} goods. "
        f"You have {dollars(purse.total(children))} with you."
    )
    ware = yield Prompt(f"shop:{name}", Topic.CITY, question, tuple(options), BACK)
    if ware == BACK:
        return OVER
    if child := (yield from _for_whom(context, ware)):
        hand_over(context, child, ware, shop.quality)
        reason = ForAWare(_name(context.world, ware))
        purse.pay(context, children, price_of(context, name, ware), reason)
        yield from clock.pass_minutes(context, _MINUTES)
    return Next(over=free_time.time_is_up(context))


def _option(context: Context, shop: str, ware: str) -> Option:
    price, children = price_of(context, shop, ware), context.able_children
    objections = [_no_use(context, child, ware) for child in children]
    why_not = objections[0] if all(objections) else purse.short_of(price, children)
    label = capital(_name(context.world, ware))
    if why_not:
        label += f", {dollars(price)}"
    note = "for the barefoot, against the cold" if ware in SHOES else ""
    return Option(ware, label, cents=price, note=note, why_not=why_not)


def _for_whom(context: Context, ware: str) -> Procedure[Person | None]:
    """Asks only if several have a use for it."""
    takers = [child for child in context.able_children if not _no_use(context, child, ware)]
    if len(takers) == 1:
        return takers[0]
    whom = [Option(child.id, capital(context.called(child))) for child in takers]
    options = (*whom, Option(BACK, "Nobody"))
    answer = yield Prompt("shop:whom", Topic.CITY, "For whom?", options, whom[0].id)
    return next((child for child in takers if child.id == answer), None)
