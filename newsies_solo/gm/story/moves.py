"""Moving the story: to a scene, back from one, into another scenario, and to an ending."""

from datetime import datetime

from newsies_solo.gm.context.context import Context, StoryError
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.events import ActOpened, DayBegan, Ended
from newsies_solo.gm.model.state import EndingReached, Frame, Move, Progress
from newsies_solo.gm.party import chits, souvenirs
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.city import CITY, FreeTime
from newsies_solo.scenario.format.models import Scenario


def make_move(context: Context, move: Move | None) -> None:
    if move is None:
        return
    stack, scenario = context.state.stack, context.scenario.id
    if move.call:
        context.frame.then = move.model_copy(update={"call": None}) if move.leaves else None
        _push(context, Frame(scenario=scenario, scene=move.call))
    elif move.goto:
        stack[-1] = Frame(scenario=scenario, scene=move.goto)
    elif context.state.free_until and (move.end or context.depth == 1):
        raise clock.FreeTimeOver
    elif move.end:
        _end(context, move.end)
    elif context.depth == 1:
        raise StoryError(f"The scene {context.frame.scene!r} goes back, but no scene called it.")
    else:
        stack.pop()
        then, context.frame.then = context.frame.then, None
        waiting, context.frame.waiting_until = context.frame.waiting_until, None
        if waiting and waiting > (context.state.waiting_until or context.state.clock):
            context.state.waiting_until = waiting
        make_move(context, then)


def break_off(context: Context, move: Move | None) -> None:
    """A move that comes from outside the scene abandons the scenes that had called it."""
    if move and (move.goto or move.end):
        del context.state.stack[-context.depth : -1]
        context.state.waiting_until = None
        if context.in_life:
            context.state.life.passage = None
    make_move(context, move)


def _push(context: Context, frame: Frame) -> None:
    if len(context.state.stack) >= limits.CALL_DEPTH:
        raise StoryError(f"Scenes call each other more than {limits.CALL_DEPTH} deep.")
    context.state.stack.append(frame)


def _enter_scenario(context: Context, name: str, scene: str) -> None:
    state = context.state
    context.frame.place, context.frame.goal = state.place, state.goal
    state.place = context.place.district
    souvenirs.pack_up(state, context.scenario, context.item_name)
    _push(context, Frame(scenario=name, scene=scene))
    state.progress.setdefault(name, Progress(began=state.today))
    _arrive(context)
    clock.settle_rumors(context)


def _arrive(context: Context) -> None:
    """In whichever scenario is now on top of the stack."""
    souvenirs.unpack(context.state, context.scenario_named(context.frame.scenario))
    context.turn_to_the_top()


def begin_adventure(context: Context, name: str) -> None:
    """It starts afresh, today, at its own hour if that is still to come."""
    state, start = context.state, context.scenario_named(name).manifest.start
    if any(frame.scenario == name for frame in state.stack):
        raise StoryError(f"The adventure {name!r} is already being played.")
    state.progress.pop(name, None)
    _enter_scenario(context, name, start.scene)
    state.clock = max(state.clock, datetime.combine(state.today, start.at.time()))
    state.place, state.waiting_until = start.place, None
    context.tell(DayBegan(state.clock, state.sky))
    clock.haunt_the_rumors(context)


def begin_free_time(context: Context, spec: FreeTime) -> None:
    """It ends early for a deadline, which must never be skipped."""
    state = context.state
    wanted = clock.next_meant(state.clock, spec.until)
    deadlines = [context.dated(one.at) for one in clock.pending_deadlines(context) if one.at]
    until = min([wanted, *deadlines])
    rest_of_it = wanted if wanted > max(until, state.clock) else None
    city = _city(context)
    if city.manifest.campaign and until > state.clock and context.scenario is not city:
        context.frame.waiting_until = rest_of_it
        _enter_scenario(context, city.id, city.manifest.campaign)
        state.free_until = until
    else:
        state.waiting_until = rest_of_it


def _city(context: Context) -> Scenario:
    """The life that the adventure is played in, or else the one that is shipped."""
    outermost = context.scenario_named(context.state.stack[0].scenario)
    return outermost if outermost.manifest.campaign else context.scenario_named(CITY)


def leave_scenario(context: Context) -> None:
    """The scene that led into it goes on: after free time, where the pack was before."""
    state, district = context.state, context.place.district
    souvenirs.pack_up(state, context.scenario, context.item_name)
    del state.stack[-context.depth :]
    _arrive(context)
    frame = context.frame
    state.place, state.goal = frame.place if state.free_until else district, frame.goal
    frame.place = frame.goal = ""
    state.free_until, state.waiting_until, frame.waiting_until = None, frame.waiting_until, None


def _end(context: Context, name: str) -> None:
    state, ending = context.state, context.scenario.ending(name)
    context.tell(ActOpened("", ending.title))
    context.narrate(ending.text)
    if ending.reward:
        chits.reward(context, ending.reward, "story/reward")
    state.life.endings[context.scenario.id] = name
    for child in state.pack:
        child.apart, child.adventures_won = False, child.adventures_won + ending.won
    if context.depth < len(state.stack):
        finished, state.pack_fallen = context.scenario.id, False
        leave_scenario(context)
        del state.progress[finished]
    else:
        state.ending, state.goal = name, ""
        state.outcome = EndingReached(title=ending.title, won=ending.won, final=ending.final)
        souvenirs.pack_up(state, context.scenario, context.item_name)
        context.tell(Ended(name, ending.title, ending.won))
