"""A bot that does as little as a life allows, to show what that comes to."""

from newsies_solo.gm.city.offers.inviting import DECLINE, OFFERS
from newsies_solo.gm.city.routine_plan import PLAN
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.life import REST
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.playtest.bots import Bot
from newsies_solo.scenario.format.city import Service

_THE_DAYS_WORK = ("mornings", "afternoons")
_RESTLESS = 0.1
"""How often it takes any choice at all, since the only way out of a scene may cost some effort."""


class IdleBot(Bot):
    """It rests all day, turns every lead down, and in a story avoids dice and expense."""

    def answer(self, game: Game, prompt: Prompt) -> str:
        routine = game.state.life.routine
        if prompt.id == PLAN and (
            busy := [n for n in _THE_DAYS_WORK if getattr(routine, n) != REST]
        ):
            return busy[0]
        if prompt.id in [f"{PLAN}:{name}" for name in _THE_DAYS_WORK]:
            return REST
        if prompt.id == OFFERS and prompt.option(DECLINE):
            return DECLINE
        if prompt.default is not None:
            return prompt.default
        if prompt.topic is not Topic.STORY:
            return super().answer(game, prompt)
        options = [one for one in prompt.open_options if one.id in game.current.choices]
        if settling := [one.id for one in options if _leads_to_the_routine(game, one)]:
            return settling[0]
        easy = [one.id for one in options if _takes_no_effort(game, one)]
        if not easy or self.luck.random() < _RESTLESS:
            return super().answer(game, prompt)
        return easy[int(self.luck.random() * len(easy))]


def _leads_to_the_routine(game: Game, option: Option) -> bool:
    choice = game.current.choices[option.id]
    scene = game.current.scenes.get(choice.call or choice.goto or "")
    return scene is not None and scene.service is Service.ROUTINE


def _takes_no_effort(game: Game, option: Option) -> bool:
    return not (game.current.choices[option.id].rolls or option.cents or option.chits)
