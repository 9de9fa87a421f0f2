"""The story, a step at a time. A checkpoint stands before each step, and no step outlives one."""

from collections.abc import Iterable

from newsies_solo.gm.checks.approach import choose_plan
from newsies_solo.gm.city import routine, services
from newsies_solo.gm.city.facts import life_is_over, living
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.midnight import begin_life
from newsies_solo.gm.context.context import Context, StoryError
from newsies_solo.gm.creation import choose_pack
from newsies_solo.gm.day import buying, clock, lodge, night, selling
from newsies_solo.gm.fight import turn
from newsies_solo.gm.model.events import ActOpened
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.state import Frame, Move, Phase
from newsies_solo.gm.mystery import casebook, courage
from newsies_solo.gm.mystery.specialities import choose_specialities
from newsies_solo.gm.party import souvenirs
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.gm.story import choices, luck
from newsies_solo.gm.story.beats import open_beat, resolve, run_beat
from newsies_solo.gm.story.moves import (
    begin_adventure,
    begin_free_time,
    break_off,
    leave_scenario,
    make_move,
)
from newsies_solo.rules.harm import Injury
from newsies_solo.scenario.analysis.graph import always_moves
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.models import OUT_OF_ACTION, Scene


def step(context: Context) -> Procedure[None]:
    try:
        yield from _step(context)
    except clock.FreeTimeOver as why:
        yield from clock.pass_time(context, context.state.free_until or context.state.clock)
        if isinstance(why, clock.OutOfTime):
            context.note(CityIncident.OUT_OF_TIME)
        leave_scenario(context)


def is_quiet_step(context: Context) -> bool:
    """Whether the next step only opens or closes a scene, and so will seldom ask anything."""
    state = context.state
    if state.ending or state.fight or not state.lead:
        return False
    phase = context.frame.phase
    return phase is Phase.ENTER or (phase is Phase.RESOLVE and not context.scene.rolls)


def _step(context: Context) -> Procedure[None]:
    state = context.state
    if not state.pack:
        yield from choose_pack.ask_for_a_pack(context)
        return
    frame = context.frame
    context.by_luck, context.telling = False, context.progress.visits.get(frame.scene, 0)
    if not state.lead:
        state.lead = state.actor = state.pack[0].id
        souvenirs.unpack(state, context.scenario)
        context.look_over_the_goods()
        clock.begin_the_day(context, first=True)
        if context.in_life:
            begin_life(context)
    settle_lead(context)
    if state.fight:
        make_move(context, (yield from turn.take_turn(context)))
    elif frame.phase is Phase.RESOLVE:
        frame.phase = Phase.MENU
        make_move(context, (yield from resolve(context, context.scene, frame.scene)))
    elif (yield from _interrupted(context)):
        pass
    elif frame.phase is Phase.ENTER:
        yield from _enter(context, frame, context.scene)
    elif frame.phase is Phase.ACTIVITY:
        yield from _activity(context, frame, context.scene)
    else:
        yield from _menu(context, frame, context.scene)


def _has_fallen(context: Context) -> bool:
    """In a life, those in jail or in hospital will be back."""
    if context.in_life:
        return not living(context)
    return all(child.gone or child.condition.injury >= Injury.GRAVE for child in context.state.pack)


def _interrupted(context: Context) -> Procedure[bool]:
    """Whatever comes between scenes: a fallen pack, a deadline, a wait that one broke into."""
    state = context.state
    if state.free_until and (
        not context.able_children or (clock.time_is_up(context) and context.depth == 1)
    ):
        raise clock.FreeTimeOver
    if not state.pack_fallen and _has_fallen(context):
        state.pack_fallen = True
        scene = context.scenario.manifest.out_of_action
        break_off(context, Move(goto=scene) if scene else Move(end=OUT_OF_ACTION))
    elif context.in_life and not (
        context.able_children or state.pack_fallen or life_is_over(context)
    ):
        yield from routine.wait_for_somebody(context)
    elif due := clock.due_deadline(context):
        name, deadline = due
        context.last_choice = ""
        if deadline.repeats:
            context.progress.fired_on[name] = state.today
        else:
            context.progress.fired.append(name)
        waiting, state.waiting_until = state.waiting_until, None
        if context.scene.service is Service.ROUTINE:
            routine.pause(context)
        move = yield from run_beat(context, deadline, f"deadlines.{name}")
        state.waiting_until = state.waiting_until or waiting
        if move and move.call and not move.leaves:
            context.frame.waiting_until, state.waiting_until = state.waiting_until, None
        break_off(context, move)
    elif state.waiting_until:
        yield from clock.pass_time(context, state.waiting_until)
    elif context.frame.phase is not Phase.ENTER and not (
        state.pack_fallen or context.able_children or context.in_life
    ):
        wakings = [ends for one in context.children for ends in one.condition.poisoned.values()]
        if not wakings:
            for child in state.pack:
                child.apart = False
        yield from clock.pass_time(context, min(wakings, default=state.clock))
        state.waiting_until = None
    else:
        return False
    return True


