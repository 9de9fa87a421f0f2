"""How the careful bot runs a life: which lead it takes, and what has its spare hours."""

from collections.abc import Mapping
from math import inf

from newsies_solo.gm.city import spare_hours
from newsies_solo.gm.city.offers.inviting import OFFERS
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.scenario.format.pursuits import PURSUIT_STEP


def answer(game: Game, prompt: Prompt, route: Mapping[str, int]) -> str | None:
    """None for a prompt that is about neither. What its route lists comes first."""
    if prompt.id in (OFFERS, spare_hours.SPARE_HOURS):
        return _first_of([one.id for one in prompt.open_options], route)
    if prompt.topic is Topic.CITY and prompt.option(spare_hours.CHANGE):
        pursuits = game.current.pursuits.items()
        open_now = [PURSUIT_STEP + name for name, one in pursuits if game.holds(one.when)]
        if _first_of(open_now, route) != PURSUIT_STEP + game.state.life.routine.pursuit:
            return spare_hours.CHANGE
    return None


def _first_of(offered: list[str], route: Mapping[str, int]) -> str:
    return min(offered, key=lambda step: route.get(step, inf))
