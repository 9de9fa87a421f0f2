"""Trying an add-on, which is a small part of a long life, and would seldom be met by chance."""

from copy import copy

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.playtest.bots import Bot
from newsies_solo.scenario.analysis.focus import Focus
from newsies_solo.scenario.format.scenario import Scenario

FAVOR = 20
"""How many times likelier the add-on's encounters are made."""
_GOES_IN = 0.5
"""How often the bot takes one of the add-on's choices, in a menu of the city's that has any."""


def favoring_the_add_on(scenario: Scenario) -> Scenario:
    """Its encounters still come only when their conditions hold, and when they have rested."""
    own, favored = Focus(scenario).scenes, copy(scenario)
    favored.encounters = {
        name: one.but(weight=one.weight * FAVOR) if name in own else one
        for name, one in scenario.encounters.items()
    }
    return favored


class VisitorBot(Bot):
    """The random bot, with a liking for the add-on's doors."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self._own = Focus(scenario)

    def answer(self, game: Game, prompt: Prompt) -> str:
        if prompt.topic is Topic.STORY and game.state.stack[-1].scene not in self._own.scenes:
            doors = [one.id for one in prompt.open_options if one.id in self._own.choices]
            if doors and self.luck.random() < _GOES_IN:
                return doors[int(self.luck.random() * len(doors))]
        return super().answer(game, prompt)
