"""The Lodge's lockers (10.1)."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from newsies_solo.gm.city.carrying import can_carry, room_for_one_more
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.item_names import so_many
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules.lodge import LOCKER_PRICE, WEEK
from newsies_solo.scenario.format.city import Service


class _Errand(NamedTuple):
    """One thing to be moved, between a child's hands and their locker."""

    option: Option
    child: Person
    item: str
    putting_away: bool


def locker(context: Context, _: Service) -> Procedure[Next]:
    """Moves one thing in or out, and asks again until the door is shut."""
    errands = {
        one.option.id: one for child in context.able_children for one in _errands(context, child)
    }
    if not errands:
        context.note(CityIncident.NOTHING_FOR_THE_LOCKER)
        return OVER
    options = (Option(BACK, "Shut the door"), *(one.option for one in errands.values()))
    answer = yield Prompt(
        "locker", Topic.CITY, "What is in a locker is safe from thieves.", options, BACK
    )
    if answer == BACK:
        return OVER
    option, child, item, putting_away = errands[answer]
    source, target = (child.items, child.locker) if putting_away else (child.locker, child.items)
    source.remove(item)
    target.append(item)
    if option.cents:
        child.locker_until = context.state.today + timedelta(WEEK)
        purse.spend(context, context.children, option.cents, MoneyReason.LOCKER)
    return AGAIN


def _errands(context: Context, child: Person) -> Iterator[_Errand]:
    today = context.state.today
    paid = child.board_on(today).is_resident or (child.locker_until or today) > today
    fee = 0 if paid else LOCKER_PRICE
    whose = f" ({child.name})" if len(context.children) > 1 else ""
    has_room_for = room_for_one_more(context, child)
    cannot_pay = purse.cannot_spend(context, fee, context.children)
    for item, count in Counter(child.locker).items():
        why_not = "" if has_room_for(item) else "too much to carry"
        words = f"Take out {_one_of(context, item, count)}{whose}"
        option = Option(f"take:{child.id}:{item}", words, why_not=why_not)
        yield _Errand(option, child, item, putting_away=False)
    for item, count in Counter(child.items).items():
        why_not = _why_not_put_away(context, child, item) or cannot_pay
        words = f"Put away {_one_of(context, item, count)}{whose}"
        option = Option(f"put:{child.id}:{item}", words, cents=fee, why_not=why_not)
        yield _Errand(option, child, item, putting_away=True)


def _why_not_put_away(context: Context, child: Person, item: str) -> str:
    good, rest = context.goods.get(item), list(child.items)
    rest.remove(item)
    if good and not good.carried:
        return "it is no load, and will not go in a locker"
    if good and good.bag and not can_carry(context, child, rest):
        return "it is holding the rest"
    return ""


def _one_of(context: Context, item: str, count: int) -> str:
    return f"one of {so_many(context, item, count)}" if count > 1 else context.item_name(item)
