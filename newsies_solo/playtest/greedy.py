"""A bot that reads only the percentages, and buys off what it can."""

from functools import partial

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK, CONCLUDE, QUESTION
from newsies_solo.playtest import fighting
from newsies_solo.playtest.sensible import SensibleBot
from newsies_solo.playtest.spending import Habit
from newsies_solo.scenario.format.scenario import Scenario


class GreedyBot(SensibleBot):
    """Like anybody, it passes over a choice that plainly gives the story up."""

    pays_any_price = True

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, Habit.SPEND)

    def pick(self, game: Game, prompt: Prompt) -> Option:
        if prompt.topic is Topic.FIGHT:
            return game.with_odds(max(prompt.open_options, key=partial(self._in_a_fight, game)))
        options, choices = game.request_odds().open_options, game.current.choices
        hopeless = self.stakes(game).hopeless

        def appeal(option: Option) -> tuple[bool, bool, int, float]:
            """Taking the least taken first, it tries every way out of a loop."""
            path = option.under or option.id
            return path in choices, path not in hopeless, -self.taken[path], option.chance

        return max(options, key=appeal)

    def _in_a_fight(self, game: Game, option: Option) -> float:
        """The percentages of orders are of different things, so it ranks them as anybody would."""
        path = option.under or option.id
        if path not in game.current.choices:
            return fighting.order_worth(game, option, self.luck.random())
        if path in self.stakes(game).hopeless:
            return -100
        option = game.with_odds(option)
        worth = option.chance if option.odds else self.without_a_roll(game, path)
        return worth - 0.3 * self.taken[path]

    def has_a_conclusion(self, game: Game) -> bool:
        return bool(_unanswered(game))

    def conclude(self, game: Game, prompt: Prompt) -> str:
        """It guesses among whatever has not been ruled out."""
        if prompt.id == CASEBOOK:
            return next((QUESTION + name for name in _unanswered(game)), BACK)
        guesses = [one.id for one in prompt.open_options if one.id.startswith(CONCLUDE)]
        return guesses[int(self.luck.random() * len(guesses))] if guesses else prompt.default or ""


def _unanswered(game: Game) -> list[str]:
    inquiries = game.state.progress[game.current.id].case.inquiries
    return [
        name
        for name, question in game.current.questions.items()
        if not inquiries[name].concluded
        and game.holds(question.when)
        and any(
            one not in inquiries[name].ruled_out and game.holds(conclusion.when)
            for one, conclusion in question.conclusions.items()
        )
    ]
