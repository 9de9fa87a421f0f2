"""How the careful bot deals with an informer: it buys what its route has a use for."""

from collections.abc import Iterable

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import BACK, Prompt
from newsies_solo.gm.secrets.informer import ABOUT, ANY, KIND, NAMED
from newsies_solo.rules.house import secrets as rule
from newsies_solo.rules.house.wills import SecretKind
from newsies_solo.scenario.format.beats import Choice

_IN_RESERVE = 3
"""Chits that it keeps back, when it has no use in mind for a secret."""


class Shopper:
    def __init__(self) -> None:
        self._given_up: set[str] = set()
        """Those of whom what it wants is not to be had, in this visit."""

    def answer(self, game: Game, prompt: Prompt, planned: Iterable[Choice]) -> str:
        wishes = _wishes(game, planned)
        offered = [one.id for one in prompt.open_options]
        here = [one for one in game.state.pack if one.able and not one.apart]
        purse = max((one.chits for one in here), default=0)
        if who := OptionId.parse(prompt.id).argument:
            answer = _question(game, prompt, who, wishes.get(who, []))
            if answer not in offered:
                self._given_up.add(who)
                return BACK
            return answer
        for who in wishes:
            can_use_it = purse >= rule.NAMED_PRICE + rule.BLACKMAIL_PRICE
            ask = str(OptionId(ABOUT, who))
            if can_use_it and who not in self._given_up and ask in offered:
                return ask
        bought = game.state.progress[game.current.id].case.secrets_bought
        if not bought and NAMED in offered and purse >= rule.NAMED_PRICE + _IN_RESERVE:
            return NAMED
        self._given_up.clear()
        return BACK


def _wishes(game: Game, planned: Iterable[Choice]) -> dict[str, list[SecretKind]]:
    """Whose secrets it is short of; and of what kinds, if only some will serve."""
    scenario, case = game.current, game.state.progress[game.current.id].case
    held = [name for name in case.secrets if name not in case.secrets_played]
    wishes: dict[str, list[SecretKind]] = {}
    for choice in planned:
        if not (who := choice.target):
            continue
        using = choice.blackmail.using if choice.blackmail else ()
        theirs = [name for name in held if scenario.secrets[name].about == who]
        serving = [name for name in theirs if name in using or not using]
        needed = scenario.cast[who].secrets_to_expose if choice.expose else 1
        if len(serving) < needed:
            wishes.setdefault(who, [scenario.secrets[name].kind for name in using])
        elif choice.blackmail:
            held.remove(serving[0])
    return wishes


def _question(game: Game, prompt: Prompt, who: str, kinds: list[SecretKind]) -> str:
    """Buying blind is cheaper where there is little to choose from."""
    if not kinds:
        return ANY
    known = game.state.progress[game.current.id].case.secrets
    among = sum(one.about == who and n not in known for n, one in game.current.secrets.items())
    if rule.chits_to_draw(among) < rule.CHOSEN_PRICE:
        return ANY
    asks = [str(OptionId(KIND, kind)) for kind in kinds]
    return next((one.id for one in prompt.open_options if one.id in asks), BACK)
