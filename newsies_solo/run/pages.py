"""The pages of a run, ready for any front end. Reading them never changes the game."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.story.view import EndingView, ending_view
from newsies_solo.run.passage import journal_at, visible
from newsies_solo.run.recovery import open_run
from newsies_solo.run.run import Run
from newsies_solo.run.so_far import SoFar
from newsies_solo.storage.files import Damaged
from newsies_solo.storage.history import History
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.storage.save import read_save
from newsies_solo.storage.told import restored
from newsies_solo.wording import casebook, city_map, front_page, pages, sheets
from newsies_solo.wording.entries import Entry
from newsies_solo.world.look import Look


class RunPage(NamedTuple):
    tab: str
    title: str
    write: Callable[[Run, SoFar], list[Entry]]

    def of(self, run: Run, so_far: SoFar | None = None) -> list[Entry]:
        """`so_far` is for a player who has not read all of the last passage."""
        return self.write(run, so_far or SoFar(run.view()))


def _ledger(run: Run, so_far: SoFar) -> list[Entry]:
    return pages.ledger(so_far.view, so_far.without_unread(run.ledger_entries()))


def _story(run: Run, so_far: SoFar) -> list[Entry]:
    return so_far.without_unread(visible(run.journal()))


def _front_page(run: Run, _: SoFar) -> list[Entry]:
    return front_page.front_page(
        _ending_of(run), decisions=run.decisions, undos=run.undos, ironman=run.origin.ironman
    )


def _behind_the_screen(run: Run, so_far: SoFar) -> list[Entry]:
    return front_page.behind_the_screen(_ending_of(run), so_far.view.case, run.journal())


def _ending_of(run: Run) -> EndingView:
    if ending := run.ending:
        return ending
    raise NewsiesError("The game master's secrets keep until the story has ended.")


SHEETS = RunPage("Sheets", "Character sheets", lambda _, so_far: sheets.sheets(so_far.view))
NOTEBOOK = RunPage("Notebook", "Notebook", lambda _, so_far: pages.notebook(so_far.view))
CASEBOOK = RunPage(
    "Casebook",
    "Casebook",
    lambda _, so_far: casebook.casebook(so_far.view.case, so_far.view.secrets),
)
MAP = RunPage("Map", "Map", lambda _, so_far: city_map.gazetteer(so_far.view))
LEDGER = RunPage("Ledger", "Ledger", _ledger)
STORY = RunPage("Story", "The story so far", _story)
# These two are for a run that has ended.
FRONT_PAGE = RunPage("Front page", "Front page", _front_page)
BEHIND_THE_SCREEN = RunPage("Secrets", "Behind the screen", _behind_the_screen)


def whole_journal(store: RunStore, run: Listed) -> tuple[str, list[Entry], Look | None]:
    """A saved run's title, story and look. It needs no lock, and can do without its scenario."""
    history = History(run.folder)
    try:
        save = read_save(run.folder)
    except Damaged:
        save = open_run(run.folder, store.library).save
    told = visible(journal_at(history, save.entry, [restored(one) for one in save.shown]))
    look = None
    with suppress(NewsiesError):
        game = open_run(run.folder, store.library).landing.restored.game
        look = game.scenario.world.look
        if ending := ending_view(game.scenario, game.state):
            told += front_page.front_page(
                ending, decisions=save.decisions, undos=save.undos, ironman=save.origin.ironman
            )
    return save.summary.title, told, look
