"""The phases of a scene: entering it, its activity, and its menu."""

from collections.abc import Iterable
from functools import partial

from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import minutes_foreseen
from newsies_solo.gm.model.events import ActOpened
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.results import Next
from newsies_solo.gm.model.state import Frame, Phase
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.mystery import casebook
from newsies_solo.gm.mystery.specialities import choose_specialities
from newsies_solo.gm.story import choices
from newsies_solo.gm.story.beats import open_beat
from newsies_solo.gm.story.choice_menu import ChoiceMenu, choice_in
from newsies_solo.gm.story.moves import make_move
from newsies_solo.scenario.analysis.graph import always_moves
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.qualified import add_on_of
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.language.styled import unstyled

_NUMBER_KEYS = 9
_OPEN_THE_CASEBOOK = Option(casebook.CASEBOOK, "Open the casebook…")


def enter(context: Context, frame: Frame, scene: Scene) -> Procedure[None]:
    progress = context.progress
    _open_the_act(context, context.scenario.act_of.get(frame.scene))
    context.telling = progress.visits[frame.scene] = progress.visits.get(frame.scene, 0) + 1
    starts_a_count = frame.scene in context.scenario.counted_from
    if scene.encounter or starts_a_count or context.mode is not Mode.ADVENTURE:
        progress.last_entered[frame.scene] = context.state.today
    if starts_a_count:
        context.look_over_the_deadlines()
    if scene.encounter:
        context.last_choice = ""
        _forget_failures(context, context.scenario.menus[frame.scene])
        if scene.encounter.again and progress.visits[frame.scene] > 1:
            scene = scene.but(text=scene.encounter.again)
    yield from open_beat(context, scene, frame.scene)
    for hook in context.wiring.hooks.on_entering:
        yield from hook(context, scene)
    if scene.activity:
        frame.phase = Phase.ACTIVITY
    else:
        unsettled = scene.rolls or scene.branches or scene.jumps or scene.call or scene.chance
        frame.phase = Phase.RESOLVE if unsettled else Phase.MENU


def _open_the_act(context: Context, act: str | None) -> None:
    """A scene that is only called belongs to its caller's act."""
    progress = context.progress
    if act and act != progress.act and context.depth == 1:
        progress.act = act
        if act not in progress.acts_opened:
            progress.acts_opened.append(act)
            context.case.points_spent.clear()
            context.tell(ActOpened(act, context.scenario.acts[act].title))


def _forget_failures(context: Context, paths: Iterable[str]) -> bool:
    """Makes these choices new tasks (3.6). Returns whether any had been failed."""
    failed = context.progress.tries.keys() & paths
    for path in failed:
        del context.progress.tries[path]
    return bool(failed)


def do_the_activity(context: Context, frame: Frame, scene: Scene) -> Procedure[None]:
    """One step of it."""
    key, context.last_choice = scene.activity or "", ""
    doing = context.wiring.activities[scene.service or key](context, getattr(scene, key))
    over, move = yield from _played(doing)
    if over:
        frame.phase = Phase.RESOLVE
    make_move(context, move)


def _played(doing: Procedure[Next] | Next) -> Procedure[Next]:
    return doing if isinstance(doing, Next) else (yield from doing)


def offer_the_menu(context: Context, frame: Frame, scene: Scene) -> Procedure[None]:
    if frame.broken_into:
        frame.broken_into = False
        context.note(StoryIncident.WHERE_YOU_WERE)
        context.narrate(scene.text)
    menu = context.scenario.menus[frame.scene]
    unmarked = context.scenario.house_rules and not context.case.specialities
    if unmarked and any(one.search or one.wills for one in menu.values()):
        yield from choose_specialities(context)
    lines = ChoiceMenu(context)
    offered = lines.offer(menu, partial(_outlasts_the_free_time, context))
    options = [option for its in offered.values() for option in its]
    if all(option.why_not for option in options):
        if _forget_failures(context, [path for path in menu if always_moves(menu[path])]):
            return
        raise StoryError(f"The story has no way on from the scene {frame.scene!r}.")
    if context.mode is Mode.FREE_TIME:
        options = _with_time_for_them(context, options, menu)
    if context.scenario.questions and casebook.is_worth_opening(context):
        options.append(_OPEN_THE_CASEBOOK)
    unlisted: list[Option] = []
    luck, is_of_use = context.wiring.luck.line(context)
    (options if is_of_use else unlisted).append(luck)
    if len(options) > _NUMBER_KEYS and context.scenario.add_ons and not add_on_of(frame.scene):
        # The city's own lines keep their keys, however much is installed.
        options = [one.tucked_if(bool(add_on_of(choice_in(one.id)))) for one in options]
    question = context.line(scene.ask) or "What do you do?"
    prompt = Prompt(
        f"story:{frame.scene}", Topic.STORY, question, tuple(options), unlisted=tuple(unlisted)
    )
    # The menu stands for as long as the player only looks and draws back.
    while True:
        answer = yield prompt
        if answer == casebook.CASEBOOK:
            if (yield from casebook.consult(context)):
                return
            continue
        if answer == luck.id:
            over, move = yield from _played(context.wiring.luck.call_on(context))
            if over:
                make_move(context, move)
                return
            continue
        if pick := (yield from lines.pick(answer)):
            context.last_choice = unstyled(
                next(one.label for one in options if one.id == pick.path)
            )
            picked = yield from choices.carry_out(context, *pick)
            # Only now, so that the choice's own text can speak of the time before.
            context.progress.last_chosen[frame.scene] = menu[pick.path].id
            make_move(context, picked.move)
            return


def _outlasts_the_free_time(context: Context, choice: Choice) -> bool:
    minutes = minutes_foreseen(context, choice.minutes)
    return context.mode is Mode.FREE_TIME and bool(free_time.no_time_for(context, minutes))


def _with_time_for_them(
    context: Context, options: list[Option], menu: dict[str, Choice]
) -> list[Option]:
    """Closes those that would outlast the free time, which is over if that is all of them."""
    too_long = {
        path: free_time.no_time_for(context, minutes_foreseen(context, one.minutes))
        for path, one in menu.items()
    }
    options = [
        one
        if one.under or one.why_not or not too_long[one.id]
        else one._replace(why_not=too_long[one.id])
        for one in options
        if not too_long.get(one.under)
    ]
    if all(option.why_not for option in options):
        raise free_time.OutOfTime
    return options
