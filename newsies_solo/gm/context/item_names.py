"""What things are called, and how many there are of them."""

from collections import Counter
from collections.abc import Iterable

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.grammar import listed

_INDEFINITE = ("a", "an", "some")


def _plural(context: Context, item: str) -> str:
    """Nothing if it has none, or if it would say more than the pack knows."""
    good = context.goods.get(item)
    return good.plural if good and good.name == context.item_name(item) else ""


def so_many(context: Context, item: str, count: int) -> str:
    """'no eggs', 'an egg', '3 eggs', or with no plural to go by, 'an egg (×3)'."""
    if count == 1:
        return context.item_name(item)
    plural = _plural(context, item)
    if not count:
        return f"no {plural or definite(context, item).removeprefix('the ')}"
    return f"{count:,} {plural}" if plural else f"{context.item_name(item)} (×{count:,})"


def tallied(context: Context, items: Iterable[str]) -> list[str]:
    """Each kind of thing once, with its count."""
    return [so_many(context, item, count) for item, count in Counter(items).items()]


def in_words(context: Context, holders: Iterable[Person]) -> str:
    """All that they carry."""
    things = sorted(item for one in holders for item in one.items)
    return listed(tallied(context, things)) or "nothing"


def definite(context: Context, item: str, count: int = 1) -> str:
    """'the egg', 'the 3 eggs'."""
    words = so_many(context, item, count)
    if count > 1 and _plural(context, item):
        return f"the {words}"
    article, _, rest = words.partition(" ")
    return f"the {rest}" if article in _INDEFINITE and rest else words


def tell_gain(context: Context, holder: Person, item: str) -> None:
    count = holder.items.count(item)
    if count > 1 and not _plural(context, item):
        thing = f"{context.item_name(item)}, which makes {count:,}"
        context.note(StoryIncident.ITEM_ADDED, holder, thing=thing)
    else:
        context.note(StoryIncident.ITEM_GAINED, holder, thing=so_many(context, item, count))


def tell_loss(context: Context, holder: Person, item: str, lost: int = 1) -> None:
    """Once they have been taken."""
    left = holder.items.count(item)
    if left > 1 and not _plural(context, item):
        thing = f"{so_many(context, item, lost)}, which leaves {left:,}"
        context.note(StoryIncident.ITEM_SUBTRACTED, holder, thing=thing)
    elif left:
        context.note(StoryIncident.ITEMS_LEFT, holder, thing=so_many(context, item, left))
    else:
        context.note(StoryIncident.ITEM_LOST, holder, thing=definite(context, item, lost))
