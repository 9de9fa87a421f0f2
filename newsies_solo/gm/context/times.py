"""What the circumstances of a life come to, for whatever sets a price or a wage."""

from functools import lru_cache

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.rules.circumstances import ORDINARY, Times, together
from newsies_solo.scenario.format.circumstances import Circumstance
from newsies_solo.scenario.format.scenario import Scenario


def in_force(context: Context) -> dict[str, Circumstance]:
    """Those that the player has been told of. An adventure and its free time feel none."""
    if context.mode is not Mode.LIFE:
        return {}
    declared = context.scenario.circumstances
    return {name: declared[name] for name in context.state.life.circumstances if name in declared}


def times(context: Context) -> Times:
    names = context.state.life.circumstances
    return _summed(context.scenario, *names) if names and context.mode is Mode.LIFE else ORDINARY


@lru_cache(maxsize=64)
def _summed(scenario: Scenario, *names: str) -> Times:
    declared = scenario.circumstances
    return together([declared[name].times for name in names if name in declared])
