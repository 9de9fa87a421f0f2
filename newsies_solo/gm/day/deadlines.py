"""Which deadlines are still to come, and which is due."""

from datetime import datetime

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.deadline_watch import MOVED_BY_BEATS, Dated, part_about
from newsies_solo.gm.model.mode import Mode
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.qualified import add_on_of

_KEEP_THEIR_OWN_TIME = frozenset({"offer_due", "life_over"})
_DAILY_ROUND = ("sell", "work")
_MOVED_BY_DAYS = MOVED_BY_BEATS | {
    *("day", "weekday", "day_of_month", "month", "season", "year", "calendar_year", "halloween"),
    *("since", "since_adventure", "festivity"),
}


def is_pending(context: Context, name: str) -> bool:
    progress = context.progress
    if name in progress.fired:
        return False
    if name in progress.fired_on and progress.fired_on[name] == context.state.today:
        return False
    return context.holds(context.scenario.deadlines[name].when)


def breaks_in(context: Context, name: str) -> bool:
    """Of one whose time has come."""
    if name in context.held_back or not is_pending(context, name):
        return False
    context.broke_in[name] = None
    return True


def pending_deadlines(context: Context) -> list[tuple[Deadline, datetime | None]]:
    return [(one, at) for name, one, at in context.deadlines if is_pending(context, name)]


def due_deadline(context: Context) -> tuple[str, Deadline] | None:
    now, watched = context.state.clock, context.deadlines
    if context.mode is Mode.LIFE and context.scenario.has_a_routine:
        if context.scene.service is Service.ROUTINE:
            watched = _awake(context)
        elif not _is_between_stories(context):
            watched = [row for row in watched if _cannot_wait(context, row[0], row[1])]
    for name, deadline, at in watched:
        if (at is None or at <= now) and breaks_in(context, name):
            return name, deadline
    return None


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


def _awake(context: Context) -> list[Dated]:
    """Those that could fall today, if no beat is run. A routine asks three times a day."""
    watch, today = context.deadline_watch, context.state.today
    if watch.by_the_story is None:
        fired = set(context.progress.fired)
        unfired = [row for row in context.deadlines if row[0] not in fired]
        watch.by_the_story, watch.day = _passing(context, unfired, MOVED_BY_BEATS), None
    if watch.day != today:
        in_time = [row for row in watch.by_the_story if not row[2] or row[2].date() <= today]
        watch.on_the_day, watch.day = _passing(context, in_time, _MOVED_BY_DAYS), today
    return watch.on_the_day


def _passing(context: Context, rows: list[Dated], subjects: frozenset[str]) -> list[Dated]:
    scenario, holds = context.scenario, context.holds
    return [row for row in rows if holds(part_about(scenario, row[1].when, subjects))]
