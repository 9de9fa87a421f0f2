"""Which deadlines are still to come, and which is due."""

from datetime import datetime

from newsies_solo.gm.context.context import Context
from newsies_solo.scenario.format.declarations import Deadline


def is_pending(context: Context, name: str) -> bool:
    progress = context.progress
    if name in progress.fired:
        return False
    if name in progress.fired_on and progress.fired_on[name] == context.state.today:
        return False
    return context.holds(context.scenario.deadlines[name].when)


def pending_deadlines(context: Context) -> list[tuple[Deadline, datetime | None]]:
    return [(one, at) for name, one, at in context.deadlines if is_pending(context, name)]


def due_deadline(context: Context) -> tuple[str, Deadline] | None:
    now = context.state.clock
    for name, deadline, at in context.deadlines:
        if (at is None or at <= now) and is_pending(context, name):
            return name, deadline
    return None
