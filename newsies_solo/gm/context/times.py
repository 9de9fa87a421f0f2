"""What the circumstances of a life come to, for whatever sets a price or a wage."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.rules.circumstances import ORDINARY, Times, together
from newsies_solo.scenario.format.circumstances import Circumstance


def in_force(context: Context) -> dict[str, Circumstance]:
    """Those that the player has been told of. An adventure and its free time feel none."""
    if context.mode is not Mode.LIFE:
        return {}
    declared = context.scenario.circumstances
    return {name: declared[name] for name in context.state.life.circumstances if name in declared}


def times(context: Context) -> Times:
    if not context.state.life.circumstances:
        return ORDINARY
    return together(tuple([one.times for one in in_force(context).values()]))
