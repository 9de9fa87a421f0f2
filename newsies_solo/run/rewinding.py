"""Goes to a stored position, or to an earlier one if an edit has taken that away."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.reconcile import Lost, Reconciled
from newsies_solo.run.changes import AT_ACT_START, BEFORE_THE_ACT, Change
from newsies_solo.run.position import OPTIONS, Position, Restored, position_at, restore
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.files import first_fault
from newsies_solo.storage.history import History, Node

_MOST_PASSED_OVER = 30
"""By one undo, since each position may take a while to turn out stuck."""


class Unsound(NewsiesError):
    """A stored position that is no state of the game at all."""


class Landing(NamedTuple):
    """`mark` is the node of the history that play goes on from."""

    mark: int
    restored: Restored

    @property
    def stuck(self) -> str:
        return self.restored.change.fault if self.restored.change else ""


class Rewinder(NamedTuple):
    history: History
    scenario: Scenario
    library: Library

    def land(self, mark: int, position: Position) -> Landing:
        """Raises Unsound."""
        restored = self._restored(position)
        lost = _lost(restored)
        # A life has no beginning to go back to that would not cost years.
        if lost is None or lost.scenario.is_a_life:
            return Landing(mark, restored)
        return self._act_as_it_began(mark, lost) or Landing(mark, restored)

    def back_to(self, mark: int | None) -> Landing:
        """Raises NewsiesError."""
        position = None if mark is None else position_at(self.history, mark)
        if mark is None or position is None:
            raise NewsiesError("There is nothing further back to go to.")
        try:
            return self.land(mark, position)
        except Unsound:
            raise NewsiesError("That part of the run's history is damaged.") from None

    def one_answer_back(self, mark: int) -> Landing:
        """Or several, past positions that the story cannot go on from. Raises NewsiesError."""
        path = self.history.path_to(mark)
        marks = (node.parent for node in path if node.answer and node.answer.prompt != OPTIONS)
        landing = self.back_to(next(marks, None))
        for earlier in islice(marks, _MOST_PASSED_OVER if landing.stuck else 0):
            with suppress(NewsiesError):
                landing = self.back_to(earlier)
            if not landing.stuck:
                break
        return landing

    def _restored(self, position: Position) -> Restored:
        try:
            restored = restore(self.scenario, position, self.library)
            restored.game.view()
        except ValidationError as error:
            raise Unsound(f"checkpoint.{first_fault(error)}") from None
        except (LookupError, StopIteration, AssertionError):
            raise Unsound("its parts do not agree") from None
        return restored

    def _at(self, mark: int | None) -> Landing | None:
        if mark is None or (position := position_at(self.history, mark)) is None:
            return None
        try:
            return Landing(mark, self._restored(position))
        except NewsiesError:
            return None

    def _act_as_it_began(self, mark: int, lost: Lost) -> Landing | None:
        for node in _openings(self.history, mark, lost):
            if (opening := self._at(node.id)) is None:
                continue
            state = opening.restored.game.state
            progress = state.progress.get(lost.scenario.id)
            if not state.lead or progress is None or progress.act != lost.act:
                continue
            # If the act's first scene is itself gone, the act is best opened afresh.
            before = self._at(node.parent) if _lost(opening.restored) else None
            if before and not _lost(before.restored):
                return _rewound(before, BEFORE_THE_ACT)
            return _rewound(opening, AT_ACT_START)
        return None


def _lost(restored: Restored) -> Lost | None:
    return restored.change.mended.lost if restored.change else None


def _openings(history: History, mark: int, lost: Lost) -> Iterator[Node]:
    """Nodes at which the act may have opened, the likeliest first. A story with no acts is one."""
    if lost.act:
        return history.acts_before(mark)
    path = list(history.path_to(mark))
    return reversed(path if path and path[-1].parent is None else [])


def _rewound(landing: Landing, words: str) -> Landing:
    game, answers, change = landing.restored
    change = (change or Change(Reconciled(None, [], [])))._replace(rewound=words)
    return Landing(landing.mark, Restored(game, answers, change))
