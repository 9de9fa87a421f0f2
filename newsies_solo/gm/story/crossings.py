"""Going from one scenario into another, and back: an adventure in a life, or free time."""

from datetime import datetime

from newsies_solo.gm.city.add_ons import remember_add_ons
from newsies_solo.gm.city.justice import give_the_wards_leave
from newsies_solo.gm.city.offers import inviting
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.free_time import OutOfTime
from newsies_solo.gm.day import clock, deadlines, hearsay
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.model.state import Frame, LeftOff, Progress
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.party import souvenirs
from newsies_solo.scenario.format.city import FreeTime, Service
from newsies_solo.scenario.format.scenario import Scenario


def _enter_scenario(context: Context, name: str, scene: str) -> None:
    state = context.state
    context.frame.place, context.frame.goal = state.place, state.goal
    state.place = context.place.district
    souvenirs.pack_up(state, context.scenario, context.item_name)
    context.push(Frame(scenario=name, scene=scene))
    state.progress.setdefault(name, Progress.begun(state.today))
    _arrive(context)
    hearsay.settle_rumors(context)
    _run_the_hooks(context)


def begin_the_story(context: Context) -> None:
    """The pack crosses into its first scenario from none."""
    state = context.state
    state.lead = state.actor = state.pack[0].id
    souvenirs.unpack(state, context.scenario)
    context.look_over_the_goods()
    clock.begin_the_day(context, first=True)
    _run_the_hooks(context)


def _run_the_hooks(context: Context) -> None:
    for hook in context.wiring.hooks.on_begin:
        hook(context)


def _arrive(context: Context) -> None:
    """In whichever scenario is now on top of the stack."""
    souvenirs.unpack(context.state, context.scenario_named(context.frame.scenario))
    context.turn_to_the_top()


def begin_adventure(context: Context, name: str) -> Next:
    """It starts afresh, today, at its own hour if that is still to come."""
    if context.mode is Mode.FREE_TIME:
        raise OutOfTime
    state, adventure = context.state, context.scenario_named(name)
    start = adventure.manifest.start
    if adventure.world.is_own:
        raise StoryError(f"The adventure {name!r} has a world of its own, so none leads into it.")
    if any(frame.scenario == name for frame in state.stack):
        raise StoryError(f"The adventure {name!r} is already being played.")
    brought = inviting.brought_into(context, adventure)
    state.progress[name] = Progress.begun(state.today)
    state.progress[name].variables.update(brought)
    give_the_wards_leave(context)
    _leave_the_companions(context)
    _enter_scenario(context, name, start.scene)
    state.clock = max(state.clock, datetime.combine(state.today, start.at.time()))
    state.place, state.waiting_until = start.place, None
    if not (adventure.is_an_episode and context.depth < len(state.stack)):
        context.tell_the_day()  # A life has just told the day on which its episode begins.
    hearsay.haunt_the_rumors(context)
    return OVER


def _leave_the_companions(context: Context) -> None:
    """They are of the life's cast, whom an adventure does not know."""
    if companions := context.companions:
        context.note(StoryIncident.STAYS_BEHIND, companions)


def offer_adventures(context: Context, _: Service) -> Procedure[Next]:
    """One that is taken is played to its ending, and then this scene goes on."""
    if (name := (yield from inviting.invite(context))) is None:
        return OVER
    if left := context.state.left_off.pop(name, None):
        return _take_up(context, name, left)
    return begin_adventure(context, name)


def _take_up(context: Context, name: str, left: LeftOff) -> Next:
    """Its dates move on by the days that have passed."""
    state, top = context.state, left.frames[-1]
    passed = state.today - left.at.date()
    left.progress.began += passed
    for frame in left.frames:
        frame.asleep_since = frame.asleep_since and frame.asleep_since + passed
        frame.waiting_until = frame.waiting_until and frame.waiting_until + passed
    state.progress[name] = left.progress
    _leave_the_companions(context)
    _enter_scenario(context, name, top.scene)
    state.stack[-1:] = left.frames
    state.place, state.goal, state.waiting_until = top.place, top.goal, top.waiting_until
    top.place, top.goal, top.waiting_until = "", "", None
    if any(child.id == left.lead and child.able for child in state.pack):
        state.lead = left.lead
        for child in state.pack:
            child.apart = child.id in left.apart
    context.tell_the_day()
    return OVER


def keep_the_names_of_things(context: Context) -> None:
    """In a life, an installed adventure may not be there to ask when the run is next opened."""
    name = context.scenario.id
    if name in context.library.installed and name != context.state.stack[0].scenario:
        souvenirs.pack_up(context.state, context.scenario, context.item_name)


def begin_free_time(context: Context, spec: FreeTime) -> Next:
    """It ends early for a deadline, which must never be skipped."""
    state = context.state
    wanted = clock.next_meant(state.clock, spec.until)
    stops = [at for _, at in deadlines.pending_deadlines(context) if at]
    until = min([wanted, *stops])
    rest_of_it = wanted if wanted > max(until, state.clock) else None
    city = _city(context)
    if city.manifest.campaign and until > state.clock and context.scenario is not city:
        context.frame.waiting_until = rest_of_it
        state.free_until = until
        remember_add_ons(state, city)
        _enter_scenario(context, city.id, city.manifest.campaign)
    else:
        state.waiting_until = rest_of_it
    return OVER


def _city(context: Context) -> Scenario:
    """The life that the adventure is played in, or else the library's."""
    outermost = context.scenario_named(context.state.stack[0].scenario)
    return outermost if outermost.is_a_life else context.scenario_named(context.library.city)


def leave_scenario(context: Context) -> None:
    """The scene that led into it goes on: after free time, where the pack was before."""
    state, district = context.state, context.place.district
    souvenirs.pack_up(state, context.scenario, context.item_name)
    del state.stack[-context.depth :]
    frame = context.frame
    state.place, state.goal = frame.place if state.free_until else district, frame.goal
    frame.place = frame.goal = ""
    state.free_until, state.waiting_until, frame.waiting_until = None, frame.waiting_until, None
    _arrive(context)
