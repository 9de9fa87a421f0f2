"""Which deadlines are still to come, and which is due."""

from collections.abc import Iterable
from datetime import datetime

from newsies_solo.gm.context.context import Context, Dated
from newsies_solo.gm.context.sieve import part_about
from newsies_solo.gm.model.mode import Mode
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.qualified import add_on_of

_KEEP_THEIR_OWN_TIME = frozenset({"offer_due", "life_over"})
_DAILY_ROUND = ("sell", "work")
_MOVED_BY_BEATS_AND_DAYS = frozenset(
    {
        *("visits", "chosen", "ending", "rumor", "last", "since", "since_adventure", "festivity"),
        *("day", "weekday", "day_of_month", "month", "season", "year", "calendar_year"),
        "halloween",
    }
)


def is_pending(context: Context, name: str) -> bool:
    progress = context.progress
    if name in progress.fired or progress.fired_on.get(name) == context.state.today:
        return False
    return context.holds(context.scenario.deadlines[name].when)


def breaks_in(context: Context, name: str) -> bool:
    """Of one whose time has come."""
    if name in context.held_back or not is_pending(context, name):
        return False
    context.broke_in[name] = None
    return True


def pending_deadlines(context: Context) -> list[tuple[Deadline, datetime | None]]:
    dated = context.deadlines.values()
    return [(one, at) for name, one, at in dated if is_pending(context, name)]


def due_deadline(context: Context) -> tuple[str, Deadline] | None:
    now, holds = context.state.clock, context.holds
    for name, deadline, at in _watched(context):
        # Nearly all stop at their `when`, so that is tried first.
        if (at is None or at <= now) and holds(deadline.when) and breaks_in(context, name):
            return name, deadline
    return None


def _watched(context: Context) -> Iterable[Dated]:
    if context.mode is not Mode.LIFE or not context.scenario.has_a_routine:
        return context.deadlines.values()
    if context.scene.service is Service.ROUTINE:
        return _possible_today(context)
    if _is_between_stories(context):
        return _possible(context)
    return [row for row in _possible(context) if _cannot_wait(context, row[0], row[1])]


def _is_between_stories(context: Context) -> bool:
    """On the street, home for the night, or at work with nothing having broken in."""
    scenario, (*callers, here) = context.scenario, context.state.stack
    if here.scene == scenario.manifest.campaign:
        return True
    if not callers:
        return context.scene.lodge
    if context.scene.activity not in _DAILY_ROUND:
        return False
    return all(one.then for one in callers) and not any(
        one.scene in scenario.encounters for one in (*callers, here)
    )


def _cannot_wait(context: Context, name: str, deadline: Deadline) -> bool:
    """An add-on may break into a story of its own."""
    if deadline.at or deadline.held_by:
        return True
    if deadline.when and not _KEEP_THEIR_OWN_TIME.isdisjoint(deadline.when.names):
        return True
    return bool(owner := add_on_of(name)) and owner == add_on_of(context.frame.scene)


def _possible(context: Context) -> list[Dated]:
    dated = context.deadlines
    names = context.deadline_sieve.passing(context.state, context.progress)
    return [dated[name] for name in names if name in dated]


def _possible_today(context: Context) -> list[Dated]:
    """If no beat is run. A routine asks three times a day."""
    today = context.state.today
    if context.deadlines_today is None or context.deadlines_today[0] != today:
        scenario, fired = context.scenario, set(context.progress.fired)
        rows = [
            (name, one, at)
            for name, one, at in _possible(context)
            if name not in fired
            and (at is None or at.date() <= today)
            and context.holds(part_about(scenario, one.when, _MOVED_BY_BEATS_AND_DAYS))
        ]
        context.deadlines_today = today, rows
    return context.deadlines_today[1]
