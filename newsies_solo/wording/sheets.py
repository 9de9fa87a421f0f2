"""The character sheets."""

from collections.abc import Iterable
from itertools import starmap

from newsies_solo.gm.day.lodge import BOARDS
from newsies_solo.gm.party.newsie_view import BoardView, NewsieView, PostView, TraitView
from newsies_solo.gm.party.view import Member, WordedFigures
from newsies_solo.gm.view import View
from newsies_solo.rules.checks import Target
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.money import Currency
from newsies_solo.rules.odds import odds, percent
from newsies_solo.scenario.format.checks import AVERAGE_TN
from newsies_solo.scenario.language.grammar import capital, counted, listed
from newsies_solo.wording import ranks, secrets, status
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.knacks import knack_rows
from newsies_solo.wording.lines import line
from newsies_solo.wording.pages import heading, row
from newsies_solo.world.models import Daily


def sheets(view: View) -> list[Entry]:
    if not view.members:
        return [entry(Kind.LINE, f"There is no {view.rules.words.party} yet.")]
    rows = [one for member in view.members for one in _sheet(member, view)]
    story = [heading(view.title), *starmap(row, view.variables)] if view.variables else []
    if view.circumstances:
        story += [heading("As things are"), *(entry(Kind.LINE, one) for one in view.circumstances)]
    if kept := secrets.kept(view.secrets):
        rows += [heading("Secrets learned"), *starmap(row, kept)]
    return [*story, entry(Kind.TIP, line(f"{view.rules.words.prefix}key_to_the_sheets", 0)), *rows]


def _sheet(member: Member, view: View) -> list[Entry]:
    figures = member.figures
    about, rows = (
        _of_a_newsie(member, figures, view) if isinstance(figures, NewsieView) else figures
    )
    return [
        heading(capital(member.full_name) + (" (you)" if member.you else "")),
        entry(Kind.LINE, f"Aged {member.age}. {about}".strip()),
        *starmap(row, member.variables),
        *starmap(row, ranks.on_the_sheet(view.standings, member.name)),
        *(row(label, words) for label, words in rows if words),
    ]


def _of_a_newsie(member: Member, sheet: NewsieView, view: View) -> WordedFigures:
    money = view.look.money
    reads = "Can read." if sheet.can_read else "Cannot read."
    owing = f", owing {money(sheet.debt)}" if sheet.debt else ""
    lost = listed([str(garment) for garment in sheet.missing], "or")
    lessons = "" if sheet.lessons is None else counted(sheet.lessons, "lesson")
    rows = {
        "Chits": f"{member.luck}, of at most {sheet.chit_cap}" if member.is_player else "",
        "Money": money(member.cents) + owing,
        "Put by": money(member.saved) if member.saved else "",
        "Post": _post(sheet.post, money) if sheet.post else "",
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
    }
    keep = {Daily.RENT: _board(sheet.board), Daily.HUNGER: _meals(sheet.board)}
    label = "Lodging" if Daily.RENT in view.daily else "Meals"
    rows[label] = "; ".join(words for need, words in keep.items() if need in view.daily)
    return WordedFigures(f"{reads} {sheet.background}", tuple(rows.items()))


def _post(post: PostView, money: Currency) -> str:
    if (held := post.tenure) is None:
        return f"{post.name}, at {money(post.wage)} a day"
    least, most = (money(cents) for cents in held.pay)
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
    return kinds.get(board.kind, "nothing paid for")


def _meals(board: BoardView) -> str:
    return f"{'has had' if board.fed_today else 'has not had'} a full meal today"
