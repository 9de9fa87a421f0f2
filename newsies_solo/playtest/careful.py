"""A bot that follows a route, takes good odds and avoids harm."""

from math import inf

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.playtest import detective, fighting, planner
from newsies_solo.playtest.sensible import SensibleBot
from newsies_solo.playtest.shopper import Shopper
from newsies_solo.playtest.spending import Habit
from newsies_solo.playtest.stakes import MATTERS
from newsies_solo.scenario.format.scenario import Scenario

_A_PLACE_LATER = 0.08
"""The odds that it gives up for a choice that its route lists one place earlier."""
_OFF_ROUTE = 0.25
"""The share of its odds that a roll counts for if the route leaves it out, perhaps as a trap."""
_WAY_ROUND, _PASSING_BY = 0.5, 0.25
"""What a later choice without dice is worth, beside a roll that matters and one that does not."""
_A_CHIT = 0.05
"""What it counts against a choice without dice, for each that it costs."""

_Weighed = dict[str, tuple[Option, float]]
"""By a line's id, the best way to try it and what that is worth. Odds take work, so a line is left
out if it would be beaten even were it certain."""


class CarefulBot(SensibleBot):
    def __init__(
        self, scenario: Scenario, route: str | None = None, habit: Habit = Habit.SAVE
    ) -> None:
        super().__init__(scenario, habit)
        self._asked_for = route
        self._shopper = Shopper()
        self._routes: dict[str, dict[str, int]] = {}

    def sit_down(self, seed: int) -> None:
        super().sit_down(seed)
        self._routes.clear()
        self._shopper = Shopper()

    def answer(self, game: Game, prompt: Prompt) -> str:
        if game.mode is Mode.LIFE and (plan := planner.answer(game, prompt, self._route(game))):
            return plan
        if prompt.topic is not Topic.SECRETS:
            return super().answer(game, prompt)
        choices = game.current.choices
        steps = self._route(game) or choices
        planned = [choices[one] for one in steps if one in choices and not self.taken[one]]
        return self._shopper.answer(game, prompt, planned)

    def has_a_conclusion(self, game: Game) -> bool:
        return bool(detective.solvable(game))

    def conclude(self, game: Game, prompt: Prompt) -> str:
        return detective.answer(game, prompt, self.luck)

    def _route(self, game: Game) -> dict[str, int]:
        """Each scenario has its own. It gives the place of each choice that it lists."""
        playing = game.current
        if playing.id not in self._routes:
            names = sorted(playing.routes)
            drawn = names[int(self.luck.random() * len(names))] if names else ""
            preferred = playing.routes.get(self._asked_for or "") or playing.routes.get(drawn, ())
            first = next(iter(playing.routes.values()), ())
            if self.scenario.is_a_life:
                # A life's first route has the daily round, which no other need repeat.
                preferred = preferred + first if playing.is_a_life else first
            if playing is not self.scenario:
                hopeless = self.stakes(game).hopeless
                preferred = tuple(one for one in preferred if one not in hopeless)
            self._routes[playing.id] = {name: n for n, name in reversed(list(enumerate(preferred)))}
        return self._routes[playing.id]

    def pick(self, game: Game, prompt: Prompt) -> Option:
        route = self._route(game)
        fresh = [one for one in prompt.open_options if one.id in route and not self.taken[one.id]]
        fresh.sort(key=lambda one: route[one.id])
        if fresh and not _is_a_gamble(game, fresh[0]):
            return fresh[0]
        weighed = self._along_the_route(game, prompt, fresh) if fresh else {}
        if all(_cannot_pass(way) for way, _ in weighed.values()):
            weighed = self._by_its_own_lights(game, prompt)
        in_order = [weighed[one.id] for one in prompt.options if one.id in weighed]
        return game.with_odds(max(in_order, key=lambda pair: pair[1])[0])

    def _along_the_route(self, game: Game, prompt: Prompt, listed: list[Option]) -> _Weighed:
        """The first that is listed has a roll, and others may be better bets."""
        matters = self.stake(game, listed[0].id).at_stake >= MATTERS
        weighed, to_beat = {}, -inf
        for place, option in enumerate(listed):
            if to_beat > 1 - _A_PLACE_LATER * place:
                break
            way, worth = option, _WAY_ROUND if matters else _PASSING_BY
            if _is_a_gamble(game, option):
                way, worth = self.best_way(game, option)
            worth -= _A_PLACE_LATER * place
            weighed[option.id], to_beat = (way, worth), max(to_beat, worth)
        for option in prompt.open_options if matters and to_beat <= _OFF_ROUTE else ():
            untried = option not in listed and self._is_worth_a_try(game, option)
            if untried and _is_a_gamble(game, option):
                way, worth = self.best_way(game, option)
                weighed[option.id] = way, worth * _OFF_ROUTE
        return weighed

    def _is_worth_a_try(self, game: Game, option: Option) -> bool:
        return not self.taken[option.id] and option.id not in self.stakes(game).hopeless

    def _by_its_own_lights(self, game: Game, prompt: Prompt) -> _Weighed:
        weighed, orders = {}, []
        for option in [one for one in prompt.open_options if not one.under]:
            whim = self.luck.random()
            if option.id in game.current.choices:
                weighed[option.id] = self._weigh(game, option, whim)
            else:
                orders.append((fighting.worth_at_best(game, option, whim), option, whim))
        to_beat = max([worth for _, worth in weighed.values()], default=-inf)
        for at_best, option, whim in sorted(orders, key=lambda order: -order[0]):
            if to_beat > at_best:
                break
            worth = fighting.order_worth(game, option, whim)
            weighed[option.id], to_beat = (option, worth), max(to_beat, worth)
        return weighed

    def _weigh(self, game: Game, option: Option, whim: float) -> tuple[Option, float]:
        way, worth = option, self.without_a_roll(game, option.id)
        if _is_a_gamble(game, option):
            way, worth = self.best_way(game, option)
        else:
            worth -= _A_CHIT * option.chits
        if option.id in self._route(game):
            worth += 0.3
        worth += 0.25 * whim - 0.3 * self.taken[option.id] - option.cents / 1000
        return way, worth - 100 if option.id in self.stakes(game).hopeless else worth


def _cannot_pass(option: Option) -> bool:
    return bool(option.odds and not (option.chance or option.at_a_price))


def _is_a_gamble(game: Game, option: Option) -> bool:
    """It shows odds, and is not a search, which loses nothing by failing."""
    choice = game.current.choices.get(option.id)
    return bool(choice and choice.rolls and not choice.search and game.with_odds(option).odds)
