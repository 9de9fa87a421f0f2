"""A place in a run: a checkpoint and the answers since, and how to get back to it."""

from collections.abc import Iterable
from typing import NamedTuple

from newsies_solo.gm.game import Checkpoint, Game
from newsies_solo.gm.mending import mend
from newsies_solo.gm.play import StoryError
from newsies_solo.gm.prompts import Refused
from newsies_solo.gm.state import Options, State
from newsies_solo.scenario.models import Scenario
from newsies_solo.storage.history import Node
from newsies_solo.storage.save import Answer

OPTIONS = "options"
"""Stands for the prompt, in the log of a change of options. The answer lists those that are on."""

AT_CHECKPOINT = (
    "The adventure or the rules have changed since this was saved, so play goes on from just "
    "before the last check or turn."
)
AT_ACT_START = "The scene that you were in is gone from the adventure, so its act begins again."


class Position(NamedTuple):
    checkpoint: Checkpoint
    answers: tuple[Answer, ...] = ()


class Restored(NamedTuple):
    """`notice` says what was lost, if the scenario no longer leads to the very same place."""

    game: Game
    answers: tuple[Answer, ...]
    notice: str = ""


def options_answer(options: Options) -> str:
    return " ".join(name for name, on in options if on)


def position_at(path: Iterable[Node]) -> Position | None:
    """From a node and its ancestors. None if the history gives out before a checkpoint."""
    answers: list[Answer] = []
    for node in path:
        if node.checkpoint is not None:
            return Position(node.checkpoint, (*node.since, *reversed(answers)))
        answers += [node.answer] if node.answer else []
    return None


def restore(scenario: Scenario, position: Position) -> Restored:
    """Raises ValidationError if the checkpoint is no state at all."""

    def from_checkpoint() -> tuple[Game, bool]:
        state = State.model_validate(position.checkpoint)
        lost = mend(state, scenario)
        return Game(scenario, state), lost

    game, lost = from_checkpoint()
    if lost:
        return Restored(game, (), AT_ACT_START)
    if _replays(game, position.answers):
        return Restored(game, position.answers)
    return Restored(from_checkpoint()[0], (), AT_CHECKPOINT)


def _replays(game: Game, answers: Iterable[Answer]) -> bool:
    checkpoint = game.checkpoint
    for logged in answers:
        if logged.prompt == OPTIONS:
            on = logged.answer.split()
            game.configure(Options(**{name: name in on for name in Options.model_fields}))
        elif game.prompt is None or game.prompt.id != logged.prompt:
            return False
        else:
            try:
                game.answer(logged.answer)
            except (Refused, StoryError):
                return False
        if game.checkpoint is not checkpoint or game.digest() != logged.digest:
            return False
    return True
