"""Moving the story: to a scene, back from one, into another scenario, and to an ending."""

from datetime import datetime

from newsies_solo.gm import chits, clock, souvenirs
from newsies_solo.gm.events import ActOpened, DayBegan, Ended
from newsies_solo.gm.play import Play, StoryError
from newsies_solo.gm.state import Frame, Move, Outcome, Progress
from newsies_solo.scenario import limits
from newsies_solo.scenario.city import CITY, FreeTime
from newsies_solo.scenario.models import Scenario


def make_move(play: Play, move: Move | None) -> None:
    if move is None:
        return
    stack, scenario = play.state.stack, play.scenario.id
    if move.call:
        play.frame.then = move.model_copy(update={"call": None}) if move.leaves else None
        _push(play, Frame(scenario=scenario, scene=move.call))
    elif move.goto:
        stack[-1] = Frame(scenario=scenario, scene=move.goto)
    elif play.state.free_until and (move.end or play.depth == 1):
        raise clock.FreeTimeOver
    elif move.end:
        _end(play, move.end)
    elif play.depth == 1:
        raise StoryError(f"The scene {play.frame.scene!r} goes back, but no scene called it.")
    else:
        stack.pop()
        then, play.frame.then = play.frame.then, None
        waiting, play.frame.waiting_until = play.frame.waiting_until, None
        if waiting and waiting > (play.state.waiting_until or play.state.clock):
            play.state.waiting_until = waiting
        make_move(play, then)


def break_off(play: Play, move: Move | None) -> None:
    """A move that comes from outside the scene abandons the scenes that had called it."""
    if move and (move.goto or move.end):
        del play.state.stack[-play.depth : -1]
        play.state.waiting_until = None
        if play.in_life:
            play.state.life.passage = None
    make_move(play, move)


def _push(play: Play, frame: Frame) -> None:
    if len(play.state.stack) >= limits.CALL_DEPTH:
        raise StoryError(f"Scenes call each other more than {limits.CALL_DEPTH} deep.")
    play.state.stack.append(frame)


def _enter_scenario(play: Play, name: str, scene: str) -> None:
    state = play.state
    play.frame.place, play.frame.goal = state.place, state.goal
    state.place = play.place.district
    souvenirs.pack_up(state, play.scenario, play.item_name)
    _push(play, Frame(scenario=name, scene=scene))
    state.progress.setdefault(name, Progress(began=state.today))
    _arrive(play)
    clock.settle_rumors(play)


def _arrive(play: Play) -> None:
    """In whichever scenario is now on top of the stack."""
    souvenirs.unpack(play.state, play.scenario_named(play.frame.scenario))
    play.turn_to_the_top()


def begin_adventure(play: Play, name: str) -> None:
    """It starts afresh, today, at its own hour if that is still to come."""
    state, start = play.state, play.scenario_named(name).manifest.start
    if any(frame.scenario == name for frame in state.stack):
        raise StoryError(f"The adventure {name!r} is already being played.")
    state.progress.pop(name, None)
    _enter_scenario(play, name, start.scene)
    state.clock = max(state.clock, datetime.combine(state.today, start.at.time()))
    state.place, state.waiting_until = start.place, None
    play.tell(DayBegan(state.clock, state.sky))
    clock.haunt_the_rumors(play)


def begin_free_time(play: Play, spec: FreeTime) -> None:
    """It ends early for a deadline, which must never be skipped."""
    state = play.state
    wanted = clock.next_meant(state.clock, spec.until)
    deadlines = [play.dated(one.at) for one in clock.pending_deadlines(play) if one.at]
    until = min([wanted, *deadlines])
    rest_of_it = wanted if wanted > max(until, state.clock) else None
    city = _city(play)
    if city.manifest.campaign and until > state.clock and play.scenario is not city:
        play.frame.waiting_until = rest_of_it
        _enter_scenario(play, city.id, city.manifest.campaign)
        state.free_until = until
    else:
        state.waiting_until = rest_of_it


def _city(play: Play) -> Scenario:
    """The life that the adventure is played in, or else the one that is shipped."""
    outermost = play.scenario_named(play.state.stack[0].scenario)
    return outermost if outermost.manifest.campaign else play.scenario_named(CITY)


def leave_scenario(play: Play) -> None:
    """The scene that led into it goes on: after free time, where the pack was before."""
    state, district = play.state, play.place.district
    souvenirs.pack_up(state, play.scenario, play.item_name)
    del state.stack[-play.depth :]
    _arrive(play)
    frame = play.frame
    state.place, state.goal = frame.place if state.free_until else district, frame.goal
    frame.place = frame.goal = ""
    state.free_until, state.waiting_until, frame.waiting_until = None, frame.waiting_until, None


def _end(play: Play, name: str) -> None:
    state, ending = play.state, play.scenario.ending(name)
    play.tell(ActOpened("", ending.title))
    play.narrate(ending.text)
    if ending.reward:
        chits.reward(play, ending.reward, "story/reward")
    state.life.endings[play.scenario.id] = name
    for child in state.pack:
        child.apart, child.adventures_won = False, child.adventures_won + ending.won
    if play.depth < len(state.stack):
        finished, state.pack_fallen = play.scenario.id, False
        leave_scenario(play)
        del state.progress[finished]
    else:
        state.ending, state.goal = name, ""
        state.outcome = Outcome(title=ending.title, won=ending.won, final=ending.final)
        souvenirs.pack_up(state, play.scenario, play.item_name)
        play.tell(Ended(name, ending.title, ending.won))
