"""Fits a saved state to its scenario, which may have been edited since."""

from typing import TypeVar

from newsies_solo.gm.case.facts import settle_answers
from newsies_solo.gm.case.state import Case
from newsies_solo.gm.state import Frame, Phase, Progress, State
from newsies_solo.rules import rumors
from newsies_solo.rules.dice import THREE_DICE, KeyedDice
from newsies_solo.scenario.catalog import load_shipped
from newsies_solo.scenario.models import Scenario

_V = TypeVar("_V")


def mend(state: State, scenario: Scenario) -> bool:
    """Returns whether the place in the story was lost, so that its act had to begin again."""
    # A scenario is known by its folder's name, which may be new as well.
    former = state.stack[0].scenario
    state.progress[scenario.id] = state.progress.pop(former)
    for frame in state.stack:
        frame.scenario = scenario.id if frame.scenario == former else frame.scenario
    played = {
        name: scenario if name == scenario.id else load_shipped(name) for name in state.progress
    }
    for name, its in played.items():
        _mend_progress(state, state.progress[name], its)
    frames = [] if state.ending else state.stack
    lost = next((one for one in frames if not _mend_frame(state, one, played[one.scenario])), None)
    if lost:
        its, first = played[lost.scenario], [f.scenario for f in state.stack].index(lost.scenario)
        act = its.acts.get(state.progress[its.id].act or "")
        scene = act.start if act else its.manifest.campaign or its.manifest.start.scene
        state.stack[first:], state.fight = [Frame(scenario=its.id, scene=scene)], None
        if not (its.manifest.campaign and first):
            state.free_until = None
        if not first:
            state.life.passage = None
    top = played[state.stack[-1].scenario]
    if state.place not in top.locations:
        state.place = top.manifest.start.place
    return lost is not None


def _mend_progress(state: State, progress: Progress, scenario: Scenario) -> None:
    _follow_renames(progress, scenario)
    progress.variables = {
        name: value
        for name, value in progress.variables.items()
        if type(value) is type(scenario.variables.get(name))
    }
    _mend_case(progress.case, scenario)
    if state.lead:
        _roll_new_rumors(state, progress, scenario)
        settle_answers(progress.case, scenario, KeyedDice(state.seed))


def _mend_case(case: Case, scenario: Scenario) -> None:
    case.clues = [name for name in case.clues if name in scenario.clues]
    case.secrets = [name for name in case.secrets if name in scenario.secrets]
    for name, question in scenario.questions.items():
        if inquiry := case.inquiries.get(name):
            inquiry.ruled_out = [one for one in inquiry.ruled_out if one in question.conclusions]
            inquiry.concluded *= inquiry.concluded in question.conclusions


def _follow_renames(progress: Progress, scenario: Scenario) -> None:
    now_called = {
        alias: name
        for name, scene in scenario.scenes.items()
        for alias in scene.aliases
        if alias not in scenario.scenes
    }

    def renamed(path: str) -> str:
        scene, dot, rest = path.partition(".")
        return now_called.get(scene, scene) + dot + rest

    def rekeyed(table: dict[str, _V]) -> dict[str, _V]:
        return {renamed(path): value for path, value in table.items()}

    progress.visits, progress.chosen = rekeyed(progress.visits), rekeyed(progress.chosen)
    progress.rolls, progress.tries = rekeyed(progress.rolls), rekeyed(progress.tries)
    progress.last_entered = rekeyed(progress.last_entered)
    progress.case.searches = rekeyed(progress.case.searches)
    progress.spent = [renamed(path) for path in progress.spent]


def _roll_new_rumors(state: State, progress: Progress, scenario: Scenario) -> None:
    for name, rumor in scenario.rumors.items():
        if name not in progress.rumors:
            roll = KeyedDice(state.seed).roll(THREE_DICE, f"story/rumor/{name}/first")
            grade = rumors.rolled_grade(rumor.grade, tall_tales=state.options.tall_tales)
            progress.rumors[name] = rumors.truth_of(grade, roll.total)


def _mend_frame(state: State, frame: Frame, scenario: Scenario) -> bool:
    name = scenario.scene_called(frame.scene)
    if name is None:
        return False
    frame.scene = name
    scene = scenario.scenes[name]
    if frame is state.stack[-1] and not scene.fight:
        state.fight = None
    if frame.phase is Phase.MENU and not scenario.menus[name] and not frame.then:
        frame.phase = Phase.RESOLVE
    if frame.then and frame.then.goto:
        frame.then.goto = scenario.scene_called(frame.then.goto)
        return frame.then.goto is not None
    return True