def _enter(context: Context, frame: Frame, scene: Scene) -> Procedure[None]:
    progress = context.progress
    act = context.scenario.act_of.get(frame.scene)
    if act and act != progress.act and context.depth == 1:
        progress.act = act
        if act not in progress.acts_opened:
            progress.acts_opened.append(act)
            context.case.points_spent.clear()
            context.tell(ActOpened(act, context.scenario.acts[act].title))
    context.telling = progress.visits[frame.scene] = progress.visits.get(frame.scene, 0) + 1
    if scene.encounter or context.scenario.manifest.campaign:
        progress.last_entered[frame.scene] = context.state.today
    if scene.encounter:
        context.last_choice = ""
        _forget_failures(context, context.scenario.menus[frame.scene])
    yield from open_beat(context, scene, frame.scene)
    if scene.dread:
        yield from courage.face(context, scene.dread)
    if scene.activity:
        frame.phase = Phase.ACTIVITY
    else:
        unsettled = scene.rolls or scene.branches or scene.jumps or scene.call or scene.chance
        frame.phase = Phase.RESOLVE if unsettled else Phase.MENU


def _forget_failures(context: Context, paths: Iterable[str]) -> bool:
    """Makes these choices new tasks (3.6). Returns whether any had been failed."""
    failed = context.progress.tries.keys() & paths
    for path in failed:
        del context.progress.tries[path]
    return bool(failed)


def _activity(context: Context, frame: Frame, scene: Scene) -> Procedure[None]:
    move, over, context.last_choice = None, True, ""
    if scene.fight:
        # The fight is played before the phase is looked at again.
        move = yield from turn.begin_fight(context, scene.fight)
    elif scene.buy:
        yield from buying.buy_bundles(context, scene.buy)
    elif scene.sell:
        over = yield from selling.sell(context, scene.sell)
    elif (scene.night or scene.adventure) and context.state.free_until:
        raise clock.OutOfTime
    elif scene.night:
        over = yield from night.sleep(context, scene.night)
    elif scene.lodge:
        yield from lodge.collect_rent(context)
    elif scene.adventure:
        begin_adventure(context, scene.adventure)
    elif scene.free_time:
        begin_free_time(context, scene.free_time)
    else:
        over, move = yield from services.serve(context, scene)
    if over:
        frame.phase = Phase.RESOLVE
    make_move(context, move)


def _menu(context: Context, frame: Frame, scene: Scene) -> Procedure[None]:
    menu = context.scenario.menus[frame.scene]
    if context.scenario.house_rules and any(one.search or one.wills for one in menu.values()):
        yield from choose_specialities(context)
    options = [
        one for path, choice in menu.items() if (one := choices.offer(context, choice, path))
    ]
    if all(option.why_not for option in options):
        if _forget_failures(context, [path for path in menu if always_moves(menu[path])]):
            return
        raise StoryError(f"The story has no way on from the scene {frame.scene!r}.")
    if context.state.free_until:
        options = [
            one._replace(why_not=one.why_not or clock.no_time_for(context, menu[one.id].minutes))
            for one in options
        ]
        if all(option.why_not for option in options):
            raise clock.OutOfTime
    if context.scenario.questions and casebook.unsettled(context):
        options.append(Option(casebook.CASEBOOK, "Open the casebook…"))
    options.append(Option(luck.LUCK, "Spend chits…"))
    question = context.words(scene.ask) or "What do you do?"
    prompt = Prompt(f"story:{frame.scene}", Topic.STORY, question, tuple(options))
    # The menu stands for as long as the player only looks and draws back.
    while True:
        answer = yield prompt
        if answer == casebook.CASEBOOK:
            yield from casebook.consult(context)
            return
        if answer == luck.LUCK:
            if favor := (yield from luck.ask_for_favor(context)):
                make_move(context, (yield from luck.grant(context, favor)))
                return
            continue
        choice, plan = menu[answer], None
        if choice.check:
            plan = yield from choose_plan(context, choice, choice.check, answer, chosen=True)
        if plan or not choice.check:
            context.last_choice = next(one.label for one in options if one.id == answer)
            make_move(context, (yield from choices.carry_out(context, choice, answer, plan)).move)
            return
