"""How much a child can carry (4.2)."""

from collections import Counter
from collections.abc import Iterable

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.item_names import tallied
from newsies_solo.gm.model.person import Person
from newsies_solo.rules import wealth
from newsies_solo.scenario.language.grammar import listed


def can_carry(context: Context, person: Person, items: Iterable[str]) -> bool:
    goods = context.goods
    held = [(goods[item], copies) for item, copies in Counter(items).items() if item in goods]
    large = [
        good.large
        for good, copies in held
        if good.carried and not good.bag
        for _ in range(copies if good.large else wealth.pockets_for(copies))
    ]
    return wealth.can_carry(person.sheet, large, has_bag=any(good.bag for good, _ in held))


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
