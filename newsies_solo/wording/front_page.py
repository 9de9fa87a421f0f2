"""What is printed once a story has ended."""

from collections.abc import Collection, Iterable

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.money import dollars
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario.language.grammar import capital, counted, listed
from newsies_solo.wording import status
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.narrator import long_date
from newsies_solo.wording.pages import heading, row
from newsies_solo.wording.paper import PAPER

_TRUTHS = {Truth.TRUE: "True", Truth.HALF: "Half true", Truth.FALSE: "False"}


def _fortunes(child: Person) -> str:
    harm = status.harm(child) or "Swell"
    return f"{harm}, {dollars(child.wealth)}, {counted(child.chits, 'chit')}"


def front_page(game: Game, *, decisions: int, undos: int, ironman: bool) -> list[Entry]:
    state, totals = game.state, game.state.totals
    ending = state.outcome or game.scenario.ending(state.ending or "")
    pack = [child for child in state.pack if not child.retired or child.id == state.lead]
    names = listed([f"{child.full_name or child.name} ({child.sheet.age})" for child in pack])
    days = (state.today - state.progress[game.scenario.id].began).days + 1
    verdict = "brought to a happy close" if ending.won else "which has ended badly"
    trade = "newsie" if len(pack) == 1 else "newsies"
    span = counted(days // 365, "year") if days > 730 else counted(days, "day")
    story = (
        f"This edition, which is not for sale, can name the {trade} concerned in the affair of "
        f"{game.scenario.title}, {verdict} after {span}: {names}."
    )
    fights = f"{totals.fights}, of which {totals.fights_won} won outright"
    undone = "none allowed" if ironman else counted(undos, "time") if undos else "never"
    lines = [
        entry(Kind.DAY, f"{PAPER}, newsies' own edition. {long_date(state.clock)}."),
        entry(Kind.HEADLINE, ending.title),
        entry(Kind.STORY, story),
        heading("How they were left"),
    ]
    for child in state.pack:
        left = _fortunes(child) if child in pack else "left the pack at seventeen"
        lines.append(row(capital(child.name), left))
    return [
        *lines,
        heading("The figures"),
        row("Result", "won" if ending.won else "lost"),
        row("Papers sold", f"{totals.papers_sold}, for {dollars(totals.takings)}"),
        row("Fights", fights if totals.fights else "none"),
        row("Chits spent", str(totals.chits_spent)),
        row("Decisions", str(decisions)),
        row("Undo used", undone),
        row("Seed", str(state.seed)),
    ]


def behind_the_screen(game: Game, journal: Iterable[Entry], found: Collection[str]) -> list[Entry]:
    """The secrets of this run. Endings that the player has not reached stay unnamed."""
    scenario = game.scenario
    progress = game.state.progress[scenario.id]
    truths = progress.rumors
    case = game.view().case
    sections = {
        "The answers": [
            row(one.text.rstrip("?"), one.answer)
            for one in (case.questions if case else ())
            if one.answer
        ],
        "Rumors": [
            row(_TRUTHS[truths[name]], rumor.text)
            for name, rumor in scenario.rumors.items()
            if name in truths and (name in progress.heard or not scenario.manifest.campaign)
        ],
        "Secret rolls": [
            Entry(Kind.DICE, told.spans) for told in journal if told.kind is Kind.SECRET
        ],
    }
    lines = [line for title, rows in sections.items() if rows for line in (heading(title), *rows)]
    known = [ending for name, ending in scenario.endings.items() if name in found]
    lines.append(heading(f"Endings found: {len(known)} of {len(scenario.endings)}"))
    return lines + [row("Won" if ending.won else "Lost", ending.title) for ending in known]
