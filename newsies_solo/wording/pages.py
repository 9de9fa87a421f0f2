"""The pages that a player can open at any time: sheets, the notebook and the ledger."""

from collections.abc import Iterable

from newsies_solo.gm.day.lodge import BOARDS
from newsies_solo.gm.view import Member, View
from newsies_solo.rules.checks import Target
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.money import dollars
from newsies_solo.rules.odds import odds, percent
from newsies_solo.rules.sheet import Attribute, Skill
from newsies_solo.scenario.format.beats import AVERAGE_TN
from newsies_solo.scenario.language.grammar import capital, clock_time, counted, listed
from newsies_solo.wording import status
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.narrator import long_date
from newsies_solo.world.new_paris import livelihoods


def heading(words: str) -> Entry:
    return entry(Kind.HEADING, words)


def row(label: str, words: str) -> Entry:
    return entry(Kind.LINE, Span(f"{label}: ", Tone.STRONG), words)


def sheets(view: View) -> list[Entry]:
    if not view.members:
        return [entry(Kind.LINE, "There is no pack yet.")]
    note = (
        f"Percentages are the odds of reaching {AVERAGE_TN}, an average task, with any harm "
        "counted. A menu gives each task's own target."
    )
    rows = [line for member in view.members for line in _sheet(view, member)]
    return [entry(Kind.TIP, note), *rows]


def _sheet(view: View, member: Member) -> list[Entry]:
    person, sheet = member.person, member.person.sheet
    lines = [heading(capital(person.full_name or person.name) + " (you)" * member.you)]
    reads = "Can read." if person.can_read else "Cannot read."
    lines.append(entry(Kind.LINE, f"Aged {sheet.age}. {reads} {person.background}".strip()))
    if person.is_player:
        lines.append(row("Chits", f"{person.chits}, of at most {person.chit_cap}"))
    debt = person.owes_lodge + person.owes_paper
    lines.append(row("Money", dollars(person.cents) + f", owing {dollars(debt)}" * bool(debt)))
    lines += [row("Put by", dollars(person.saved))] * bool(person.saved)
    if post := livelihoods().posts.get(person.post) if person.post else None:
        lines.append(row("Post", f"{post.name}, at {dollars(post.wage)} a day"))
    if person.next_birthday:
        lines.append(row("School", f"{counted(person.lessons, 'lesson')} since the last birthday"))
    lines += [row("Convictions", str(person.convictions))] * bool(person.convictions)
    lines.append(row("Health", status.harm(person) or "Swell"))

    def rated(traits: Iterable[Attribute | Skill]) -> str:
        hands = ((trait, *person.hand(trait)) for trait in traits)
        return ", ".join(
            f"{trait.label} {pool} ({percent(odds(Target(AVERAGE_TN, bonus), pool).passing)})"
            for trait, pool, bonus in hands
        )

    lines.append(row("Dice", rated(Attribute)))
    for label, rating in (("Good at", 1), ("Bad at", -1)):
        if skills := [skill for skill in Skill if sheet.rating(skill) == rating]:
            lines.append(row(label, rated(skills)))
    lost = f", without {listed([str(garment) for garment in person.missing], 'or')}"
    lines.append(row("Clothes", f"grade {person.clothes}" + lost * bool(person.missing)))
    lines.append(row("Carries", listed(member.carries) or "nothing"))
    if person.speaks:
        lines.append(row("Speaks", listed([language.title() for language in person.speaks])))
    keep = "a foster home" if person.fostered else "a guardian's" + status.until(person.ward_until)
    board = (BOARDS | {Board.ROOM: "a rented room", Board.GUARDIAN: keep}).get(
        person.board_on(view.moment.date()), "nothing paid for"
    )
    fed = "has had" if person.fed_on == view.moment.date() else "has not had"
    lines.append(row("Board", f"{board}; {fed} a full meal today"))
    return lines


def notebook(view: View) -> list[Entry]:
    deadlines = [
        label + (f": {long_date(at)}, {clock_time(at)}" if at else "")
        for label, at in view.deadlines
    ]
    people = [capital(one.name) + (f": {about}" if about else "") for one, about in view.people]
    sections = {
        "Goal": [view.goal] * bool(view.goal),
        "Deadlines": deadlines,
        "People": people,
        "Rumors heard": list(view.rumors),
    }
    lines = [entry(Kind.LINE, status.dateline(view))]
    for title, notes in sections.items():
        lines += [heading(title), *(entry(Kind.LINE, note) for note in notes or ["None yet."])]
    return lines


def ledger(view: View, journal: Iterable[Entry]) -> list[Entry]:
    lines = [heading("In hand")]
    lines += [status.member(member) for member in view.members if member.person.is_player]
    lines += [entry(Kind.LINE, f"{counted(view.papers, 'paper')} unsold")] * bool(view.papers)
    date: Entry | None = None
    for told in journal:
        if told.kind is Kind.DAY:
            date = heading(told.spans[0].text.rstrip(". "))
        elif told.kind is Kind.LEDGER:
            if date:
                lines.append(date)
            lines.append(Entry(Kind.LINE, told.spans))
            date = None
    return lines


def recap(view: View) -> list[Entry]:
    """What somebody coming back to a run needs first."""
    if not view.members:
        return []
    names = [member.person.name for member in view.members if not member.you]
    you = next((member.person.name for member in view.members if member.you), "")
    words = f"You are {you}" + (f", with {listed(names)}." if names else ", alone.")
    parts = [view.title + (f": {view.act}." if view.act else "."), words, status.dateline(view)]
    goal = [entry(Kind.GOAL, Span("Goal: ", Tone.STRONG), view.goal)] * bool(view.goal)
    return [entry(Kind.NOTICE, " ".join(parts)), *goal]
