"""Who leads the pack, and so is 'you'."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident


def settle_lead(context: Context) -> None:
    """The hero leads whenever able; otherwise a friend does."""
    state, hero = context.state, context.state.pack[0]
    if state.lead == hero.id and hero.able and not hero.apart:
        return
    if not context.able_children and any(child.able for child in state.pack):
        for child in state.pack:
            child.apart = False
    able = context.able_children or context.children
    lead = hero if any(child is hero for child in able) else next(iter(able), None)
    if lead and lead.id != state.lead:
        state.lead = lead.id
        context.note(
            StoryIncident.LEAD_RETURNED if lead is hero else StoryIncident.LEAD_PASSED, lead
        )
