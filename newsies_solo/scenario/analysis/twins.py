"""Items that another story defines too, and that a pack may therefore bring along."""

from collections.abc import Iterator
from contextlib import suppress

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.format.qualified import add_on_of, bare, qualified
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.add_ons.finding import carried_by, id_of
from newsies_solo.scenario.loading.library import Library


def has_a_twin(item: str, scenario: Scenario, library: Library) -> bool:
    """One with the same id and the same name, which is the same thing."""
    ours = scenario.items.get(item)
    return ours is not None and any(
        twin in other.items and other.goods[twin].name == scenario.goods[item].name
        for other, twin in _kin(item, scenario, library)
    )


def _kin(item: str, scenario: Scenario, library: Library) -> Iterator[tuple[Scenario, str]]:
    """An add-on's adventure, or an adventure's prequel and add-on; each with its id for it."""
    if earlier := library.if_sound(add_on_of(item) or scenario.manifest.follows or ""):
        yield earlier, bare(item)
    if not add_on_of(item) and (carried := carried_by(scenario.folder)):
        with suppress(NewsiesError):
            yield library.load(carried), qualified(id_of(carried), item)
