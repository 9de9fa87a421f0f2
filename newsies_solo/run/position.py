"""A place in a run: a checkpoint and the answers since, and how to get back to it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import combinations, islice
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
_MOST_TRIES = 60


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
    """Raises ValidationError if the checkpoint is no state at all.

    A deadline that has newly come due waits until the saved step is over. No save says which
    those are, so they are found by holding back the ones that get in the way of the replay.
    """
    met: dict[str, None] = {}
    best = _restore(scenario, position, library, (), met)
    if _shift_of(best) not in (Shift.CHECKPOINT, Shift.ONWARD):
        return best
    for held_back in islice(_to_hold_back(met), _MOST_TRIES):
        restored = _restore(scenario, position, library, held_back, met)
        if _shift_of(restored) is Shift.NONE and len(restored.answers) == len(position.answers):
            return restored
        if _is_at_its_first_question(restored, position):
            if _shift_of(restored) is Shift.NONE:
                return restored
            best = restored if _shift_of(best) is Shift.ONWARD else best
    return best


def _shift_of(restored: Restored) -> Shift:
    return restored.change.shift if restored.change else Shift.NONE


def _to_hold_back(met: Mapping[str, None]) -> Iterator[Collection[str]]:
    """One more each time, as `met` grows. Then all but a few, which the step itself had met."""
    count = 0
    while count < len(met):
        count += 1
        yield list(met)[:count]
    names = list(met)
    for spared in (1, 2):
        yield from combinations(names, len(names) - spared) if len(names) > spared else ()


def _is_at_its_first_question(restored: Restored, position: Position) -> bool:
    asked = next((one.prompt for one in position.answers if one.prompt != OPTIONS), None)
    prompt = restored.game.prompt
    return _shift_of(restored) is not Shift.ONWARD and prompt is not None and prompt.id == asked


def _restore(
    scenario: Scenario,
    position: Position,
    library: Library,
    held_back: Collection[str],
    met: dict[str, None],
) -> Restored:
    """Adds to `met` the deadlines that break in."""

    def mended_state() -> tuple[State, Reconciled]:
        state = State.model_validate(position.checkpoint)
        return state, reconcile(state, scenario, library)

    state, mended = mended_state()
    before = state.model_dump(mode="json", exclude_defaults=True)
    try:
        game = Game(scenario, state, library=library, held_back=held_back)
    except StoryError as error:
        # The position stays just as it was stored, for the day when the adventure is put right.
        game = Game(scenario, mended_state()[0], halted=True, library=library)
        game.checkpoint = position.checkpoint
        return Restored(game, position.answers, Change(mended, Shift.STUCK, str(error)))
    if mended.lost and not mended.lost.adventure_goes_on:
        return Restored(game, (), Change(mended, Shift.LOST))
    met.update(dict.fromkeys(game.deadlines_met))
    if game.checkpoint != before or (_asks_something_else(game, position) and not position.answers):
        return Restored(game, (), Change(mended, Shift.ONWARD))
    change = Change(mended) if any(mended) else None
    for reading in (_as_logged, _as_in_the_first_release):
        game.stop_needlessly(on=reading is _as_in_the_first_release)
        answers = _replayed(game, position.answers, reading, exactly=not mended.is_restocked)
        if answers == position.answers or (answers and not _asks_something_else(game, position)):
            game.stop_needlessly(on=False)
            return Restored(game, answers or (), change)
        met.update(dict.fromkeys(game.deadlines_met))
        game = Game(scenario, mended_state()[0], library=library, held_back=held_back)
    at_the_checkpoint = game.digest()
    if any(one.digest != at_the_checkpoint for one in position.answers):
        return Restored(game, (), Change(mended, Shift.CHECKPOINT))
    # The answers had only opened a submenu, so nothing is lost with them.
    return Restored(game, (), change)


def _asks_something_else(game: Game, position: Position) -> bool:
    return bool(position.topic and game.prompt and game.prompt.topic != position.topic)


def _replayed(
    game: Game, answers: Iterable[Answer], reading: Callable[[Game, Answer], str], *, exactly: bool
) -> tuple[Answer, ...] | None:
    """The answers with the digests that they now lead to, or None if the replay strays."""
    checkpoint, given = game.checkpoint, []
    for logged in answers:
        if logged.prompt == OPTIONS:
            game.configure(options_of(logged))
        elif game.prompt is None or game.prompt.id != logged.prompt:
            return None
        else:
            try:
                game.answer(reading(game, logged))
            except (Refused, StoryError):
                return None
        digest = game.digest()
        if game.checkpoint is not checkpoint or (exactly and digest != logged.digest):
            return None
        given.append(logged.model_copy(update={"digest": digest}))
    return tuple(given)


def _as_logged(_: Game, logged: Answer) -> str:
    return logged.answer


def _as_in_the_first_release(game: Game, logged: Answer) -> str:
    """Then, picking a check only asked who would try it, and so left the state as it was."""
    option = game.prompt.option(logged.answer) if game.prompt else None
    if option and option.has_ways and logged.digest == game.digest():
        return option.how
    return logged.answer
