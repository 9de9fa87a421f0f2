"""Who leads the pack, and so is 'you'."""

from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.play import Play


def settle_lead(play: Play) -> None:
    """The hero leads whenever able; otherwise a friend does."""
    state, hero = play.state, play.state.pack[0]
    if state.lead == hero.id and hero.able and not hero.apart:
        return
    if not play.able_children and any(child.able for child in state.pack):
        for child in state.pack:
            child.apart = False
    able = play.able_children or play.children
    lead = hero if any(child is hero for child in able) else next(iter(able), None)
    if lead and lead.id != state.lead:
        state.lead = lead.id
        play.note(StoryIncident.LEAD_RETURNED if lead is hero else StoryIncident.LEAD_PASSED, lead)
