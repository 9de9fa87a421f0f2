"""A place in a run: a checkpoint and the answers since, and how to get back to it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from newsies_solo.gm.game import Checkpoint, Game
from newsies_solo.gm.model.prompts import Refused
from newsies_solo.gm.model.state import Options, State
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.reconcile import Reconciled, reconcile
from newsies_solo.run.changes import Change, Shift
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.history import History
from newsies_solo.storage.save import Answer

OPTIONS = "options"
"""Stands for the prompt, in the log of a change of options. The answer lists those that are on."""


class Position(NamedTuple):
    checkpoint: Checkpoint
    answers: tuple[Answer, ...] = ()
    topic: str = ""
    """Of the prompt that it stood at, if that is known."""


class Restored(NamedTuple):
    """With a `change` if the scenario no longer leads to the very same state."""

    game: Game
    answers: tuple[Answer, ...]
    change: Change | None = None


def options_answer(options: Options) -> str:
    return " ".join(name for name, on in options if on)


def options_of(logged: Answer) -> Options:
    on = logged.answer.split()
    return Options(**{name: name in on for name in Options.model_fields})


def position_at(history: History, mark: int) -> Position | None:
    """None if the history gives out before a checkpoint."""
    answers: list[Answer] = []
    for node in history.path_to(mark):
        if node.has_checkpoint:
            checkpoint = history.checkpoint_of(node)
            return Position(checkpoint, (*node.since, *reversed(answers))) if checkpoint else None
        answers += [node.answer] if node.answer else []
    return None


def restore(scenario: Scenario, position: Position, library: Library) -> Restored:
    """Raises ValidationError if the checkpoint is no state at all."""

    def mended_state() -> tuple[State, Reconciled]:
        state = State.model_validate(position.checkpoint)
        return state, reconcile(state, scenario, library)

    state, mended = mended_state()
    before = state.model_dump(mode="json", exclude_defaults=True)
    try:
        game = Game(scenario, state, library=library)
    except StoryError as error:
        # The position stays just as it was stored, for the day when the adventure is put right.
        game = Game(scenario, mended_state()[0], halted=True, library=library)
        game.checkpoint = position.checkpoint
        return Restored(game, position.answers, Change(mended, Shift.STUCK, str(error)))
    if mended.lost and not mended.lost.adventure_goes_on:
        return Restored(game, (), Change(mended, Shift.LOST))
    asks_something_else = position.topic and game.prompt and game.prompt.topic != position.topic
    if game.checkpoint != before or (asks_something_else and not position.answers):
        return Restored(game, (), Change(mended, Shift.ONWARD))
    answers, change = position.answers, Change(mended) if any(mended) else None
    for reading in (_as_logged, _as_in_the_first_release):
        game.stop_needlessly(on=reading is _as_in_the_first_release)
        if _replays(game, answers, reading):
            game.stop_needlessly(on=False)
            return Restored(game, answers, change)
        game = Game(scenario, mended_state()[0], library=library)
    at_the_checkpoint = game.digest()
    if any(one.digest != at_the_checkpoint for one in answers):
        return Restored(game, (), Change(mended, Shift.CHECKPOINT))
    # The answers had only opened a submenu, so nothing is lost with them.
    return Restored(game, (), change)


def _replays(game: Game, answers: Iterable[Answer], reading: Callable[[Game, Answer], str]) -> bool:
    checkpoint = game.checkpoint
    for logged in answers:
        if logged.prompt == OPTIONS:
            game.configure(options_of(logged))
        elif game.prompt is None or game.prompt.id != logged.prompt:
            return False
        else:
            try:
                game.answer(reading(game, logged))
            except (Refused, StoryError):
                return False
        if game.checkpoint is not checkpoint or game.digest() != logged.digest:
            return False
    return True


def _as_logged(_: Game, logged: Answer) -> str:
    return logged.answer


def _as_in_the_first_release(game: Game, logged: Answer) -> str:
    """Then, picking a check only asked who would try it, and so left the state as it was."""
    option = game.prompt.option(logged.answer) if game.prompt else None
    if option and option.has_ways and logged.digest == game.digest():
        return option.how
    return logged.answer
