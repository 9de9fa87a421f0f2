"""Add-ons that have come to a saved life, or gone from it."""

from typing import NamedTuple

from newsies_solo.gm.city.fate import Fate
from newsies_solo.gm.model.state import Misfit, Souvenir, State
from newsies_solo.scenario.format.qualified import add_on_of
from newsies_solo.scenario.format.scenario import Scenario


class AddOnNews(NamedTuple):
    add_on: str
    title: str
    fate: Fate
    version: str = ""
    was: str = ""


def titles_in(city: Scenario) -> dict[str, str]:
    """Of the add-ons that it has, other than those which come with the game."""
    return {name: one.title for name, one in city.add_ons.items() if not (one.fault or one.ships)}


def take_stock(state: State, city: Scenario) -> list[AddOnNews]:
    """What has changed since the player was last told."""
    life, here, news = state.life, titles_in(city), []
    broken = {name: one.title for name, one in city.add_ons.items() if one.fault}
    for name, title in (broken | life.add_ons | here).items():
        if name not in here and name not in life.add_ons_away:
            life.add_ons_away.append(name)
            news.append(AddOnNews(name, title, Fate.BROKEN if name in broken else Fate.GONE))
        elif name in here and name not in life.add_ons:
            news.append(AddOnNews(name, title, Fate.NEW))
        elif name in here and name in life.add_ons_away:
            news.append(AddOnNews(name, title, Fate.BACK))
        elif name in here:
            version = city.add_ons[name].version
            if (was := life.add_on_editions.get(name, version)) != version:
                news.append(AddOnNews(name, title, Fate.UPDATED, version, was))
    life.add_ons_away = [name for name in life.add_ons_away if name not in here]
    remember_add_ons(state, city)
    return news


def remember_add_ons(state: State, city: Scenario) -> None:
    here = titles_in(city)
    state.life.add_ons |= here
    state.life.add_on_editions |= {name: city.add_ons[name].version for name in here}


def fit_to_the_add_ons(state: State, city: Scenario) -> list[AddOnNews]:
    """Before the state is sorted like any other that has been saved under an edit."""
    news = take_stock(state, city)
    _call_the_pack_together(state, city)
    _name_what_returns(state, city)
    return news


def is_told_of(misfit: Misfit, state: State, news: list[AddOnNews]) -> bool:
    """What goes or comes with a whole add-on needs no word of its own."""
    moved = {one.add_on for one in news if one.fate is not Fate.UPDATED}
    moved.update(state.life.add_ons_away)
    return any(add_on_of(part) in moved for part in misfit.name.split("."))


def _call_the_pack_together(state: State, city: Scenario) -> None:
    """If it is in a scene of an add-on that has gone, which can no longer do so."""
    frames = [frame for frame in state.stack if frame.scenario == city.id]
    if any(add_on_of(frame.scene) in state.life.add_ons_away for frame in frames):
        state.waiting_until = None
        for person in (*state.pack, *state.progress[city.id].cast.values()):
            person.apart = False


def _name_what_returns(state: State, city: Scenario) -> None:
    """A thing that comes back while the pack is in an adventure must be known there."""
    if state.stack[-1].scenario != city.id:
        for name in (one.name for one in state.misfits if not one.scenario):
            if add_on_of(name) and name in city.items:
                state.souvenirs[name] = Souvenir(scenario=city.id, good=city.goods[name])
