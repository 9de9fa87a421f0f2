"""The pages of a run, ready for any front end. Reading them never changes the game."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.run.passage import journal_at, visible
from newsies_solo.run.recovery import open_run
from newsies_solo.run.run import Run
from newsies_solo.scenario.language.grammar import clock_time, short_date
from newsies_solo.storage.files import Damaged
from newsies_solo.storage.history import History
from newsies_solo.storage.run_store import Listed
from newsies_solo.storage.save import read_save
from newsies_solo.storage.told import restored
from newsies_solo.wording import casebook, city_map, front_page, pages
from newsies_solo.wording.entries import Entry


class Page(NamedTuple):
    title: str
    of: Callable[[Run], list[Entry]]


SHEETS = Page("Character sheets", lambda run: pages.sheets(run.game.view()))
NOTEBOOK = Page("Notebook", lambda run: pages.notebook(run.game.view()))
CASEBOOK = Page("Casebook", lambda run: casebook.casebook(run.game.view().case))
LEDGER = Page("Ledger", lambda run: pages.ledger(run.game.view(), run.ledger_entries()))
STORY = Page("The story so far", lambda run: visible(run.journal()))
MAP = Page("New Paris", lambda run: city_map.gazetteer(run.game.view()))
# These two are for a run that has ended.
FRONT_PAGE = Page(
    "Front page",
    lambda run: front_page.front_page(
        run.game, decisions=run.decisions, undos=run.undos, ironman=run.origin.ironman
    ),
)
BEHIND_THE_SCREEN = Page(
    "Behind the screen",
    lambda run: front_page.behind_the_screen(run.game, run.journal(), run.endings_found()),
)


def whole_journal(run: Listed) -> tuple[str, list[Entry]]:
    """A saved run's title and story. It needs no lock, and no scenario unless the run has ended."""
    history = History(run.folder)
    try:
        save = read_save(run.folder)
    except Damaged:
        save = open_run(run.folder).save
    told = visible(journal_at(history, save.entry, [restored(one) for one in save.shown]))
    with suppress(NewsiesError):
        if save.summary.ending:
            game = open_run(run.folder).landing.restored.game
            told += front_page.front_page(
                game, decisions=save.decisions, undos=save.undos, ironman=save.origin.ironman
            )
    return save.summary.title, told


RUN_COLUMNS = ("Run", "Adventure", "Hero", "Act", "Game date", "Last played")


def run_row(run: Listed) -> tuple[str, ...]:
    """A run's line in a list of them."""
    played = f"{run.played.astimezone():%Y-%m-%d %H:%M}"
    if run.save is None:
        return run.name, "(damaged)", "", "", "", played
    summary, moment = run.save.summary, run.save.summary.moment
    name = f"{run.name} (named save)" if run.keepsake else run.name
    if run.save.origin.ironman:
        name += " (ironman)"
    act = f"Ended: {summary.ending}" if summary.ending else summary.act
    date = f"{short_date(moment)}, {clock_time(moment)}"
    return name, summary.title, summary.hero, act, date, played
