"""What stays in view beside the story: the pack, and the goal."""

from newsies_solo.gm.party.view import Member
from newsies_solo.gm.view import View
from newsies_solo.scenario.language.grammar import capital, counted
from newsies_solo.tui.play.clocks import clock_lines
from newsies_solo.tui.play.masthead import goal_lines
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    clipped,
    crosshead,
    flow,
    gap,
    joined,
    spread,
    width_of,
    wrap,
)
from newsies_solo.wording import status
from newsies_solo.wording.casebook import standing
from newsies_solo.wording.clocks import day_and_hour

_LONGEST_NAME = 14
_BETWEEN = Piece(" │ ", theme.RULE)


def _troubles(member: Member) -> Line:
    words = status.troubles(member)
    return [Piece(words, theme.BAD)] if words else []


def pack_strip(view: View, width: int) -> list[Line]:
    """The pack in a row or two. Its purses are summed if they would not all fit in one."""
    words, money, parts = view.rules.words, view.look.money, []
    players = [member for member in view.members if member.is_player]

    def name(member: Member) -> Line:
        return clipped([Piece(capital(member.name), theme.BOLD)], _LONGEST_NAME)

    def means(member: Member) -> str:
        return f"{words.so_much_luck(member.luck)} {money(member.cents)}"

    in_full = [[*name(member), gap(1), Piece(means(member))] for member in players]
    briefly = len(players) > 2 and len(flow(in_full, width, _BETWEEN)) > 1
    for member in view.members:
        figures = [Piece(str(member.luck) if briefly else means(member))] * member.is_player
        parts.append(joined(filter(None, [name(member), figures, _troubles(member)]), gap(1)))
    if briefly:
        parts[0].insert(0, Piece(f"{capital(words.lucks)}: ", theme.FADED))
        parts.append([Piece(money(sum(member.cents for member in players)))])
    if saved := sum(member.saved for member in view.members):
        parts.append([Piece(f"{money(saved)} put by", theme.FADED)])
    return flow(parts, width, _BETWEEN)


def pack_column(view: View, width: int) -> list[Line]:
    if not view.members:
        return []
    lines = [crosshead(f"THE {view.rules.words.party.upper()}", width)]
    for member in view.members:
        name = [Piece(capital(member.name), theme.BOLD)]
        if member.you:
            name.append(Piece(" (you)", theme.FADED))
        if member.is_player:
            lines.append(spread(name, [Piece(view.look.money(member.cents))], width))
            count = [Piece(view.rules.words.so_much_luck(member.luck), theme.FADED)]
            tokens = min(member.luck, width - width_of(count) - 3)
            lines.append(spread([gap(1), Piece("•" * tokens, theme.ACCENT)], count, width))
            if member.saved:
                saved = [Piece(view.look.money(member.saved))]
                lines.append(spread([Piece(" put by", theme.FADED)], saved, width))
        else:
            lines.append(clipped(name, width))
        if troubles := _troubles(member):
            lines += wrap(troubles, width, [Piece(" + ", theme.BAD)])
    if view.papers:
        lines.append([Piece(f"{counted(view.papers, 'paper')} to sell", theme.ASIDE)])
    return [*lines, []]


def goal_column(view: View, width: int, *, new: bool) -> list[Line]:
    lines = (
        [crosshead("THE GOAL", width), *goal_lines(view, width, new=new), []] if view.goal else []
    )
    if clocks := clock_lines(view, width):
        lines = [*clocks, [], *lines]
    for label, at in view.deadlines:
        day = f"{day_and_hour(at)}: " if at else ""
        lines += [
            *wrap([Piece(day, theme.BOLD), Piece(label)], width, [Piece("! ", theme.ACCENT)]),
            [],
        ]
    return lines


def notes_column(view: View, width: int, rows: int) -> list[Line]:
    """As many whole notes from the notebook as there is room for."""
    people = [
        [Piece(f"{capital(name)}. ", theme.BOLD), Piece(about, theme.FADED)]
        for name, about in view.people
        if about
    ]
    rumors = [[Piece(rumor, theme.ASIDE)] for rumor in view.rumors]
    return _whole_notes({"HEARD IN THE STREET": rumors, "WHO IS WHO": people}, width, rows)


def case_column(view: View, width: int, rows: int) -> list[Line]:
    questions = [
        [Piece(one.text + " ", theme.BOLD), Piece(standing(one), theme.FADED)]
        for one in (view.case.questions if view.case else ())
    ]
    return _whole_notes({"THE CASE": questions}, width, rows)


def _whole_notes(sections: dict[str, list[Line]], width: int, rows: int) -> list[Line]:
    lines: list[Line] = []
    for title, notes in sections.items():
        heading = [crosshead(title, width)]
        for note in notes:
            more = heading + wrap(note, width)
            if len(lines) + len(more) <= rows:
                lines += [*more, []]
                heading = []
    return lines
