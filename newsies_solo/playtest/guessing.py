"""What a bot types when a story asks for a word or a number. It is told the right answers."""

from collections import defaultdict
from functools import lru_cache
from random import Random

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Bounds, Prompt
from newsies_solo.scenario.analysis.typed_variables import Comparison, comparisons
from newsies_solo.scenario.format.scenario import Scenario

_KNOWS = 0.6
"""How often it gives an answer that the story is waiting for."""
_ANY_WORD = "Rhubarb"


def guess(game: Game, prompt: Prompt, luck: Random) -> str:
    awaited = _awaited(game, OptionId.parse(prompt.id).argument)
    if prompt.bounds:
        right, others = _numbers(prompt.bounds, [one for one in awaited if isinstance(one, int)])
    else:
        words = game.right_answers or [one for one in awaited if isinstance(one, str)]
        right = [word for word in words if prompt.takes(word)]
        others = [_ANY_WORD[: prompt.longest]]
    others += [prompt.default] if prompt.default else []
    pool = right if right and luck.random() < _KNOWS else others
    return pool[int(luck.random() * len(pool))]


def _numbers(bounds: Bounds, awaited: list[int]) -> tuple[list[str], list[str]]:
    """Those that the story names; and those beside them, at the ends and in the middle."""
    least, most, _ = bounds
    beside = [number + step for number in awaited for step in (-1, 1)]
    others = [*beside, least, (least + most) // 2, most]
    return (
        [str(number) for number in awaited if least <= number <= most],
        [str(number) for number in others if least <= number <= most],
    )


def _awaited(game: Game, name: str) -> list[int | str]:
    """The values that conditions compare this variable with, as they stand now."""
    scenario = game.current
    now = scenario.variables | game.state.progress[scenario.id].variables
    values = (now.get(one.other, one.value) for one in _comparisons_in(scenario).get(name, ()))
    return [value for value in dict.fromkeys(values) if value is not None]


@lru_cache(maxsize=8)
def _comparisons_in(scenario: Scenario) -> dict[str, list[Comparison]]:
    by_name = defaultdict(list)
    for one in comparisons(scenario.every_spot()):
        by_name[scenario.variable_in(one.name) or one.name].append(one)
    return by_name
