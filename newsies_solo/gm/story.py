"""The story, a step at a time. A checkpoint stands before each step, and no step outlives one."""

from collections.abc import Iterable

from newsies_solo.gm import buying, choices, clock, lodge, luck, muster, night, selling, souvenirs
from newsies_solo.gm.approach import choose_plan
from newsies_solo.gm.beats import open_beat, resolve, run_beat
from newsies_solo.gm.case import casebook, courage
from newsies_solo.gm.case.specialities import choose_specialities
from newsies_solo.gm.city import routine, services
from newsies_solo.gm.city.facts import life_is_over, living
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.midnight import begin_life
from newsies_solo.gm.events import ActOpened
from newsies_solo.gm.fight import turn
from newsies_solo.gm.lead import settle_lead
from newsies_solo.gm.moves import (
    begin_adventure,
    begin_free_time,
    break_off,
    leave_scenario,
    make_move,
)
from newsies_solo.gm.play import Play, StoryError
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.state import Frame, Move, Phase
from newsies_solo.rules.harm import Injury
from newsies_solo.scenario.city import Service
from newsies_solo.scenario.graph import always_moves
from newsies_solo.scenario.models import OUT_OF_ACTION, Scene


def step(play: Play) -> Procedure[None]:
    try:
        yield from _step(play)
    except clock.FreeTimeOver as why:
        yield from clock.pass_time(play, play.state.free_until or play.state.clock)
        if isinstance(why, clock.OutOfTime):
            play.note(CityIncident.OUT_OF_TIME)
        leave_scenario(play)


def is_quiet_step(play: Play) -> bool:
    """Whether the next step only opens or closes a scene, and so will seldom ask anything."""
    state = play.state
    if state.ending or state.fight or not state.lead:
        return False
    phase = play.frame.phase
    return phase is Phase.ENTER or (phase is Phase.RESOLVE and not play.scene.rolls)


def _step(play: Play) -> Procedure[None]:
    state = play.state
    if not state.pack:
        yield from muster.muster(play)
        return
    frame = play.frame
    play.by_luck, play.telling = False, play.progress.visits.get(frame.scene, 0)
    if not state.lead:
        state.lead = state.actor = state.pack[0].id
        souvenirs.unpack(state, play.scenario)
        play.look_over_the_goods()
        clock.begin_the_day(play, first=True)
        if play.in_life:
            begin_life(play)
    settle_lead(play)
    if state.fight:
        make_move(play, (yield from turn.take_turn(play)))
    elif frame.phase is Phase.RESOLVE:
        frame.phase = Phase.MENU
        make_move(play, (yield from resolve(play, play.scene, frame.scene)))
    elif (yield from _interrupted(play)):
        pass
    elif frame.phase is Phase.ENTER:
        yield from _enter(play, frame, play.scene)
    elif frame.phase is Phase.ACTIVITY:
        yield from _activity(play, frame, play.scene)
    else:
        yield from _menu(play, frame, play.scene)


def _has_fallen(play: Play) -> bool:
    """In a life, those in jail or in hospital will be back."""
    if play.in_life:
        return not living(play)
    return all(child.gone or child.condition.injury >= Injury.GRAVE for child in play.state.pack)


def _interrupted(play: Play) -> Procedure[bool]:
    """Whatever comes between scenes: a fallen pack, a deadline, a wait that one broke into."""
    state = play.state
    if state.free_until and (
        not play.able_children or (clock.time_is_up(play) and play.depth == 1)
    ):
        raise clock.FreeTimeOver
    if not state.pack_fallen and _has_fallen(play):
        state.pack_fallen = True
        scene = play.scenario.manifest.out_of_action
        break_off(play, Move(goto=scene) if scene else Move(end=OUT_OF_ACTION))
    elif play.in_life and not (play.able_children or state.pack_fallen or life_is_over(play)):
        yield from routine.wait_for_somebody(play)
    elif due := clock.due_deadline(play):
        name, deadline = due
        play.last_choice = ""
        if deadline.repeats:
            play.progress.fired_on[name] = state.today
        else:
            play.progress.fired.append(name)
        waiting, state.waiting_until = state.waiting_until, None
        if play.scene.service is Service.ROUTINE:
            routine.pause(play)
        move = yield from run_beat(play, deadline, f"deadlines.{name}")
        state.waiting_until = state.waiting_until or waiting
        if move and move.call and not move.leaves:
            play.frame.waiting_until, state.waiting_until = state.waiting_until, None
        break_off(play, move)
    elif state.waiting_until:
        yield from clock.pass_time(play, state.waiting_until)
    elif play.frame.phase is not Phase.ENTER and not (
        state.pack_fallen or play.able_children or play.in_life
    ):
        wakings = [ends for one in play.children for ends in one.condition.poisoned.values()]
        if not wakings:
            for child in state.pack:
                child.apart = False
        yield from clock.pass_time(play, min(wakings, default=state.clock))
        state.waiting_until = None
    else:
        return False
    return True


