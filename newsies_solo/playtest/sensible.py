"""What the careful and the greedy bot have in common: all but how they pick from a story menu."""

from abc import ABC, abstractmethod
from collections import Counter
from datetime import date

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK
from newsies_solo.gm.story.luck import LUCK
from newsies_solo.playtest import spending
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.spending import Habit, chance
from newsies_solo.playtest.stakes import Stake, Stakes, stakes_in
from newsies_solo.scenario.format.scenario import Scenario

_THE_REST_OF_A_LIFE = 0.5
"""What is still to come when an adventure is over, if the children live on."""


class SensibleBot(Bot, ABC):
    """It takes the game master's advice on papers, rent and dinner, and has a habit with chits."""

    pays_any_price = False
    """It takes a near miss however little the roll matters."""

    def __init__(self, scenario: Scenario, habit: Habit) -> None:
        super().__init__(scenario)
        self.habit = habit
        self.taken: Counter[str] = Counter()
        self._day = date.min
        self._last_choice = ""
        self._errand: list[str] = []
        """The answers that are left of sharing chits and then making the roll they are for."""

    def sit_down(self, seed: int) -> None:
        super().sit_down(seed)
        self.taken.clear()
        self._errand.clear()
        self._last_choice = ""

    @abstractmethod
    def pick(self, game: Game, prompt: Prompt) -> Option:
        """From the menu of a scene or a fight."""

    @abstractmethod
    def has_a_conclusion(self, game: Game) -> bool:
        """Whether to open the casebook."""

    @abstractmethod
    def conclude(self, game: Game, prompt: Prompt) -> str:
        """For any prompt of a mystery."""

    def answer(self, game: Game, prompt: Prompt) -> str:
        if self._errand:
            if (planned := self._errand.pop(0)) in (one.id for one in prompt.open_options):
                return planned
            if prompt.topic is Topic.LUCK:
                del self._errand[:-1]
                return BACK
            self._errand.clear()
        if prompt.topic is Topic.FAVOR:
            return self._after_a_roll(game)
        if prompt.topic is Topic.HARM:
            return spending.against_harm(self.habit, prompt)
        if prompt.topic is Topic.CASE:
            return self.conclude(game, prompt)
        if prompt.option(CASEBOOK) and self.has_a_conclusion(game):
            return CASEBOOK
        if prompt.default is not None:
            return prompt.default
        if game.current.is_a_life and game.state.today != self._day:
            self._day = game.state.today
            self.taken.clear()
        picked = self.pick(game, prompt)
        self._last_choice = picked.under or picked.id
        self.taken[self._last_choice] += 1
        return self._prepared(game, prompt, picked)

    def stakes(self, game: Game) -> Stakes:
        return stakes_in(game.current, living_on=game.current is not self.scenario)

    def stake(self, game: Game, path: str) -> Stake:
        stake = self.stakes(game).of(game.state.stack[-1].scene, path)
        if self.scenario.is_a_life:
            return stake._replace(to_come=stake.to_come + _THE_REST_OF_A_LIFE)
        return stake

    def best_way(self, game: Game, option: Option) -> tuple[Option, float]:
        """A roll as it stands or with the favor offered under it, and its odds less its price."""
        stake, prompt = self.stake(game, option.id), game.request_odds(option.id)

        def worth(way: Option) -> float:
            payer = _roller(game, way)
            price = spending.price(self.habit, stake, way.chits, payer, game.state)
            odds = (chance(way) + way.at_a_price.passing) / 2 if way.at_a_price else chance(way)
            return odds - price / stake.at_stake

        ways = [option, *(one for one in prompt.open_options if one.under == option.id)]
        return max(((way, worth(way)) for way in ways), key=lambda pair: pair[1])

    def _prepared(self, game: Game, prompt: Prompt, picked: Option) -> str:
        """The answer itself, unless friends should first share their chits."""
        if self.habit is Habit.SAVE and picked.trial and chance(picked) < 0.85:
            stake = self.stake(game, self._last_choice)
            gift = spending.gift(stake, _roller(game, picked), game.state)
            if gift and prompt.topic is Topic.STORY and prompt.option(LUCK):
                self._errand = ["share", gift, picked.id]
                return LUCK
        return picked.id

    def _after_a_roll(self, game: Game) -> str:
        prompt, state = game.request_odds(), game.state
        path = prompt.about or self._last_choice
        roller = state.actor if path == self._last_choice else state.lead
        stake = self.stake(game, path)
        if self.pays_any_price:
            stake = Stake(at_stake=1, to_come=0)
        return spending.after_a_roll(self.habit, prompt, stake, _child(game, roller), state)


def _child(game: Game, name: str) -> Person:
    """For anybody but a child of the pack, the one with most chits, who pays for them."""
    pack = game.state.pack
    return max(pack, key=lambda child: (name in (child.id, child.name), child.chits))


def _roller(game: Game, option: Option) -> Person:
    """The menu names a friend who rolls. Any other roll is taken for the hero's."""
    who = option.trial.who if option.trial else ""
    named = any(child.name == who for child in game.state.pack)
    return _child(game, who if named else game.state.lead)
