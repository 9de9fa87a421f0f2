"""The story, a step at a time. A checkpoint stands before each step, and no step outlives one."""

from newsies_solo.gm.circumstances import reckoning as circumstances
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.creation import choose_pack
from newsies_solo.gm.day import clock
from newsies_solo.gm.fight import entrances as fight
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Phase
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.gm.story.beats import resolve
from newsies_solo.gm.story.crossings import (
    begin_the_story,
    keep_the_names_of_things,
    leave_scenario,
)
from newsies_solo.gm.story.interruptions import interrupted
from newsies_solo.gm.story.moves import make_move
from newsies_solo.gm.story.scenes import do_the_activity, enter, offer_the_menu
from newsies_solo.gm.story.sequels import ask_how_it_ended
from newsies_solo.scenario.format.city import Service


def step(context: Context) -> Procedure[None]:
    state = context.state
    if not state.pack:
        yield from choose_pack.ask_for_a_pack(context)
        return
    if state.endings_found:
        yield from ask_how_it_ended(context)
        return
    frame = context.frame
    context.by_luck = context.made_easy = False
    context.telling = context.progress.visits.get(frame.scene, 0)
    if not state.lead:
        begin_the_story(context)
    settle_lead(context)
    try:
        if state.fight:
            make_move(context, (yield from fight.take_turn(context)))
        elif frame.phase is Phase.RESOLVE:
            frame.phase = Phase.MENU
            make_move(context, (yield from resolve(context, context.scene, frame.scene)))
        elif (yield from interrupted(context)):
            pass
        elif frame.phase is Phase.ENTER:
            yield from enter(context, frame, context.scene)
        elif frame.phase is Phase.ACTIVITY:
            # While days are passing, each midnight sees to it. A story that breaks in has had
            # the days summed up, and what it changed must hold before they go on.
            if not (state.life.passage and state.life.passage.wealth):
                circumstances.review(context)
            yield from do_the_activity(context, frame, context.scene)
        else:
            circumstances.review(context)
            yield from offer_the_menu(context, frame, context.scene)
    except free_time.FreeTimeOver as why:
        yield from clock.pass_time(context, state.free_until or state.clock)
        if isinstance(why, free_time.OutOfTime):
            context.note(DayIncident.OUT_OF_TIME)
        leave_scenario(context)
    if context.library.installed:
        keep_the_names_of_things(context)


def is_quiet_step(context: Context) -> bool:
    """Whether the next will seldom ask anything: a scene's opening or close, or routine hours."""
    state = context.state
    if state.ending or state.fight or not state.lead:
        return False
    phase, passage = context.frame.phase, state.life.passage
    if phase is Phase.ACTIVITY and passage and context.scene.service is Service.ROUTINE:
        return not (passage.met_something or passage.pursuits_changed)
    return phase is Phase.ENTER or (phase is Phase.RESOLVE and not context.scene.rolls)
