"""Which deadlines are still to come, and which is due."""

import ast
from copy import copy
from datetime import datetime
from functools import lru_cache

from newsies_solo.gm.context.context import Context, Dated
from newsies_solo.gm.model.mode import Mode
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.qualified import add_on_of
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition

_KEEP_THEIR_OWN_TIME = frozenset({"offer_due", "life_over"})
_DAILY_ROUND = ("sell", "work")
_MOVED_BY_BEATS_ALONE = ("visits", "chosen", "ending", "rumor", "last")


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
    """On the street, or at work that the player came to from it with nothing breaking in."""
    scenario, (*callers, here) = context.scenario, context.state.stack
    if here.scene == scenario.manifest.campaign:
        return True
    if context.scene.activity not in _DAILY_ROUND or not callers:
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
    """Those that the mere passing of days could bring on. A routine asks three times a day."""
    if context.deadlines_awake is None:
        scenario, fired = context.scenario, set(context.progress.fired)
        context.deadlines_awake = [
            (name, one, at)
            for name, one, at in context.deadlines
            if name not in fired and context.holds(one.when and _fixed_part(scenario, one.when))
        ]
    return context.deadlines_awake


@lru_cache(maxsize=1024)
def _fixed_part(scenario: Scenario, when: Condition) -> Condition | None:
    """What it asks, among the terms that `and` joins, that only a beat can change."""

    def is_fixed(term: ast.expr) -> bool:
        names = [node.id for node in ast.walk(term) if isinstance(node, ast.Name)]
        return all(
            name in scenario.variables
            or (name.partition(".")[0] in _MOVED_BY_BEATS_ALONE and name not in scenario.roles)
            for name in names
        )

    tree = when.tree
    terms = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    if not (fixed := list(filter(is_fixed, terms))):
        return None
    part = copy(when)
    part.tree = ast.BoolOp(ast.And(), fixed)
    return part
