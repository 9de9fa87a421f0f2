"""What can be read beside the story. None of it changes the game."""

from dataclasses import dataclass
from typing import Literal

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.view import View
from newsies_solo.run import pages
from newsies_solo.run.run import Run
from newsies_solo.run.so_far import SoFar
from newsies_solo.web.door.plan import TownPlan, town_plan
from newsies_solo.web.door.requests import PageName
from newsies_solo.web.door.type_set import Paragraph, paragraphs
from newsies_solo.wording.front_page import in_columns

_PAGES: dict[PageName, pages.RunPage] = {
    "casebook": pages.CASEBOOK,
    "sheets": pages.SHEETS,
    "notebook": pages.NOTEBOOK,
    "map": pages.MAP,
    "ledger": pages.LEDGER,
    "story": pages.STORY,
    "front": pages.FRONT_PAGE,
    "behind": pages.BEHIND_THE_SCREEN,
}


@dataclass
class Tab:
    name: PageName
    label: str


@dataclass
class Leaf:
    name: PageName
    title: str
    paragraphs: list[Paragraph]
    reply: Literal["page"] = "page"


@dataclass
class Edition:
    """The front page that an ending earns."""

    across: list[Paragraph]
    report: list[Paragraph]
    figures: list[Paragraph]
    reply: Literal["front page"] = "front page"


@dataclass
class BegunAct:
    act: int
    title: str


@dataclass
class BegunActs:
    acts: list[BegunAct]
    reply: Literal["acts"] = "acts"


def tabs_of(run: Run, view: View) -> list[Tab]:
    has = {"casebook": view.case, "front": run.ending, "behind": run.ending}
    return [Tab(name, page.tab) for name, page in _PAGES.items() if has.get(name, True)]


def page_of(run: Run, name: PageName) -> Leaf | Edition | TownPlan:
    """Raises NewsiesError."""
    view = run.view()
    if name not in (tab.name for tab in tabs_of(run, view)):
        raise NewsiesError("This story has no such page, or not yet.")
    page = _PAGES[name]
    if page is pages.MAP:
        return town_plan(view)
    entries = page.of(run, SoFar(view))
    if page is pages.FRONT_PAGE:
        across, report, figures = map(paragraphs, in_columns(entries, run.passage))
        return Edition(across, report, figures)
    return Leaf(name, page.title, paragraphs(entries))


def acts_of(run: Run) -> BegunActs:
    return BegunActs([BegunAct(mark, title) for mark, title in run.acts()])
