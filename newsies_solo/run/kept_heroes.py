"""Fits the player's own heroes to a scenario. Their files may have been edited, and so may it."""

from collections.abc import Iterable, Iterator

from newsies_solo.errors import unknown
from newsies_solo.rules.names import slug
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.world.models import Hero


def at_home_in(scenario: Scenario, kept: Iterable[Hero]) -> list[Hero]:
    """Those who belong there, less any friend or thing that it does not have."""
    return [_fitted(scenario, hero) for hero in kept if _belongs(scenario, hero)]


def things_left_behind(scenario: Scenario, kept: Iterable[Hero]) -> Iterator[str]:
    for hero in kept:
        for item in dict.fromkeys(hero.items if _belongs(scenario, hero) else ()):
            if not _good_meant(scenario, item):
                why = unknown("item", item, scenario.goods)
                yield f"Your hero {hero.name} goes without a thing that their file names. {why}"


def _belongs(scenario: Scenario, hero: Hero) -> bool:
    return hero.made_for == scenario.setting and hero.made_by is scenario.rules


def _fitted(scenario: Scenario, hero: Hero) -> Hero:
    friends = tuple(one for one in hero.friends if one in scenario.world.heroes)
    items = tuple(good for item in hero.items if (good := _good_meant(scenario, item)))
    return hero.model_copy(update={"friends": friends, "items": items})


def _good_meant(scenario: Scenario, item: str) -> str:
    """By its id however spelled, like 'Double-headed coin'. Nothing, if there is none."""
    return next((name for name in (item, slug(item)) if name in scenario.goods), "")
