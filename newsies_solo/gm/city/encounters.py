"""What chance brings. A life is given what it has not met, at a pace that lasts it."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from newsies_solo.gm.city.queries import NEVER, days_since
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.rules.dice import ONE_DIE, SIX_DICE, TWO_DICE
from newsies_solo.scenario.format.qualified import add_on_of

_SOMETHING_HAPPENS = 12
"""On two dice, rolled each morning and each evening of a routine."""
_LULL = 14
"""Days after an encounter in which a routine rolls for no other. It comes to 11 in a year."""
_NEW_BETWEEN_REPEATS, _TOO_QUIET = 2, 90
"""A routine brings a repeat only after so many new ones, or so many days with nothing."""
_PRESSING, _URGENT = 6, 50
"""The weights from which one goes before the rest: mostly, and always."""
_FIRST_FINDS, _FINDS_A_YEAR = 12, 6
"""The city's own new encounters that can be had outside the routine."""


def by_chance(context: Context, sixths: int) -> str | None:
    """One die serves for an hour, so trying again at once changes nothing. Nor does a detour."""
    life, hour = context.state.life, context.state.clock.replace(minute=0)
    if life.chance_at != hour:
        life.chances, life.chance_at = life.chances + 1, hour
    key = f"chance/{life.chances}"
    if context.roll(ONE_DIE, key).total > sixths:
        return None
    met = _draw(context, list(_to_be_found(context)), key)
    if met and _is_paced(context) and _is_rationed(context, met):
        life.finds += 1
    return met


def in_the_routine(context: Context, key: str) -> str | None:
    life, visits = context.state.life, context.progress.visits
    quiet = (context.state.clock - life.met_at).days if life.met_at else NEVER
    if quiet < _LULL or context.roll(TWO_DICE, key).total != _SOMETHING_HAPPENS:
        return None
    if _has_just_had_a_story(context):
        return None
    fitting = list(_fitting(context))
    if life.new_in_a_row < _NEW_BETWEEN_REPEATS and quiet < _TOO_QUIET:
        fitting = [one for one in fitting if one not in visits or _weight(context, one) >= _URGENT]
    if met := _draw(context, fitting, key):
        life.new_in_a_row = 0 if met in visits else life.new_in_a_row + 1
    return met


def _has_just_had_a_story(context: Context) -> bool:
    """Today or yesterday. Chance does not pile another on top of it."""
    menus, today = context.scenario.menus, context.state.today
    entered = context.progress.last_entered.items()
    return any((today - day).days < 2 and menus.get(scene) for scene, day in entered)


def is_stirring(context: Context) -> bool:
    """Whether chance has anything to bring, here and now."""
    return any(_to_be_found(context))


def is_wandered_out(context: Context) -> bool:
    """The rest of what is new is kept for the years to come."""
    days = (context.state.today - context.progress.began).days
    allowed = _FIRST_FINDS + days * _FINDS_A_YEAR // 365
    return _is_paced(context) and context.state.life.finds >= allowed


def _is_paced(context: Context) -> bool:
    return context.mode is Mode.LIFE and context.scenario.has_a_routine


def _weight(context: Context, name: str) -> int:
    return context.scenario.encounters[name].weight


def _is_rationed(context: Context, name: str) -> bool:
    """The next part of a story is not, nor what the player has installed."""
    is_new = name not in context.progress.visits
    return is_new and _weight(context, name) < _PRESSING and not add_on_of(name)


def _fitting(context: Context) -> Iterator[str]:
    """Those that suit the moment, and have rested."""
    visits = context.progress.visits
    return (
        name
        for name, encounter in context.scenario.encounters.items()
        if not (name in visits and (encounter.once or days_since(context, name) < encounter.rest))
        and context.holds(encounter.when)
    )


def _to_be_found(context: Context) -> Iterator[str]:
    spent = is_wandered_out(context)
    return (name for name in _fitting(context) if not (spent and _is_rationed(context, name)))


def _draw(context: Context, fitting: list[str], key: str) -> str | None:
    """By weight. No more than one an hour."""
    life, hour = context.state.life, context.state.clock.replace(minute=0)
    if life.met_at == hour or not (fitting and context.able_children):
        return None
    life.met_at = hour
    if _is_paced(context):
        fitting = _shortlist(context, fitting, key)
    running_totals = list(accumulate(_weight(context, name) for name in fitting))
    lot = context.roll(SIX_DICE, f"{key}/lots").lot % running_totals[-1]
    return fitting[bisect_right(running_totals, lot)]


def _shortlist(context: Context, fitting: list[str], key: str) -> list[str]:
    """Three times in six, what presses; twice, what is new; once, anything."""
    urgent = [name for name in fitting if _weight(context, name) >= _URGENT]
    pressing = [name for name in fitting if _weight(context, name) >= _PRESSING]
    new = [name for name in fitting if name not in context.progress.visits]
    face = context.roll(ONE_DIE, f"{key}/kind").total
    if face <= 3:
        return urgent or pressing or new or fitting
    if face <= 5:
        return urgent or new or fitting
    return fitting
