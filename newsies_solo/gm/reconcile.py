"""Fits a saved state to its scenario, which may have been edited since."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple, TypeVar

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.city.add_ons import AddOnNews, fit_to_the_add_ons, is_told_of
from newsies_solo.gm.city.fate import Fate
from newsies_solo.gm.city.offers.absence import News, look_for_adventures
from newsies_solo.gm.city.offers.board import board_of
from newsies_solo.gm.city.offers.former import follow_former_scenes, former_names
from newsies_solo.gm.day.hearsay import roll_for_truth
from newsies_solo.gm.misfits import Sorting
from newsies_solo.gm.model.state import (
    EndingReached,
    Frame,
    LeftOff,
    Misfit,
    Phase,
    Progress,
    Souvenir,
    State,
)
from newsies_solo.gm.mystery.case import settle_answers
from newsies_solo.gm.party import souvenirs
from newsies_solo.gm.wiring.choosing import wiring_for
from newsies_solo.rules.dice import KeyedDice
from newsies_solo.scenario.format.qualified import add_on_of
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library

_V = TypeVar("_V")


class Lost(NamedTuple):
    """A scene that was being played is gone from this scenario, in this act."""

    scenario: Scenario
    act: str | None
    adventure_goes_on: bool = False
    """The scene was a life's, and the adventure that it led into has not been touched."""
    turned_out: bool = False
    """It is the whole adventure that is gone, and the pack is back in this life."""


class Reconciled(NamedTuple):
    lost: Lost | None
    set_aside: list[Misfit]
    returned: list[Misfit]
    adventures: Sequence[News] = ()
    add_ons: Sequence[AddOnNews] = ()

    @property
    def is_restocked(self) -> bool:
        """Something has gone or come back with all that the state had of it, so digests differ."""
        return any(one.fate is not Fate.UPDATED for one in self.adventures) or any(
            one.fate not in (Fate.NEW, Fate.UPDATED) for one in self.add_ons
        )


def reconcile(state: State, scenario: Scenario, library: Library) -> Reconciled:
    """Raises NewsiesError if the scenario is now played by other rules than its pack was."""
    if state.pack and not wiring_for(scenario.rules).heroes.is_ours(state.pack[0]):
        raise NewsiesError(
            f"This run was begun before {scenario.title} took up the {scenario.rules.label} "
            "rules. Start a new one, or put `rules` back as it was."
        )
    library = library.around(scenario)
    _follow_the_folder(state, scenario.id)
    depth, news, former = len(state.stack), [], set()
    if scenario.is_a_life:
        board = board_of(library, scenario)
        former = former_names(board)
        if not state.ending:
            news = look_for_adventures(state, scenario, library)
            follow_former_scenes(state, board)
    turned_out = Lost(scenario, None, turned_out=True) if len(state.stack) < depth else None
    played = {
        name: scenario if name == scenario.id else library.scenario(name) for name in state.progress
    }
    add_ons = fit_to_the_add_ons(state, played[library.city]) if library.city in played else []
    sorting = Sorting(state)
    for name, progress in state.progress.items():
        _follow_renames(progress, played[name])
        sorting.progress(progress, played[name], former if name == scenario.id else ())
        if state.lead:
            _roll_new_rumors(state, progress, played[name])
            settle_answers(progress.case, played[name], KeyedDice(state.seed))
    if state.ending:
        _keep_the_ending(state, state.ending, scenario)
    lost = None if state.ending else _reconcile_stack(state, played, former)
    for name, left in state.left_off.items():
        if adventure := library.if_sound(name):
            _reconcile_left_off(state, left, adventure, sorting)
    sorting.places(played)
    _reconcile_belongings(state, played, sorting, library)
    set_aside, returned = (
        [one for one in misfits if not is_told_of(one, state, add_ons)]
        for misfits in (sorting.set_aside, sorting.returned)
    )
    return Reconciled(lost or turned_out, set_aside, returned, news, add_ons)


def _reconcile_left_off(state: State, left: LeftOff, adventure: Scenario, sorting: Sorting) -> None:
    """It may have come back changed."""
    progress, top = left.progress, left.frames[-1]
    _follow_renames(progress, adventure)
    sorting.progress(progress, adventure)
    _roll_new_rumors(state, progress, adventure)
    start, act = adventure.manifest.start, adventure.acts.get(progress.act or "")
    if not all(_reconcile_frame(state, frame, adventure) for frame in left.frames):
        top = Frame(scenario=adventure.id, scene=act.start if act else start.scene, place=top.place)
        left.frames = [top]
    if top.place not in adventure.locations:
        top.place = start.place


