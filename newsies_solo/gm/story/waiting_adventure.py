"""A look at the adventure that waits while its pack has free time in the city."""

from copy import deepcopy

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.party import souvenirs


def as_if_back(context: Context) -> Context:
    """A copy of the game, in which the adventure's conditions can be asked."""
    state = deepcopy(context.state)
    souvenirs.pack_up(state, context.scenario, context.item_name)
    del state.stack[-context.depth :]
    state.place, state.free_until, state.fight = state.stack[-1].place, None, None
    souvenirs.unpack(state, context.scenario_named(state.stack[-1].scenario))
    return context.supposing(state)
