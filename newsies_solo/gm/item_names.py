"""What things are called, and how many there are of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.person import Person

if TYPE_CHECKING:
    from newsies_solo.gm.play import Play

_INDEFINITE = ("a", "an", "some")


def _plural(play: Play, item: str) -> str:
    """Nothing if it has none, or if it would say more than the pack knows."""
    good = play.goods.get(item)
    return good.plural if good and good.name == play.item_name(item) else ""


def so_many(play: Play, item: str, count: int) -> str:
    """'an egg', '3 eggs', or with no plural to go by, 'an egg (×3)'."""
    if count == 1:
        return play.item_name(item)
    plural = _plural(play, item)
    return f"{count:,} {plural}" if plural else f"{play.item_name(item)} (×{count:,})"


def tallied(play: Play, items: Iterable[str]) -> list[str]:
    """Each kind of thing once, with its count."""
    return [so_many(play, item, count) for item, count in Counter(items).items()]


def definite(play: Play, item: str, count: int = 1) -> str:
    """'the egg', 'the 3 eggs'."""
    words = so_many(play, item, count)
    if count > 1 and _plural(play, item):
        return f"the {words}"
    article, _, rest = words.partition(" ")
    return f"the {rest}" if article in _INDEFINITE and rest else words


def tell_gain(play: Play, holder: Person, item: str) -> None:
    play.note(
        StoryIncident.ITEM_GAINED, holder, thing=so_many(play, item, holder.items.count(item))
    )


def tell_loss(play: Play, holder: Person, item: str, lost: int = 1) -> None:
    """Once they have been taken."""
    if left := holder.items.count(item):
        play.note(StoryIncident.ITEMS_LEFT, holder, thing=so_many(play, item, left))
    else:
        play.note(StoryIncident.ITEM_LOST, holder, thing=definite(play, item, lost))
