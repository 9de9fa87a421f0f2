"""The story, a step at a time. A checkpoint stands before each step, and no step outlives one."""

from newsies_solo.gm import buying, chits, choices, clock, lodge, luck, muster, night, selling
from newsies_solo.gm.approach import choose_plan
from newsies_solo.gm.beats import open_beat, resolve, run_beat
from newsies_solo.gm.events import ActOpened, Ended
from newsies_solo.gm.fight import turn
from newsies_solo.gm.lead import settle_lead
from newsies_solo.gm.play import Play, StoryError
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.state import Frame, Move, Phase
from newsies_solo.rules.harm import Injury
from newsies_solo.scenario import limits
from newsies_solo.scenario.models import OUT_OF_ACTION, Scene


def step(play: Play) -> Procedure[None]:
    state = play.state
    if not state.pack:
        yield from muster.muster(play)
        return
    frame = play.frame
    play.by_luck, play.telling = False, play.progress.visits.get(frame.scene, 0)
    play.offered_plans.clear()
    if not state.lead:
        state.lead = state.actor = state.pack[0].id
        clock.begin_the_day(play, first=True)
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


def _interrupted(play: Play) -> Procedure[bool]:
    """Whatever comes between scenes: a fallen pack, a deadline, a wait that one broke into."""
    state = play.state
    if not state.pack_fallen and all(
        child.gone or child.condition.injury >= Injury.GRAVE for child in state.pack
    ):
        state.pack_fallen = True
        scene = play.scenario.manifest.out_of_action
        _break_off(play, Move(goto=scene) if scene else Move(end=OUT_OF_ACTION))
    elif due := clock.due_deadline(play):
        name, deadline = due
        play.progress.fired.append(name)
        waiting, state.waiting_until = state.waiting_until, None
        move = yield from run_beat(play, deadline, f"deadlines.{name}")
        state.waiting_until = state.waiting_until or waiting
        if move and move.call and not move.leaves:
            play.frame.waiting_until, state.waiting_until = state.waiting_until, None
        _break_off(play, move)
    elif state.waiting_until:
        yield from clock.pass_time(play, state.waiting_until)
    elif play.frame.phase is not Phase.ENTER and not (state.pack_fallen or play.able_children):
        wakings = [ends for one in play.children for ends in one.condition.poisoned.values()]
        if not wakings:
            for child in state.pack:
                child.apart = False
        yield from clock.pass_time(play, min(wakings, default=state.clock))
        state.waiting_until = None
    else:
        return False
    return True


def _break_off(play: Play, move: Move | None) -> None:
    """A move that comes from outside the scene abandons the scenes that had called it."""
    if move and (move.goto or move.end):
        del play.state.stack[:-1]
        play.state.waiting_until = None
    make_move(play, move)


def _enter(play: Play, frame: Frame, scene: Scene) -> Procedure[None]:
    progress = play.progress
    act = play.scenario.act_of.get(frame.scene)
    if act and act != progress.act and len(play.state.stack) == 1:
        progress.act = act
        play.tell(ActOpened(act, play.scenario.acts[act].title))
    play.telling = progress.visits[frame.scene] = progress.visits.get(frame.scene, 0) + 1
    yield from open_beat(play, scene, frame.scene)
    if scene.activity:
        frame.phase = Phase.ACTIVITY
    else:
        unsettled = scene.rolls or scene.branches or scene.jumps or scene.call
        frame.phase = Phase.RESOLVE if unsettled else Phase.MENU


def _activity(play: Play, frame: Frame, scene: Scene) -> Procedure[None]:
    move, over = None, True
    if scene.fight:
        # The fight is played before the phase is looked at again.
        move = yield from turn.begin_fight(play, scene.fight)
    elif scene.buy:
        yield from buying.buy_bundles(play, scene.buy)
    elif scene.sell:
        over = yield from selling.sell(play, scene.sell)
    elif scene.night:
        over = yield from night.sleep(play, scene.night)
    elif scene.lodge:
        yield from lodge.collect_rent(play)
    if over:
        frame.phase = Phase.RESOLVE
    make_move(play, move)


def _menu(play: Play, frame: Frame, scene: Scene) -> Procedure[None]:
    menu = play.scenario.menus[frame.scene]
    options = [one for path, choice in menu.items() if (one := choices.offer(play, choice, path))]
    if all(option.why_not for option in options):
        raise StoryError(f"The story has no way on from the scene {frame.scene!r}.")
    options.append(Option(luck.LUCK, "Spend chits…"))
    question = play.words(scene.ask) or "What do you do?"
    prompt = Prompt(f"story:{frame.scene}", Topic.STORY, question, tuple(options))
    # The menu stands for as long as the player only looks and draws back.
    while True:
        answer = yield prompt
        if answer == luck.LUCK:
            if favor := (yield from luck.ask_for_favor(play)):
                make_move(play, (yield from luck.grant(play, favor)))
                return
            continue
        choice, plan = menu[answer], None
        if choice.check:
            plan = yield from choose_plan(play, choice, choice.check, answer, chosen=True)
        if plan or not choice.check:
            make_move(play, (yield from choices.carry_out(play, choice, answer, plan)).move)
            return


def make_move(play: Play, move: Move | None) -> None:
    if move is None:
        return
    stack, scenario = play.state.stack, play.scenario.id
    if move.call:
        if len(stack) >= limits.CALL_DEPTH:
            raise StoryError(f"Scenes call each other more than {limits.CALL_DEPTH} deep.")
        play.frame.then = move.model_copy(update={"call": None}) if move.leaves else None
        stack.append(Frame(scenario=scenario, scene=move.call))
    elif move.goto:
        stack[-1] = Frame(scenario=scenario, scene=move.goto)
    elif move.end:
        _end(play, move.end)
    elif len(stack) == 1:
        raise StoryError(f"The scene {play.frame.scene!r} goes back, but no scene called it.")
    else:
        stack.pop()
        then, play.frame.then = play.frame.then, None
        waiting, play.frame.waiting_until = play.frame.waiting_until, None
        if waiting and waiting > (play.state.waiting_until or play.state.clock):
            play.state.waiting_until = waiting
        make_move(play, then)


def _end(play: Play, name: str) -> None:
    ending = play.scenario.ending(name)
    play.state.ending, play.state.goal = name, ""
    play.tell(ActOpened("", ending.title))
    play.narrate(ending.text)
    if ending.reward:
        chits.reward(play, ending.reward, "story/reward")
    play.tell(Ended(name, ending.title, ending.won))
