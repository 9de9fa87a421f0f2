"""What chance brings."""

from bisect import bisect_right
from itertools import accumulate

from newsies_solo.gm.city.queries import days_since
from newsies_solo.gm.context.context import Context
from newsies_solo.rules.dice import ONE_DIE, SIX_DICE


def by_chance(context: Context, sixths: int) -> str | None:
    """One die serves for an hour, so trying again at once changes nothing. Nor does a detour."""
    life, hour = context.state.life, context.state.clock.replace(minute=0)
    if life.chance_at != hour:
        life.chances, life.chance_at = life.chances + 1, hour
    key = f"chance/{life.chances}"
    return draw(context, key) if context.roll(ONE_DIE, key).total <= sixths else None


def draw(context: Context, key: str) -> str | None:
    """A scene that fits the moment and has rested, by weight. No more than one an hour."""
    state, visits = context.state, context.progress.visits
    hour = state.clock.replace(minute=0)
    if state.life.met_at == hour or not context.able_children:
        return None
    fitting = [
        (name, encounter.weight)
        for name, encounter in context.scenario.encounters.items()
        if not (name in visits and (encounter.once or days_since(context, name) < encounter.rest))
        and context.holds(encounter.when)
    ]
    if not fitting:
        return None
    state.life.met_at = hour
    running_totals = list(accumulate(weight for _, weight in fitting))
    lot = context.roll(SIX_DICE, f"{key}/lots").lot % running_totals[-1]
    return fitting[bisect_right(running_totals, lot)][0]
