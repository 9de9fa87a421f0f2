"""A bot that takes good odds, avoids harm and spends chits sensibly."""

from collections import Counter
from datetime import date
from functools import lru_cache

from newsies_solo.gm.fight.orders import Verb
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK
from newsies_solo.gm.story.luck import LUCK
from newsies_solo.playtest import detective
from newsies_solo.playtest.bots import Bot
from newsies_solo.rules.favors import GAMBLES
from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.digraphs import distances, reversed_edges
from newsies_solo.scenario.format.scenario import Scenario

_NO_ROLL = 0.7
"""What a choice without dice is worth, beside the odds of those with them."""
_RESERVE = 2
"""Chits for each child that it keeps against harm."""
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


class CarefulBot(Bot):
    def __init__(self, scenario: Scenario, route: str | None = None) -> None:
        super().__init__(scenario)
        self._asked_for = route
        self._playing = scenario
        self._routes: dict[str, dict[str, int]] = {}
        self._route: dict[str, int] = {}
        self._taken: Counter[str] = Counter()
        self._day = date.min
        self._hopeless: frozenset[str] = frozenset()

    def sit_down(self, seed: int) -> None:
        super().sit_down(seed)
        self._routes.clear()
        self._taken.clear()

    def _look_up(self, game: Game) -> None:
        """Each scenario has its own route. In a life, every day is a fresh start on it."""
        playing = self._playing = game.current
        self._hopeless = _hopeless_choices(playing, living_on=playing is not self.scenario)
        if playing.id not in self._routes:
            names = sorted(playing.routes)
            drawn = names[int(self.luck.random() * len(names))] if names else ""
            preferred = playing.routes.get(self._asked_for or "") or playing.routes.get(drawn, ())
            if playing is not self.scenario:
                preferred = tuple(one for one in preferred if one not in self._hopeless)
            self._routes[playing.id] = {name: n for n, name in reversed(list(enumerate(preferred)))}
        self._route = self._routes[playing.id]
        if playing.manifest.campaign and game.state.today != self._day:
            self._day = game.state.today
            self._taken.clear()

    def answer(self, game: Game, prompt: Prompt) -> str:
        options = prompt.open_options
        if prompt.topic is Topic.FAVOR:
            return self._favor(game, game.request_odds().open_options)
        if prompt.topic is Topic.HARM:
            return next((option for option in options if option.urgent), options[0]).id
        if prompt.topic is Topic.CASE:
            return detective.answer(game, prompt, self.luck)
        if prompt.option(CASEBOOK) and detective.solvable(game):
            return CASEBOOK
        if prompt.default is not None:
            return prompt.default
        self._look_up(game)
        fresh = [one.id for one in options if one.id in self._route and not self._taken[one.id]]
        if fresh:
            answer = min(fresh, key=self._route.__getitem__)
        else:
            offered = {option.id for option in options}
            weighed = [one for one in _with_odds(game, prompt).options if one.id in offered]
            answer = max(weighed, key=self._worth).id
        self._taken[answer] += 1
        return answer

    def _worth(self, option: Option) -> float:
        likely, whim = option.odds.passing if option.odds else 0, self.luck.random()
        if option.id in self._playing.choices:
            choice = self._playing.choices[option.id]
            at_stake = option.odds and choice.rolls and not choice.search
            worth = likely if at_stake else _NO_ROLL
            if option.id in self._route:
                worth += 0.3
            worth -= 0.3 * self._taken[option.id] + 0.1 * option.chits + option.cents / 1000
            worth += 0.25 * whim
            return worth - 100 if option.id in self._hopeless else worth
        verb = OptionId.parse(option.id).verb
        if option.id == LUCK or option.urgent or verb not in _ORDERS:
            return -1000
        return likely + _ORDERS[verb] + 0.1 * whim

    def _favor(self, game: Game, options: list[Option]) -> str:
        keep, *offers = options
        pack = [child for child in game.state.pack if not child.gone]
        spare = sum(child.chits - _RESERVE for child in pack)

        def worth(offer: Option) -> float:
            stake = sum(g.forfeit / 2 for favor, g in GAMBLES.items() if favor == offer.id)
            return (offer.odds.passing if offer.odds else 0) - 0.1 * (offer.chits + stake)

        best = max((offer for offer in offers if offer.chits <= spare), key=worth, default=keep)
        return best.id if worth(best) > 0.25 else keep.id


def _with_odds(game: Game, prompt: Prompt) -> Prompt:
    """A forecast takes work, so none is made for an attack that the menu has tucked away."""
    if prompt.topic is not Topic.FIGHT:
        return game.request_odds()
    for option in prompt.options:
        if option.pending and not (option.tucked and OptionId.parse(option.id).verb in _ATTACKS):
            prompt = game.request_odds(option.id)
    return prompt


@lru_cache(maxsize=8)
def _hopeless_choices(scenario: Scenario, *, living_on: bool) -> frozenset[str]:
    """Those from which no way leads to a win, as any reader of their labels would guess."""
    if scenario.manifest.campaign:
        return frozenset(path for path, one in scenario.choices.items() if one.end or one.crime)
    wins = [
        graph.ending_node(name)
        for name, ending in scenario.endings.items()
        if ending.won and not (living_on and ending.final)
    ]
    hopeful = distances(wins, reversed_edges(graph.Graph(scenario).with_returns()))
    return frozenset(
        path
        for path, choice in scenario.choices.items()
        if graph.always_moves(choice)
        and not any(way.kind == "back" or way.node in hopeful for way in graph.exits(choice))
    )
