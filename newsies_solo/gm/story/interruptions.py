"""Whatever comes between scenes: a fallen pack, a deadline, a wait that one broke into."""

from newsies_solo.gm.city import routine
from newsies_solo.gm.city.queries import life_is_over
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.day import clock, deadlines
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Move, Phase
from newsies_solo.gm.secrets import threats
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.gm.story.moves import break_off
from newsies_solo.rules.harm import Injury
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.declarations import Deadline
from newsies_solo.scenario.format.scenario import OUT_OF_ACTION

_BOOKKEEPING = frozenset({"when", "repeats", "after", "to", "set", "add", "also", "branches"})


def interrupted(context: Context) -> Procedure[bool]:
    """Deals with the first of them that is due. Returns whether there was one."""
    state, mode = context.state, context.mode
    if mode is Mode.FREE_TIME and _free_time_is_over(context):
        raise free_time.FreeTimeOver
    stalled = _nobody_can_act(context)
    if stalled and _has_fallen(context):
        state.pack_fallen = True
        scene = context.scenario.manifest.out_of_action
        break_off(context, Move(goto=scene) if scene else Move(end=OUT_OF_ACTION))
    elif stalled and mode is Mode.LIFE and not life_is_over(context):
        yield from routine.wait_for_somebody(context)
    elif due := deadlines.due_deadline(context):
        yield from _fire(context, *due)
    elif state.waiting_until:
        yield from clock.pass_time(context, state.waiting_until)
    elif stalled and mode is not Mode.LIFE and context.frame.phase is not Phase.ENTER:
        # Before that, a scene's own text may yet wake them.
        yield from _sleep_it_off(context)
    else:
        return False
    return True


def _free_time_is_over(context: Context) -> bool:
    return not context.able_children or (free_time.time_is_up(context) and context.depth == 1)


def _has_fallen(context: Context) -> bool:
    """In a life, those in jail or in hospital will be back."""
    if context.mode is Mode.LIFE:
        return not living(context)
    for child in context.state.pack:
        if child.able or not (child.gone or child.condition.injury >= Injury.GRAVE):
            return False
    return True


def _nobody_can_act(context: Context) -> bool:
    """For now, that is: a fallen pack is past waiting for."""
    for child in context.state.pack:
        if child.able and not child.apart:
            return False
    return not context.state.pack_fallen


def _fire(context: Context, name: str, deadline: Deadline) -> Procedure[None]:
    state, context.last_choice = context.state, ""
    if deadline.repeats or deadline.after:
        context.progress.fired_on[name] = state.today
    else:
        context.progress.fired.append(name)
    if deadline.after:
        context.look_over_the_deadlines()
    waiting, state.waiting_until = state.waiting_until, None
    if context.scene.service is Service.ROUTINE and not _only_keeps_count(deadline):
        routine.pause(context)
    if deadline.held_by:
        threats.fall_due(context, name)
    move = yield from run_beat(context, deadline, f"deadlines.{name}")
    state.waiting_until = state.waiting_until or waiting
    if move and move.call and not move.leaves:
        context.frame.waiting_until, state.waiting_until = state.waiting_until, None
        context.frame.broken_into = context.frame.phase is Phase.MENU and bool(context.scene.text)
    break_off(context, move)


def _only_keeps_count(beat: Beat) -> bool:
    """It tells the player nothing, so a routine's page need not be turned for it."""
    inner = (*beat.also, *beat.branches)
    return _BOOKKEEPING.issuperset(beat.keys) and all(map(_only_keeps_count, inner))


def _sleep_it_off(context: Context) -> Procedure[None]:
    state = context.state
    wakings = [ends for one in context.children for ends in one.condition.poisoned.values()]
    if not wakings:
        for child in state.pack:
            child.apart = False
    yield from clock.pass_time(context, min(wakings, default=state.clock))
    state.waiting_until = None
