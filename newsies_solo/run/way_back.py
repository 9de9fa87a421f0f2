"""The answer that leaves a submenu with nothing changed, for a front end's Esc."""

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import BACK, Topic
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.scenario import Scenario

_SETTINGS = ("routine:", "speciality:", "standing")
"""The ids of prompts whose default is the present setting."""
_ONLY_MOVING = frozenset(
    {"id", "label", "when", "fallback", "needs", "closed", "place", "goto", "call", "back"}
)


def way_back(game: Game) -> str | None:
    prompt = game.prompt
    if prompt is None or prompt.dice or prompt.numbers or prompt.topic is Topic.INPUT:
        return None
    if prompt.default == "" or prompt.id.startswith(_SETTINGS):
        return prompt.default
    for option in prompt.open_options:
        choice = game.current.choices.get(option.id) if prompt.topic is Topic.STORY else None
        if option.id == BACK or (choice and _only_goes_back(game, choice)):
            return option.id
    return None


def _only_goes_back(game: Game, choice: Choice) -> bool:
    """Not if it turns down an offer, which is to say that there would be no coming here again."""
    *callers, here = game.state.stack
    if not choice.keys <= _ONLY_MOVING:
        return False
    if choice.back and callers and callers[-1].scenario == here.scenario:
        return here.scene in _freely_reached(game.current, callers[-1].scene)
    if choice.goto and choice.id == BACK:
        return here.scene in _freely_reached(game.current, choice.goto)
    return False


def _freely_reached(scenario: Scenario, start: str) -> list[str]:
    scenes = [start]
    for scene in scenes:
        for choice in scenario.menus[scene].values():
            onward = choice.call or choice.goto
            if onward and onward not in scenes and choice.keys <= _ONLY_MOVING:
                scenes.append(onward)
    return scenes
