"""The rows of the lists of runs and heroes, ready for any front end."""

from collections.abc import Iterator
from typing import NamedTuple

from newsies_solo.gm.game import Game
from newsies_solo.scenario.language.grammar import clock_time, short_date
from newsies_solo.scenario.loading.glimpse import has_a_world
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed
from newsies_solo.storage.save import Summary
from newsies_solo.world.new_paris import new_paris

RUN_COLUMNS = ("Run", "Adventure", "Hero", "Act", "Game date", "Last played")
HERO_COLUMNS = ("Hero", "Age", "")


class RunRow(NamedTuple):
    name: str
    adventure: str
    hero: str
    act: str
    date: str
    played: str


def summary_of(game: Game) -> Summary:
    """What a save keeps for its row, so that a list of runs need open no scenario."""
    state, scenario = game.state, game.scenario
    act = scenario.acts.get(state.progress[scenario.id].act or "")
    return Summary(
        title=scenario.title,
        hero=state.pack[0].name if state.pack else "",
        act=act.title if act else "",
        moment=state.clock,
        ending=state.outcome.title if state.outcome else "",
    )


def run_row(run: Listed) -> RunRow:
    played = f"{run.played.astimezone():%Y-%m-%d %H:%M}"
    if run.save is None:
        return RunRow(run.name, "(damaged)", "", "", "", played)
    summary, moment = run.save.summary, run.save.summary.moment
    name = f"{run.name} (named save)" if run.keepsake else run.name
    if run.save.origin.ironman:
        name += " (ironman)"
    act = f"Ended: {summary.ending}" if summary.ending else summary.act
    date = f"{short_date(moment)}, {clock_time(moment)}"
    return RunRow(name, summary.title, summary.hero, act, date, played)


def heroes_of_other_worlds(library: Library) -> Iterator[list[tuple[str, str, str]]]:
    """A table for each scenario that brings its own."""
    for name in (*library.games, *sorted(library.installed - library.add_ons)):
        if has_a_world(library.folders[name]) and (scenario := library.if_sound(name)):
            heroes = scenario.world.heroes.items()
            rows = [(hero, str(one.sheet.age), one.about) for hero, one in heroes]
            yield [(f"In {name}", *HERO_COLUMNS[1:]), *rows]


def hero_rows(profile: Profile) -> list[tuple[str, str, str]]:
    """The ready-made heroes, and then the player's own."""
    heroes = [*new_paris().heroes.items(), *((hero.name, hero) for hero in profile.heroes)]
    return [
        (name, str(hero.sheet.age), f"In {hero.made_for}. " * bool(hero.made_for) + hero.about)
        for name, hero in heroes
    ]
