"""Which saved runs an installed adventure or add-on is part of."""

from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.state import State
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.storage.save import read_save


class Reach(NamedTuple):
    """No run is counted twice."""

    runs: int
    """Of the adventure, played by itself."""
    inside: int
    """Lives that are in the middle of it, or were when it went."""
    having: int
    """Lives under way that have had its add-on."""


def reach_of(name: str, store: RunStore) -> Reach:
    runs = inside = having = 0
    for run in store.runs():
        if run.save and run.save.origin.looks_to(name):
            runs += 1
        elif state := _life_under_way(run, store.library.city):
            if name in state.left_off or any(frame.scenario == name for frame in state.stack):
                inside += 1
            elif name in state.life.add_ons:
                having += 1
    return Reach(runs, inside, having)


def _life_under_way(run: Listed, city: str) -> State | None:
    if run.save and run.save.origin.scenario == city and not run.save.summary.ending:
        with suppress(NewsiesError, ValidationError):
            return State.model_validate(read_save(run.folder).checkpoint)
    return None
