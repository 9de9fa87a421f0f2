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
    return any(child.quality_of(pair) is not Grade.E for pair in filter(is_shoes, child.items))


def warmth_of(child: Person) -> Grade:
    worn = child.clothes
    return worn if worn.at_least(Grade.C) else warmth(worn, has_shoes=has_spare_shoes(child))
