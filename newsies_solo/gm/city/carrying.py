"""How much a child can carry (4.2)."""

from collections.abc import Callable, Sequence

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.item_names import tallied
from newsies_solo.gm.model.person import Person
from newsies_solo.rules import wealth
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.world.models import Good


def _sizes(good: Good, copies: int) -> list[bool]:
    """For each object that so many count as, whether it is large."""
    if good.bag or not good.carried:
        return []
    return [True] * copies if good.large else [False] * wealth.pockets_for(copies)


def _load(context: Context, items: Sequence[str]) -> tuple[list[bool], bool]:
    """The sizes of them all, and whether there is a bag among them."""
    sizes, has_bag = [], False
    for item in context.goods.keys() & items:
        good = context.goods[item]
        sizes += _sizes(good, items.count(item))
        has_bag |= good.bag
    return sizes, has_bag


def can_carry(context: Context, person: Person, items: Sequence[str]) -> bool:
    sizes, has_bag = _load(context, items)
    return wealth.can_carry(person.sheet, sizes, has_bag=has_bag)


def room_for_one_more(context: Context, person: Person) -> Callable[[str], bool]:
    """As `has_room`, for a menu that asks it of many things."""
    sizes, has_bag = _load(context, person.items)

    def fits(item: str) -> bool:
        good, had = context.goods.get(item), person.items.count(item)
        more = _sizes(good, had + 1)[len(_sizes(good, had)) :] if good else []
        bag = has_bag or bool(good and good.bag)
        return wealth.can_carry(person.sheet, sizes + more, has_bag=bag)

    return fits


def has_room(context: Context, person: Person, *more: str) -> bool:
    return can_carry(context, person, (*person.items, *more))


def stow_the_overflow(context: Context, child: Person) -> None:
    """What a story has heaped on a child goes in the locker. They keep what they had first."""
    if has_room(context, child):
        return
    goods = context.goods
    bags = [item for item in child.items if item in goods and goods[item].bag]
    held, child.items, stowed = child.items, [], []
    for item in held:
        if has_room(context, child, item, *bags):
            child.items.append(item)
        else:
            stowed.append(item)
    child.locker += stowed
    context.note(CityIncident.STOWED, child, thing=listed(tallied(context, stowed)))
