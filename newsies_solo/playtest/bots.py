"""Players that cannot read. They know prompts, odds and the shape of a story, but no adventure."""

from collections.abc import Mapping, Sequence
from random import Random

from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Prompt
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario.format.scenario import Scenario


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
        return options[int(self.luck.random() * len(options))].id if options else ""

    def get_up(self, game: Game) -> None:
        """Called when a run is over, however it ended."""
