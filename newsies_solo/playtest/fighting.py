"""The orders that a bot with any sense gives in a fight."""

from math import inf

from newsies_solo.gm.fight.orders import Verb
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.nachtberg import orders
from newsies_solo.gm.nachtberg.promises import NachtbergPromise

_ORDERS: dict[str, float] = {
    Verb.PULL: 0.55,
    Verb.SHOUT: 0.65,
    Verb.RUN: 0.0,
    Verb.COVER: 0.05,
    Verb.SHOOT: -0.6,
    Verb.STRIKE: -0.5,
    Verb.PLAY_OUT: 0.3,
}
"""What each order is worth, on top of its odds. Any other, it never gives."""
_ATTACKS = (Verb.SHOOT, Verb.STRIKE)
_NEVER, _WHIM = -1000, 0.1


def order_worth(game: Game, option: Option, whim: float) -> float:
    """For any line of a menu that is not one of the scenario's choices.

    A forecast takes work, so none is made for an attack tucked away.
    """
    verb = OptionId.parse(option.id).verb
    if game.prompt and game.prompt.id == orders.COMBAT:
        return _in_a_combat(game.with_odds(option), verb) + _WHIM * whim
    if option.urgent or verb not in _ORDERS:
        return _NEVER
    chance = 0 if option.tucked and verb in _ATTACKS else game.with_odds(option).chance
    return chance + _ORDERS[verb] + _WHIM * whim


def _in_a_combat(option: Option, verb: str) -> float:
    """It fights while it can do any harm, and else runs. With pools there are no odds to go by."""
    if verb == orders.RUN:
        return 0
    if option.urgent or (option.odds and not option.chance):
        return -1
    return _WHIM + option.chance + (option.promise is NachtbergPromise.FOE_FELLED) / 4


def worth_at_best(game: Game, option: Option, whim: float) -> float:
    """What it would be worth if it were certain."""
    if game.prompt and game.prompt.id == orders.COMBAT:
        return inf
    verb = OptionId.parse(option.id).verb
    return 1 + _ORDERS[verb] + _WHIM * whim if verb in _ORDERS else _NEVER
