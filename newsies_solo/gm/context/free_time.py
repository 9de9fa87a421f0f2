"""The limit on an adventure's free time."""

from datetime import timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.scenario.language.grammar import clock_time


class FreeTimeOver(Exception):
    """The pack goes back to its adventure, and waits out whatever is left of its free time."""


class OutOfTime(FreeTimeOver):
    """Something would outlast an adventure's free time, which therefore ends without it."""


def no_time_for(context: Context, minutes: int) -> str:
    """Why so long cannot be spared from an adventure's free time, or nothing if it can."""
    until = context.state.free_until
    if until is None or context.state.clock + timedelta(minutes=minutes) <= until:
        return ""
    return f"you must be back by {clock_time(until.time())}"


def time_is_up(context: Context) -> bool:
    """Whether an adventure's free time has run out."""
    return context.state.free_until is not None and context.state.clock >= context.state.free_until