def _follow_the_folder(state: State, name: str) -> None:
    """A scenario is known by its folder's name, which may be new as well."""
    former = state.stack[0].scenario
    state.progress[name] = state.progress.pop(former)
    naming: list[Frame | Misfit | Souvenir] = [*state.stack, *state.misfits]
    naming += state.souvenirs.values()
    for one in naming:
        if one.scenario == former:
            one.scenario = name


def _keep_the_ending(state: State, name: str, scenario: Scenario) -> None:
    """The outcome stands, whatever has become of the ending. A new id for it is followed."""
    if state.outcome is None:
        ending = scenario.ending(name)
        state.outcome = EndingReached(title=ending.title, won=ending.won, final=ending.final)
    if name not in scenario.endings:
        alike = (now for now, one in scenario.endings.items() if one.title == state.outcome.title)
        state.ending = next(alike, name)


def _reconcile_belongings(
    state: State, played: Mapping[str, Scenario], sorting: Sorting, library: Library
) -> None:
    top = played[state.stack[-1].scenario]
    over = [name for name in state.life.endings if name not in played]
    at_hand = [one for name in over if (one := library.if_sound(name))]
    souvenirs.recall(state, top, chain(played.values(), at_hand))
    known = top.every_good.keys() | state.souvenirs
    if len(at_hand) < len(over):
        # A thing without a name may be from a story that is no longer here to ask.
        known |= {item for item in souvenirs.held(state) if not add_on_of(item)}
    sorting.belongings(known)


def _reconcile_stack(
    state: State, played: Mapping[str, Scenario], former: Collection[str]
) -> Lost | None:
    """A scenario that has lost a scene goes back to the start of its act, or to its street."""
    stack, lost = state.stack, None
    sections = [list(frames) for _, frames in groupby(stack, attrgetter("scenario"))]
    for frames in sections:
        name = frames[0].scenario
        scenario, act_name = played[name], state.progress[name].act
        current = [one for one in frames if not (scenario.is_a_life and one.scene in former)]
        if all(_reconcile_frame(state, frame, scenario) for frame in current):
            continue
        first = next(place for place, frame in enumerate(stack) if frame is frames[0])
        end = first + len(frames)
        if scenario.is_a_life and not first and end < len(stack):
            _rehouse(state, scenario, end)
            lost = Lost(scenario, act_name, adventure_goes_on=True)
            continue
        act = scenario.acts.get(act_name or "")
        scene = act.start if act else scenario.manifest.campaign or scenario.manifest.start.scene
        if end < len(stack):
            state.place, state.goal = stack[end - 1].place, stack[end - 1].goal
            souvenirs.pack_up(state, played[stack[-1].scenario])
            souvenirs.unpack(state, scenario)
        if scenario.is_a_life and (place := scenario.locations.get(state.place)):
            state.place = place.district
        stack[first:], state.fight = [Frame(scenario=name, scene=scene)], None
        if not (scenario.is_a_life and first):
            state.free_until = None
        if not first:
            state.life.passage = None
        return Lost(scenario, act_name)
    return lost


def _rehouse(state: State, city: Scenario, end: int) -> None:
    """Gives the adventure that begins at `end` on the stack a life to come back to."""
    stack, adventure = state.stack, state.stack[end].scenario
    holder = stack[end - 1]
    heirs = [name for name, scene in city.scenes.items() if scene.adventure == adventure]
    if city.scene_called(holder.scene) is None and len(heirs) == 1:
        holder.scene = heirs[0]
    if all(_reconcile_frame(state, frame, city) for frame in stack[:end]):
        return
    street = Frame(scenario=city.id, scene=city.manifest.campaign or "")
    if _reconcile_frame(state, holder, city):
        stack[:end] = [street, holder]
    else:
        street.place, street.goal = holder.place, holder.goal
        stack[:end] = [street]
    state.life.passage = None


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
            *_, truth = roll_for_truth(KeyedDice(state.seed), state.options, name, rumor)
            progress.rumors[name] = truth


def _reconcile_frame(state: State, frame: Frame, scenario: Scenario) -> bool:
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
        onward = scenario.scene_called(frame.then.goto)
        frame.then.goto = onward or frame.then.goto
        return onward is not None
    return True
