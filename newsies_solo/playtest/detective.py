"""How the careful bot stands in for a reader: a proof tells it an answer, and else it guesses."""

from random import Random

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import BACK, Prompt
from newsies_solo.gm.mystery.case import is_settled
from newsies_solo.gm.mystery.casebook import CASEBOOK, CONCLUDE, LOOK_AGAIN, QUESTION


def _deduced(game: Game, name: str) -> str | None:
    case, question = game.state.progress[game.current.id].case, game.current.questions[name]
    return case.inquiries[name].answer if is_settled(question, case.clues) else None


def solvable(game: Game) -> list[str]:
    """The questions to which it knows an answer that is on offer, and has not yet given it."""
    inquiries = game.state.progress[game.current.id].case.inquiries
    return [
        name
        for name, question in game.current.questions.items()
        if (right := _deduced(game, name))
        and right != inquiries[name].concluded
        and game.holds(question.when)
        and game.holds(question.conclusions[right].when)
    ]


def answer(game: Game, prompt: Prompt, luck: Random, *, peeks: bool = False) -> str:
    """One that `peeks` needs no proof, when the story asks for a conclusion."""
    if prompt.id == CASEBOOK:
        return next((QUESTION + name for name in solvable(game)), BACK)
    if not prompt.id.startswith(CONCLUDE):
        return prompt.default or ""
    offered = [one.id for one in prompt.open_options if one.id.startswith(CONCLUDE)]
    name, case = prompt.id.removeprefix(CONCLUDE), game.state.progress[game.current.id].case
    if known := case.inquiries[name].answer if peeks else _deduced(game, name):
        if CONCLUDE + known in offered:
            return CONCLUDE + known
        if prompt.option(LOOK_AGAIN):
            return LOOK_AGAIN
    return offered[int(luck.random() * len(offered))] if offered else BACK
