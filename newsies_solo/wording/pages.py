"""The pages that a player can open at any time: the notebook and the ledger."""

from collections.abc import Iterable

from newsies_solo.gm.city.view import BygoneView
from newsies_solo.gm.view import View
from newsies_solo.rules.weather import season_of
from newsies_solo.scenario.language.grammar import capital, clock_time, counted, listed, you_all
from newsies_solo.wording import clocks, ranks, status
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.narrator import long_date


def heading(words: str) -> Entry:
    return entry(Kind.HEADING, words)


def row(label: str, words: str) -> Entry:
    return entry(Kind.LINE, Span(f"{label}: ", Tone.STRONG), words)


def notebook(view: View) -> list[Entry]:
    deadlines = [
        label + (f": {long_date(at)}, {clock_time(at)}" if at else "")
        for label, at in view.deadlines
    ]
    people = [capital(name) + (": " + about if about else "") for name, about in view.people]
    standing = ranks.in_the_notebook(view.standings)
    sections = {
        "Goal": [view.goal] if view.goal else [],
        "Deadlines": deadlines,
        **({"Standing": standing} if standing else {}),
        "People": people,
        "Rumors heard": list(view.rumors),
    }
    if not deadlines:
        del sections["Deadlines"]  # The story may have named an hour that is not kept as one.
    if not view.may_hear_rumors:
        del sections["Rumors heard"]
    if view.contacts:
        sections["Contacts"] = [
            f"{capital(name)} swaps {swaps}. "
            + (f"You owe {favor}." if owed else "You are square.")
            for name, swaps, favor, owed in view.contacts
        ]
    lines = [entry(Kind.LINE, status.dateline(view))]
    if running := clocks.in_words(view):
        lines.append(entry(Kind.LINE, running))
    for title, notes in sections.items():
        lines += [heading(title), *(entry(Kind.LINE, note) for note in notes or ["None yet."])]
    return lines + [line for one in view.bygones for line in _went_before(one)]


def _went_before(bygone: BygoneView) -> list[Entry]:
    when = f"{season_of(bygone.on)} {bygone.on.year}"
    notes = [f"{capital(name)}: {about}" for name, about in bygone.people]
    notes += [f"It was said: {rumor}" for rumor in bygone.rumors]
    return [
        heading(f"{bygone.title}, {when}"),
        row("It ended", bygone.ending),
        *(entry(Kind.LINE, note) for note in notes),
    ]


def ledger(view: View, journal: Iterable[Entry]) -> list[Entry]:
    lines = [heading("In hand")]
    pack = [member for member in view.members if member.is_player]
    lines += [status.member(one, view) for one in pack]
    if len(pack) > 1:
        cents, saved = sum(one.cents for one in pack), sum(one.saved for one in pack)
        put_by = f", and {view.look.money(saved)} put by" if saved else ""
        lines.append(
            row(capital(you_all(len(pack)).word()), f"{view.look.money(cents)} together{put_by}")
        )
    if view.papers:
        lines.append(entry(Kind.LINE, f"{counted(view.papers, 'paper')} unsold"))
    date: Entry | None = None
    for told in journal:
        if told.kind is Kind.DAY:
            date = heading(told.spans[0].text.rstrip(". "))
        elif told.kind in (Kind.LEDGER, Kind.FOLDED_LEDGER):
            if date:
                lines.append(date)
            lines.append(Entry(Kind.LINE, told.spans))
            date = None
    return lines


def recap(view: View) -> list[Entry]:
    """What somebody coming back to a run needs first."""
    if not view.members:
        return []
    names = [member.name for member in view.members if not member.you]
    you = next((member.name for member in view.members if member.you), "")
    words = f"You are {you}" + (f", with {listed(names)}." if names else ", alone.")
    parts = [view.title + (f": {view.act}." if view.act else "."), words, status.dateline(view)]
    goal = [entry(Kind.GOAL, Span("Goal: ", Tone.STRONG), view.goal)] if view.goal else []
    return [entry(Kind.NOTICE, " ".join(parts)), *goal]
