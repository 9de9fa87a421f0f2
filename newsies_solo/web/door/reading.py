"""What can be read beside the story. None of it changes the game."""

from dataclasses import dataclass
from typing import Literal

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.view import View
from newsies_solo.run import pages
from newsies_solo.run.run import Run
from newsies_solo.web.door.plan import TownPlan, town_plan
from newsies_solo.web.door.requests import PageName
from newsies_solo.web.door.type_set import Paragraph, paragraphs
from newsies_solo.wording.front_page import in_columns

_PAGES: dict[PageName, tuple[str, pages.RunPage]] = {
    "casebook": ("Casebook", pages.CASEBOOK),
    "sheets": ("Sheets", pages.SHEETS),
    "notebook": ("Notebook", pages.NOTEBOOK),
    "map": ("Map", pages.MAP),
    "ledger": ("Ledger", pages.LEDGER),
    "story": ("Story", pages.STORY),
    "front": ("Front page", pages.FRONT_PAGE),
    "behind": ("Secrets", pages.BEHIND_THE_SCREEN),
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
    return [Tab(name, label) for name, (label, _) in _PAGES.items() if has.get(name, True)]


def page_of(run: Run, name: PageName) -> Leaf | Edition | TownPlan:
    """Raises NewsiesError."""
    if name not in (tab.name for tab in tabs_of(run, run.view())):
        raise NewsiesError("This story has no such page, or not yet.")
    page = _PAGES[name][1]
    if page is pages.MAP:
        return town_plan(run.view())
    if page is pages.FRONT_PAGE:
        across, report, figures = map(paragraphs, in_columns(page.of(run), run.passage))
        return Edition(across, report, figures)
    return Leaf(name, page.title, paragraphs(page.of(run)))


def acts_of(run: Run) -> BegunActs:
    return BegunActs([BegunAct(mark, title) for mark, title in run.acts()])
