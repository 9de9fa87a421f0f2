"""Players that cannot read. They know prompts, odds and the shape of a story, but no adventure."""

from collections.abc import Mapping, Sequence
from random import Random

from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Prompt
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario.format.scenario import Scenario

ASKS_HOW = 0.25
"""How often a bot that is not careful looks at the other ways to try a check."""


class Bot:
    """Picks any open option. One bot plays a batch of runs, each begun with `sit_down`."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.luck = Random(0)

    def sit_down(self, seed: int) -> None:
        self.luck.seed(f"bot/{seed}")

    def pack(self, hero: str) -> Sequence[str]:
        return ready_made_pack(self.scenario.world, hero)

    def rumors(self, seed: int) -> Mapping[str, Truth]:
        """Any that it wants settled in advance."""
        return {}

    def answer(self, game: Game, prompt: Prompt) -> str:
        """A bot that goes by the odds must get them from `game.request_odds`."""
        options = prompt.open_options
        if not options:
            return ""
        option = options[int(self.luck.random() * len(options))]
        return option.how if option.has_ways and self.luck.random() < ASKS_HOW else option.id

    def get_up(self, game: Game) -> None:
        """Called when a run is over, however it ended."""
