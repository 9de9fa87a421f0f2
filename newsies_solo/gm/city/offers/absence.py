"""An installed adventure that has gone, broken or changed under a life."""

from itertools import takewhile
from typing import NamedTuple

from newsies_solo.gm.city.fate import Fate
from newsies_solo.gm.model.state import Frame, LeftOff, Phase, State
from newsies_solo.gm.party import souvenirs
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library


class News(NamedTuple):
    """`unfinished` if the pack is, or was, in the middle of it."""

    adventure: str
    title: str
    fate: Fate
    unfinished: bool = False
    version: str = ""
    was: str = ""


def look_for_adventures(state: State, city: Scenario, library: Library) -> list[News]:
    """What has become of those that the life has met, since it was last told."""
    life, news = state.life, []
    inner = [name for name in state.progress if name != city.id]
    for name in dict.fromkeys([*life.editions, *inner, *state.left_off, *life.missing]):
        if name in library.shipped:
            continue
        found = library.if_sound(name)
        if found is None and name in state.progress:
            _leave_off(state, city, name)
        if found:
            life.titles[name] = found.title
        title, unfinished = life.titles.get(name, name), name in state.left_off
        if found is None:
            if name not in life.missing:
                life.missing.append(name)
                fate = Fate.BROKEN if name in library.folders else Fate.GONE
                news.append(News(name, title, fate, unfinished))
            continue
        version = found.manifest.version
        if name in life.missing:
            life.missing.remove(name)
            news.append(News(name, title, Fate.BACK, unfinished))
        elif (was := life.editions.get(name)) is not None and was != version:
            news.append(News(name, title, Fate.UPDATED, version=version, was=was))
        life.editions[name] = version
    return news


def _leave_off(state: State, city: Scenario, name: str) -> None:
    """The pack is back on the street, and the adventure is kept as it stood."""
    progress, stack = state.progress.pop(name), state.stack
    first = next((place for place, frame in enumerate(stack) if frame.scenario == name), None)
    if first is None:
        return
    frames = list(takewhile(lambda frame: frame.scenario == name, stack[first:]))
    top, is_on_top = frames[-1], frames[-1] is stack[-1]
    if is_on_top:
        top.place, top.goal, top.waiting_until = state.place, state.goal, state.waiting_until
    if is_on_top and state.fight:
        top.phase = Phase.ACTIVITY
    apart = [child.id for child in state.pack if child.apart]
    state.left_off[name] = LeftOff(
        at=state.clock, progress=progress, frames=frames, apart=apart, lead=state.lead
    )
    holder = next(one for one in stack if one.place)
    state.place, state.goal = holder.place, holder.goal
    state.stack = [Frame(scenario=city.id, scene=city.manifest.campaign or "")]
    state.fight = state.free_until = state.waiting_until = state.life.passage = None
    state.pack_fallen = False
    for child in state.pack:
        child.apart = False
    souvenirs.unpack(state, city)
