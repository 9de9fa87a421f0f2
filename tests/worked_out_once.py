"""What the program works out from a whole scenario once in its life, and the tests again and again.

Each is a pure function of a scenario that has been loaded, which no test may change.
"""

from functools import cache, lru_cache

from newsies_solo.scenario.analysis.graph import Graph
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.vocabulary import Vocabulary

_every_spot = Scenario.every_spot


def _is_the_city(scenario):
    """Against which every episode's offer is checked. Asking must not load it."""
    return scenario in (SHIPPED._opened.get(SHIPPED.city), *SHIPPED._bare_city)


@cache
def _spots_of_the_city(city):
    return tuple(_every_spot(city))


@cache
def _words_of_the_city(city):
    return Vocabulary(city, SHIPPED)


def _spots(scenario):
    return iter(_spots_of_the_city(scenario)) if _is_the_city(scenario) else _every_spot(scenario)


def _vocabulary(scenario, catalog):
    if catalog is SHIPPED and _is_the_city(scenario):
        return _words_of_the_city(scenario)
    return Vocabulary(scenario, catalog)


def work_out_once(patch):
    patch.setattr("newsies_solo.gm.start_at.Graph", lru_cache(maxsize=8)(Graph))
    patch.setattr(Scenario, "every_spot", _spots)
    patch.setattr("newsies_solo.scenario.loading.references.Vocabulary", _vocabulary)
    patch.setattr("newsies_solo.scenario.analysis.possible_values.Vocabulary", _vocabulary)