def _enter(play: Play, frame: Frame, scene: Scene) -> Procedure[None]:
    progress = play.progress
    act = play.scenario.act_of.get(frame.scene)
    if act and act != progress.act and play.depth == 1:
        progress.act = act
        if act not in progress.acts_opened:
            progress.acts_opened.append(act)
            play.case.points_spent.clear()
            play.tell(ActOpened(act, play.scenario.acts[act].title))
    play.telling = progress.visits[frame.scene] = progress.visits.get(frame.scene, 0) + 1
    if scene.encounter or play.scenario.manifest.campaign:
        progress.last_entered[frame.scene] = play.state.today
    if scene.encounter:
        play.last_choice = ""
        _forget_failures(play, play.scenario.menus[frame.scene])
    yield from open_beat(play, scene, frame.scene)
    if scene.dread:
        yield from courage.face(play, scene.dread)
    if scene.activity:
        frame.phase = Phase.ACTIVITY
    else:
        unsettled = scene.rolls or scene.branches or scene.jumps or scene.call or scene.chance
        frame.phase = Phase.RESOLVE if unsettled else Phase.MENU


def _forget_failures(play: Play, paths: Iterable[str]) -> bool:
    """Makes these choices new tasks (3.6). Returns whether any had been failed."""
    failed = play.progress.tries.keys() & paths
    for path in failed:
        del play.progress.tries[path]
    return bool(failed)


def _activity(play: Play, frame: Frame, scene: Scene) -> Procedure[None]:
    move, over, play.last_choice = None, True, ""
    if scene.fight:
        # The fight is played before the phase is looked at again.
        move = yield from turn.begin_fight(play, scene.fight)
    elif scene.buy:
        yield from buying.buy_bundles(play, scene.buy)
    elif scene.sell:
        over = yield from selling.sell(play, scene.sell)
    elif (scene.night or scene.adventure) and play.state.free_until:
        raise clock.OutOfTime
    elif scene.night:
        over = yield from night.sleep(play, scene.night)
    elif scene.lodge:
        yield from lodge.collect_rent(play)
    elif scene.adventure:
        begin_adventure(play, scene.adventure)
    elif scene.free_time:
        begin_free_time(play, scene.free_time)
    else:
        over, move = yield from services.serve(play, scene)
    if over:
        frame.phase = Phase.RESOLVE
    make_move(play, move)


def _menu(play: Play, frame: Frame, scene: Scene) -> Procedure[None]:
    menu = play.scenario.menus[frame.scene]
    if play.scenario.house_rules and any(one.search or one.wills for one in menu.values()):
        yield from choose_specialities(play)
    options = [one for path, choice in menu.items() if (one := choices.offer(play, choice, path))]
    if all(option.why_not for option in options):
        if _forget_failures(play, [path for path in menu if always_moves(menu[path])]):
            return
        raise StoryError(f"The story has no way on from the scene {frame.scene!r}.")
    if play.state.free_until:
        options = [
            one._replace(why_not=one.why_not or clock.no_time_for(play, menu[one.id].minutes))
            for one in options
        ]
        if all(option.why_not for option in options):
            raise clock.OutOfTime
    if play.scenario.questions and casebook.unsettled(play):
        options.append(Option(casebook.CASEBOOK, "Open the casebook…"))
    options.append(Option(luck.LUCK, "Spend chits…"))
    question = play.words(scene.ask) or "What do you do?"
    prompt = Prompt(f"story:{frame.scene}", Topic.STORY, question, tuple(options))
    # The menu stands for as long as the player only looks and draws back.
    while True:
        answer = yield prompt
        if answer == casebook.CASEBOOK:
            yield from casebook.consult(play)
            return
        if answer == luck.LUCK:
            if favor := (yield from luck.ask_for_favor(play)):
                make_move(play, (yield from luck.grant(play, favor)))
                return
            continue
        choice, plan = menu[answer], None
        if choice.check:
            plan = yield from choose_plan(play, choice, choice.check, answer, chosen=True)
        if plan or not choice.check:
            play.last_choice = next(one.label for one in options if one.id == answer)
            make_move(play, (yield from choices.carry_out(play, choice, answer, plan)).move)
            return
