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

CLOTHES = "clothes_"
_FINEST = f"{CLOTHES}{Grade.A}"
"""The price table gives only the least that it can cost (4.4)."""
_MINUTES = 10


def price_of(context: Context, shop: str, ware: str) -> int:
    """It is different in each shop, and changes each week."""
    world = context.world
    if ware.startswith(CLOTHES):
        listed = world.clothes[Grade(ware.removeprefix(CLOTHES))]
    else:
        listed = (world.meals.get(ware) or world.goods[ware]).cents
    dice = context.roll(TWO_DICE, f"price/{shop}/{ware}/{context.state.today.toordinal() // 7}")
    markup, inflation = world.shops[shop].markup, context.state.life.inflation
    return asking_price(listed, dice.total, inflation, markup=markup, or_more=ware == _FINEST)


def _name(world: World, ware: str) -> str:
    if ware.startswith(CLOTHES):
        return f"a kit of grade {ware.removeprefix(CLOTHES)} clothes"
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
    if ware.startswith(CLOTHES):
        good_enough = child.clothes.at_least(Grade(ware.removeprefix(CLOTHES)))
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
    elif ware.startswith(CLOTHES):
        child.kit, child.missing = Grade(ware.removeprefix(CLOTHES)), []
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
    """One purchase."""
    shop, children = context.world.shops[name], context.able_children
    if not any(child.clothes.at_least(shop.dress_code) for child in children):
        context.note(CityIncident.SHOWN_OUT, children, thing=shop.dress_code.value)
        return OVER
    options = [Option(BACK, "Leave")]
    for ware in shop.wares:
        price, reasons = (
            price_of(context, name, ware),
            [_no_use(context, one, ware) for one in children],
        )
        why_not = reasons[0] if all(reasons) else purse.short_of(price, children)
        label = capital(_name(context.world, ware)) + f", {dollars(price)}" * bool(why_not)
        note = "for the barefoot, against the cold" if ware in SHOES else ""
        options.append(Option(ware, label, cents=price, note=note, why_not=why_not))
    options.sort(key=lambda option: bool(option.why_not))
    question = (
        f"{capital(shop.name)}: grade {shop.quality} goods. "
        f"You have {dollars(purse.total(children))} with you."
    )
    ware = yield Prompt(f"shop:{name}", Topic.CITY, question, tuple(options), BACK)
    if ware == BACK:
        return OVER
    takers = [child for child in children if not _no_use(context, child, ware)]
    if len(takers) > 1:
        whom = [Option(one.id, capital(context.called(one))) for one in takers]
        answer = yield Prompt(
            "shop:whom", Topic.CITY, "For whom?", (*whom, Option(BACK, "Nobody")), whom[0].id
        )
        takers = [one for one in takers if one.id == answer]
    for child in takers:
        hand_over(context, child, ware, shop.quality)
        purse.pay(
            context, children, price_of(context, name, ware), ForAWare(_name(context.world, ware))
        )
        yield from clock.pass_minutes(context, _MINUTES)
    return Next(over=free_time.time_is_up(context))
