"""Moving the story: to a scene, back from one, into another scenario, and to an ending."""

from dataclasses import replace

from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import ActOpened, Ended
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.state import EndingReached, Frame, Move
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.party import souvenirs
from newsies_solo.gm.story.crossings import leave_scenario


def make_move(context: Context, move: Move | None) -> None:
    if move is None:
        return
    stack, scenario = context.state.stack, context.scenario.id
    if move.call:
        context.frame.then = replace(move, call=None) if move.leaves else None
        context.push(Frame(scenario=scenario, scene=move.call))
    elif move.goto:
        stack[-1] = Frame(scenario=scenario, scene=move.goto)
    elif context.mode is Mode.FREE_TIME and (move.end or context.depth == 1):
        raise free_time.FreeTimeOver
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
        if context.mode is Mode.LIFE:
            context.state.life.passage = None
    make_move(context, move)


def _end(context: Context, name: str) -> None:
    state, ending = context.state, context.scenario.ending(name)
    context.tell(ActOpened("", ending.title))
    context.narrate(ending.text)
    grade = context.line(ending.grade)
    state.life.endings[context.scenario.id] = name
    for wind_up in context.wiring.hooks.at_the_end:
        wind_up(context)
    # What could not have been lost teaches nothing (rulings.md).
    counts = ending.won and (context.scenario.can_be_lost or not context.scenario.is_an_episode)
    for child in state.pack:
        child.apart, child.adventures_won = False, child.adventures_won + counts
    if context.depth < len(state.stack):
        finished, state.pack_fallen = context.scenario.id, False
        leave_scenario(context)
        del state.progress[finished]
        for hook in context.wiring.hooks.on_return:
            hook(context, finished)
    else:
        state.ending, state.goal = name, ""
        state.outcome = EndingReached(
            title=ending.title, won=ending.won, final=ending.final, grade=grade
        )
        souvenirs.pack_up(state, context.scenario, context.item_name)
        context.tell(Ended(name, ending.title, ending.won))
