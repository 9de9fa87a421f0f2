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


def land(history: History, mark: int, position: Position, scenario: Scenario) -> Landing:
    """Raises Unsound."""
    restored = _restored(scenario, position)
    lost = _lost(restored)
    # A life has no beginning to go back to that would not cost years.
    if lost is None or lost.scenario.manifest.campaign:
        return Landing(mark, restored)
    return _act_as_it_began(history, mark, scenario, lost) or Landing(mark, restored)


def back_to(history: History, mark: int | None, scenario: Scenario) -> Landing:
    """Raises NewsiesError."""
    position = None if mark is None else position_at(history, mark)
    if mark is None or position is None:
        raise NewsiesError("There is nothing further back to go to.")
    try:
        return land(history, mark, position, scenario)
    except Unsound:
        raise NewsiesError("That part of the run's history is damaged.") from None


def one_answer_back(history: History, mark: int, scenario: Scenario) -> Landing:
    """Or several, past positions that the story cannot go on from. Raises NewsiesError."""
    answered = (one for one in history.path_to(mark) if one.answer and one.answer.prompt != OPTIONS)
    marks = (node.parent for node in answered)
    landing = back_to(history, next(marks, None), scenario)
    for earlier in islice(marks, _MOST_PASSED_OVER if landing.stuck else 0):
        with suppress(NewsiesError):
            landing = back_to(history, earlier, scenario)
        if not landing.stuck:
            break
    return landing


def _restored(scenario: Scenario, position: Position) -> Restored:
    try:
        restored = restore(scenario, position)
        restored.game.view()
    except ValidationError as error:
        raise Unsound(f"checkpoint.{first_fault(error)}") from None
    except (LookupError, StopIteration, AssertionError):
        raise Unsound("its parts do not agree") from None
    return restored


def _lost(restored: Restored) -> Lost | None:
    return restored.change.mended.lost if restored.change else None


def _act_as_it_began(history: History, mark: int, scenario: Scenario, lost: Lost) -> Landing | None:
    def at(node: int | None) -> Landing | None:
        if node is None or (position := position_at(history, node)) is None:
            return None
        try:
            return Landing(node, _restored(scenario, position))
        except NewsiesError:
            return None

    for node in _openings(history, mark, lost):
        if (opening := at(node.id)) is None:
            continue
        state = opening.restored.game.state
        progress = state.progress.get(lost.scenario.id)
        if not state.lead or progress is None or progress.act != lost.act:
            continue
        # If the act's first scene is itself gone, the act is best opened afresh.
        before = at(node.parent) if _lost(opening.restored) else None
        if before and not _lost(before.restored):
            return _rewound(before, BEFORE_THE_ACT)
        return _rewound(opening, AT_ACT_START)
    return None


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
