"""The pages that a player can open at any time: sheets, the notebook and the ledger."""

from collections.abc import Iterable
from itertools import starmap

from newsies_solo.gm.city.view import BygoneView
from newsies_solo.gm.day.lodge import BOARDS
from newsies_solo.gm.party.view import BoardView, Member, PostView, TraitView
from newsies_solo.gm.view import View
from newsies_solo.rules.checks import Target
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.money import dollars
from newsies_solo.rules.odds import odds, percent
from newsies_solo.rules.weather import season_of
from newsies_solo.scenario.format.checks import AVERAGE_TN
from newsies_solo.scenario.language.grammar import capital, clock_time, counted, listed, you_all
from newsies_solo.wording import clocks, ranks, secrets, status
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.knacks import knack_rows
from newsies_solo.wording.narrator import long_date


def heading(words: str) -> Entry:
    return entry(Kind.HEADING, words)


def row(label: str, words: str) -> Entry:
    return entry(Kind.LINE, Span(f"{label}: ", Tone.STRONG), words)


def sheets(view: View) -> list[Entry]:
    if not view.members:
        return [entry(Kind.LINE, "There is no pack yet.")]
    note = (
        f"Percentages are the odds of reaching {AVERAGE_TN}, an average task, with any harm "
        "counted. Each d is a die: a swell one (sd) counts 1 and 2 as 6, a weak one (wd) nothing "
        "above 5, a fool one (fd) nothing above 4. Grades run from A, the best, to E."
    )
    rows = [line for member in view.members for line in _sheet(member, view)]
    story = [heading(view.title), *starmap(row, view.variables)] if view.variables else []
    if view.circumstances:
        story += [heading("As things are"), *(entry(Kind.LINE, one) for one in view.circumstances)]
    if kept := secrets.kept(view.secrets):
        rows += [heading("Secrets learned"), *starmap(row, kept)]
    return [*story, entry(Kind.TIP, note), *rows]


def _sheet(member: Member, view: View) -> list[Entry]:
    sheet = member.sheet
    reads = "Can read." if sheet.can_read else "Cannot read."
    owing = f", owing {dollars(sheet.debt)}" if sheet.debt else ""
    lost = listed([str(garment) for garment in sheet.missing], "or")
    lessons = "" if sheet.lessons is None else counted(sheet.lessons, "lesson")
    rows = {
        "Chits": f"{member.chits}, of at most {sheet.chit_cap}" if member.is_player else "",
        "Money": dollars(member.cents) + owing,
        "Put by": dollars(member.saved) if member.saved else "",
        "Post": _post(sheet.post) if sheet.post else "",
        "Cover": sheet.cover,
        "Trades learned": listed(sheet.trades),
        "Heads": "; ".join(f"{name}, with {counted(n, 'recruit')}" for name, n in sheet.heads),
        "School": f"{lessons} since the last birthday" if lessons else "",
        "Convictions": str(sheet.convictions) if sheet.convictions else "",
        "Secret": secrets.of(member.name, view.secrets),
        "Health": status.harm(member.health) or "Swell",
        "Dice": _rated(sheet.attributes),
        "Good at": _rated(sheet.good_at),
        "Bad at": _rated(sheet.bad_at),
        **knack_rows(sheet),
        "Clothes": f"grade {sheet.clothes}" + (f", without {lost}" if lost else ""),
        "Carries": listed(member.carries) or "nothing",
        "Speaks": listed([language.title() for language in sheet.speaks]),
        "Lodging": _board(sheet.board),
    }
    return [
        heading(capital(sheet.full_name) + (" (you)" if member.you else "")),
        entry(Kind.LINE, f"Aged {sheet.age}. {reads} {sheet.background}".strip()),
        *starmap(row, sheet.variables),
        *starmap(row, ranks.on_the_sheet(view.standings, member.name)),
        *(row(label, words) for label, words in rows.items() if words),
    ]


def _post(post: PostView) -> str:
    if (held := post.tenure) is None:
        return f"{post.name}, at {dollars(post.wage)} a day"
    least, most = map(dollars, held.pay)
    parts = [f"{post.name}; {held.level.with_article}, at {least} to {most} a week"]
    if held.unpaid:
        parts.append(f"owed for {counted(held.unpaid, 'day')}")
    if held.days_to_rise is not None:
        wants = [counted(held.days_to_rise, "more day")] if held.days_to_rise else []
        parts.append(f"promotion takes {listed(wants if held.taught else [*wants, 'a teacher'])}")
    return "; ".join(parts)


def _rated(traits: Iterable[TraitView]) -> str:
    return ", ".join(
        f"{trait.label} {pool} ({percent(odds(Target(AVERAGE_TN, bonus), pool).passing)})"
        for trait, pool, bonus in traits
    )


def _board(board: BoardView) -> str:
    keep = "a foster home" if board.fostered else "a guardian's" + status.until(board.ward_until)
    kinds = BOARDS | {Board.ROOM: "a rented room", Board.GUARDIAN: keep}
    fed = "has had" if board.fed_today else "has not had"
    return f"{kinds.get(board.kind, 'nothing paid for')}; {fed} a full meal today"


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
    lines += map(status.member, pack)
    if len(pack) > 1:
        cents, saved = sum(one.cents for one in pack), sum(one.saved for one in pack)
        put_by = f", and {dollars(saved)} put by" if saved else ""
        lines.append(row(capital(you_all(len(pack)).word()), f"{dollars(cents)} together{put_by}"))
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
