"""What is printed once a story has ended."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from newsies_solo.gm.mystery.view import CaseView
from newsies_solo.gm.story.view import EndingView, Fortunes
from newsies_solo.rules.money import Currency
from newsies_solo.rules.rule_sets import Parlance
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.year import RETIREMENT
from newsies_solo.scenario.language.grammar import capital, counted, listed
from newsies_solo.scenario.language.styled import parted
from newsies_solo.wording import status
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.lines import worded
from newsies_solo.wording.narrator import long_date
from newsies_solo.wording.pages import heading, row

_TRUTHS = {Truth.TRUE: "True", Truth.HALF: "Half true", Truth.FALSE: "False"}


def _fortunes(child: Fortunes, words: Parlance, money: Currency) -> str:
    if child.left_the_pack:
        return words.gone.format(age="seventeen" if child.age >= RETIREMENT else child.age)
    harm = status.harm(child.health) or words.unharmed
    return f"{harm}, {money(child.wealth)}, {words.so_much_luck(child.luck)}"


def _span(days: int) -> str:
    if days <= 730:
        return counted(days, "day")
    years, over = divmod(days, 365)
    return f"nearly {years + 1} years" if over >= 270 else f"{years} years"


def front_page(ending: EndingView, *, decisions: int, undos: int, ironman: bool) -> list[Entry]:
    figures, days, words = ending.figures, ending.figures.days, ending.rules.words
    look, money = ending.look, ending.look.money
    pack = [child for child in ending.pack if not child.left_the_pack]
    names = listed([f"{child.full_name} ({child.age})" for child in pack])
    facts = {"won": "yes" * ending.won, "several": "yes" * (len(pack) > 1)}
    facts["graded"] = ending.grade
    report = worded(look.report, story=ending.story, span=_span(days), names=names, **facts)
    edition = ", ".join(filter(None, (look.masthead, look.edition)))
    fights = f"{figures.fights}, of which {figures.fights_won} won outright"
    undone = "none allowed" if ironman else counted(undos, "time") if undos else "never"
    result = "won" if ending.won else "lost"
    sold = f"{figures.papers_sold:,}, for {money(figures.takings)}"
    return [
        entry(Kind.DAY, f"{edition}. {long_date(ending.moment)}."),
        entry(Kind.HEADLINE, ending.title),
        *(entry(Kind.STORY, paragraph) for paragraph in parted(report, "\n\n") if paragraph),
        heading("How they were left"),
        *(row(capital(child.name), _fortunes(child, words, money)) for child in ending.pack),
        heading("The figures"),
        row("Grade", ending.grade) if ending.grade else row("Result", result),
        *([row("Papers sold", sold)] if figures.papers_sold else []),
        row("Fights", fights if figures.fights else "none"),
        row(f"{capital(words.lucks)} spent", str(figures.chits_spent)),
        row("Decisions", str(decisions)),
        row("Undo used", undone),
        row("Seed", str(figures.seed)),
    ]


def in_columns(
    page: Sequence[Entry], last_passage: Sequence[Entry]
) -> tuple[list[Entry], list[Entry], list[Entry]]:
    """What goes across the top; the report, with the story's last words; and the figures."""
    across = [one for one in page if one.kind in (Kind.DAY, Kind.HEADLINE)]
    closing = takewhile(lambda one: one.kind is not Kind.HEADLINE, reversed(last_passage))
    report = [one for one in (*page, *reversed(list(closing))) if one.kind is Kind.STORY]
    return across, report, [one for one in page if one not in across and one not in report]


def behind_the_screen(
    ending: EndingView, case: CaseView | None, journal: Iterable[Entry]
) -> list[Entry]:
    """The secrets of this run."""
    sections = {
        "The answers": [
            row(one.text.rstrip("?"), one.answer)
            for one in (case.questions if case else ())
            if one.answer
        ],
        "Rumors": [row(_TRUTHS[truth], rumor) for rumor, truth in ending.rumors],
        "Secret rolls": [
            Entry(Kind.DICE, told.spans) for told in journal if told.kind is Kind.SECRET
        ],
    }
    lines = [line for title, rows in sections.items() if rows for line in (heading(title), *rows)]
    lines.append(heading(f"Endings found: {len(ending.endings_found)} of {ending.endings_in_all}"))
    return lines + [row("Won" if won else "Lost", title) for title, won in ending.endings_found]
