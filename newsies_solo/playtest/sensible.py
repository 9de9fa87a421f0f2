"""What the careful and the greedy bot have in common: all but how they pick from a story menu."""

from abc import ABC, abstractmethod
from collections import Counter
from datetime import date

from newsies_solo.gm.city.offers.inviting import OFFERS
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK
from newsies_solo.gm.story.luck import LUCK, SHARE
from newsies_solo.gm.story.sequels import PREVIOUSLY
from newsies_solo.playtest import spending
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.spending import Habit
from newsies_solo.playtest.stakes import Stake, StoryStakes, stakes_in
from newsies_solo.scenario.format.scenario import Scenario

_THE_REST_OF_A_LIFE = 0.5
"""What is still to come when an adventure is over, if the children live on."""
_SAFE = 0.85
"""Odds at which a roll needs no chits behind it."""
_NO_ROLL = 0.7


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
        self._gift: str | None = None
        self._put_off: Option | None = None
        """The roll that it has picked, while it sees to the gift of chits for it."""

    def sit_down(self, seed: int) -> None:
        super().sit_down(seed)
        self.taken.clear()
        self._gift = self._put_off = None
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
        if prompt.id == OFFERS:
            return prompt.options[0].id
        if prompt.id == PREVIOUSLY:
            return super().answer(game, prompt)
        if prompt.topic is Topic.LUCK:
            return self._share(prompt)
        if picked := self._put_off:
            self._put_off = None
            if any(option.id == picked.id for option in prompt.open_options):
                return self._prepared(game, prompt, picked)
        if prompt.topic is Topic.APPROACH:
            return self._before_a_roll(game)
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

    def stakes(self, game: Game) -> StoryStakes:
        playing = game.current
        return stakes_in(playing, living_on=playing is not self.scenario)

    def stake(self, game: Game, path: str) -> Stake:
        stakes, (*callers, here) = self.stakes(game), game.state.stack
        at_stake, to_come, near_misses = stakes.of(here.scene, path)
        waiting = [frame.scene for frame in callers if frame.scenario == here.scenario]
        later = max(map(stakes.from_here_on, waiting)) if waiting else 0
        if self.scenario.is_a_life:
            later += _THE_REST_OF_A_LIFE
        return Stake(at_stake, to_come + later, near_misses)

    def without_a_roll(self, game: Game, path: str) -> float:
        """What such a choice is worth, beside the odds of those with one."""
        return _NO_ROLL - self.stakes(game).drawback(game.state.stack[-1].scene, path)

    def best_way(self, game: Game, option: Option) -> tuple[Option, float]:
        """A roll as it stands or with the favor offered under it, and its odds less its price."""
        options = game.request_odds(option.id).open_options
        ways = [one for one in options if option.id in (one.id, one.under)]
        return self._best_of(game, ways, self.stake(game, option.id))

    def _best_of(self, game: Game, ways: list[Option], stake: Stake) -> tuple[Option, float]:
        def worth(way: Option) -> float:
            odds = (way.chance + way.at_a_price.passing) / 2 if way.at_a_price else way.chance
            if not way.chits:
                return odds
            price = spending.price(self.habit, stake, way.chits, _roller(game, way), game.state)
            return odds - price / stake.at_stake

        return max(((way, worth(way)) for way in ways), key=lambda pair: pair[1])

    def _prepared(self, game: Game, prompt: Prompt, picked: Option) -> str:
        """The answer itself, unless friends should first share their chits."""
        may_share = self.habit is Habit.SAVE and not self._gift and prompt.option(LUCK)
        if may_share and picked.trial and picked.chance < _SAFE:
            stake = self.stake(game, self._last_choice)
            self._gift = spending.gift(stake, _roller(game, picked), game.state)
            if self._gift:
                self._put_off = picked
                return LUCK
        self._gift = None
        return picked.id

    def _share(self, prompt: Prompt) -> str:
        """A gift that is not on offer stays in mind, so that it is not tried again."""
        if self._gift and prompt.option(self._gift):
            gift, self._gift = self._gift, None
            return gift
        return SHARE if prompt.option(SHARE) else BACK

    def _before_a_roll(self, game: Game) -> str:
        """Whether to buy a favor for a check that no menu offered."""
        prompt = game.request_odds()
        ways = [one for one in prompt.open_options if one.odds]
        stake = self.stake(game, OptionId.parse(prompt.id).argument)
        return self._best_of(game, ways, stake)[0].id if ways else prompt.default or ""

    def _after_a_roll(self, game: Game) -> str:
        prompt, state = game.request_odds(), game.state
        # A search or a battle of wills names no path, and a fight's last chance is the fight's.
        path = prompt.about or ("" if state.fight else self._last_choice)
        roller = state.actor if path in game.current.choices else state.lead
        stake = self.stake(game, path)
        if self.pays_any_price:
            stake = Stake(at_stake=1, to_come=0)
        return spending.after_a_roll(self.habit, prompt, stake, _child(game, roller), state)


def _child(game: Game, name: str) -> Person:
    """For anybody but a child of the pack, the one with most chits, who pays for them."""
    pack = game.state.pack
    return max(pack, key=lambda child: (name in (child.id, child.name), child.luck))


def _roller(game: Game, option: Option) -> Person:
    """The menu names a friend who rolls. Any other roll is taken for the hero's."""
    who = option.trial.who if option.trial else ""
    named = any(child.name == who for child in game.state.pack)
    return _child(game, who if named else game.state.lead)
