"""Works out how to play the last passage again, from a scenario that has been edited."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Refused
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.run.changes import Shift
from newsies_solo.run.position import OPTIONS, options_of, position_at, restore
from newsies_solo.run.rewinding import Landing
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.history import History, Node
from newsies_solo.storage.save import Answer
from newsies_solo.wording.entries import Kind

_FURTHEST = 40
"""Nodes of the history."""


class Retelling(NamedTuple):
    """Stand at `start`, which is a place in the history or a new game, and give these answers."""

    start: Landing | Game
    answers: list[Answer]
    scene: str
    """Where they lead."""
    untaken: Node | None
    """The first answer that the story no longer takes."""


@dataclass(frozen=True)
class Reteller:
    history: History
    scenario: Scenario
    library: Library
    opening: Callable[[], Game | None]
    """Begins the run again, if that can be done."""

    def plan(self, mark: int, scene: str) -> Retelling | None:
        """From the opening of the scene, as scenario/scene; or else from the latest story text.

        If neither leads back here, it goes as far as the answers are taken. None if every place
        to start from is gone. Raises StoryError if the way here now runs into a fault.
        """
        path = list(islice(self.history.path_to(mark), _FURTHEST))[::-1]
        if not path:
            return None
        told = max((n for n, node in enumerate(path) if _tells(node)), default=0)
        entered = max((n for n, node in enumerate(path) if scene in node.entered), default=told)
        if entered < told:
            try:
                whole = self._from(path[entered:])
            except StoryError:
                whole = None
            if whole and not whole.untaken:
                return whole
        later_first = range(told, -1, -1)
        return next(filter(None, (self._from(path[first:]) for first in later_first)), None)

    def _from(self, nodes: Sequence[Node]) -> Retelling | None:
        if (trial := self._before(nodes[0])) is None:
            return None
        game = trial if isinstance(trial, Game) else trial.restored.game
        answers, untaken = [], None
        for node in nodes:
            if node.answer is None:
                continue
            answer = _under_new_names(node.answer, game.current)
            if not _takes(game, answer):
                untaken = node
                break
            answers.append(answer)
        # The trial has used its game up.
        scene, start = game.state.stack[-1].scene, self._before(nodes[0])
        return None if start is None else Retelling(start, answers, scene, untaken)

    def _before(self, node: Node) -> Landing | Game | None:
        if node.parent is None:
            return self.opening()
        if node.answer is None or (position := position_at(self.history, node.parent)) is None:
            return None
        restored = restore(self.scenario, position, self.library)
        if restored.change and restored.change.shift is not Shift.NONE:
            return None
        return Landing(node.parent, restored)


def _tells(node: Node) -> bool:
    return any(one.kind in (Kind.STORY, Kind.TURN) for one in node.entries)


def _under_new_names(answer: Answer, scenario: Scenario) -> Answer:
    """A scene that is renamed, with an alias, takes its menu's id and its choices' with it."""
    kind, _, scene = answer.prompt.partition(":")
    now = scenario.scene_called(scene) if kind == "story" else None
    if now in (None, scene):
        return answer
    given = answer.answer.replace(f"{scene}.", f"{now}.", 1)
    return Answer(prompt=f"{kind}:{now}", answer=given, digest="")


def _takes(game: Game, answer: Answer) -> bool:
    if answer.prompt == OPTIONS:
        game.configure(options_of(answer))
        return True
    if game.prompt is None or game.prompt.id != answer.prompt:
        return False
    try:
        game.answer(answer.answer)
    except Refused:
        return False
    return True
