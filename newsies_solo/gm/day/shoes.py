"""Shoes that are no part of a kit, and what they do against the cold."""

from functools import cache

from newsies_solo.gm.model.person import Person
from newsies_solo.rules.clothes import warmth
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.scenario import MARK
from newsies_solo.world.ids import SHOES


@cache
def is_shoes(item: str) -> bool:
    return item.partition(MARK)[0] in SHOES


def has_spare_shoes(child: Person) -> bool:
    """A pair that is no part of a kit, and not worn out."""
    return any(is_shoes(item) and child.quality_of(item) is not Grade.E for item in child.items)


def warmth_of(child: Person) -> Grade:
    return warmth(child.clothes, has_shoes=has_spare_shoes(child))
