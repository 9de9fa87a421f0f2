"""The pages of a run, ready for any front end. Reading them never changes the game."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.story.view import EndingView, ending_view
from newsies_solo.run.listing import run_row as run_row
from newsies_solo.run.passage import journal_at, visible
from newsies_solo.run.recovery import open_run
from newsies_solo.run.run import Run
from newsies_solo.storage.files import Damaged
from newsies_solo.storage.history import History
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.storage.save import read_save
from newsies_solo.storage.told import restored
from newsies_solo.wording import casebook, city_map, front_page, pages
from newsies_solo.wording.entries import Entry


class Page(NamedTuple):
    title: str
    of: Callable[[Run], list[Entry]]


def _ending_of(run: Run) -> EndingView:
    if ending := run.ending:
        return ending
    raise NewsiesError("The game master's secrets keep until the story has ended.")


SHEETS = Page("Character sheets", lambda run: pages.sheets(run.view()))
NOTEBOOK = Page("Notebook", lambda run: pages.notebook(run.view()))
CASEBOOK = Page("Casebook", lambda run: casebook.casebook(run.view().case))
LEDGER = Page("Ledger", lambda run: pages.ledger(run.view(), run.ledger_entries()))
STORY = Page("The story so far", lambda run: visible(run.journal()))
MAP = Page("New Paris", lambda run: city_map.gazetteer(run.view()))
# These two are for a run that has ended.
FRONT_PAGE = Page(
    "Front page",
    lambda run: front_page.front_page(
        _ending_of(run), decisions=run.decisions, undos=run.undos, ironman=run.origin.ironman
    ),
)
BEHIND_THE_SCREEN = Page(
    "Behind the screen",
    lambda run: front_page.behind_the_screen(_ending_of(run), run.view().case, run.journal()),
)


def whole_journal(store: RunStore, run: Listed) -> tuple[str, list[Entry]]:
    """A saved run's title and story. It needs no lock, and no scenario unless the run has ended."""
    history = History(run.folder)
    try:
        save = read_save(run.folder)
    except Damaged:
        save = open_run(run.folder, store.library).save
    told = visible(journal_at(history, save.entry, [restored(one) for one in save.shown]))
    with suppress(NewsiesError):
        if save.summary.ending:
            game = open_run(run.folder, store.library).landing.restored.game
            if ending := ending_view(game.scenario, game.state):
                told += front_page.front_page(
                    ending, decisions=save.decisions, undos=save.undos, ironman=save.origin.ironman
                )
    return save.summary.title, told
