"""The orders that a bot with any sense gives in a fight."""

from newsies_solo.gm.fight.orders import Verb
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option, Prompt, Topic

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


def order_worth(option: Option, whim: float) -> float:
    """For any line of a menu that is not one of the scenario's choices."""
    verb = OptionId.parse(option.id).verb
    if option.urgent or verb not in _ORDERS:
        return -1000
    return option.chance + _ORDERS[verb] + 0.1 * whim


def with_odds(game: Game, prompt: Prompt) -> list[Option]:
    """Those that are open. A forecast takes work, so none is made for an attack tucked away."""
    if prompt.topic is not Topic.FIGHT:
        return game.request_odds().open_options
    for option in prompt.options:
        if option.pending and not (option.tucked and OptionId.parse(option.id).verb in _ATTACKS):
            prompt = game.request_odds(option.id)
    return prompt.open_options
