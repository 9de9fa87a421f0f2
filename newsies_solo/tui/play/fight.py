"""The fight: who stands where, what state they are in, and what they are after."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from newsies_solo.gm.fight.view import FighterView, FightView, Role
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.tui.render import theme
from newsies_solo.tui.render.lines import (
    Line,
    Piece,
    centered,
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

_TOKENS = {
    Role.CHILD: Piece("●", theme.BOLD),
    Role.ESCORT: Piece("○", theme.BOLD),
    Role.ALLY: Piece("■", theme.GOOD),
    Role.STRAY: Piece("□", theme.FADED),
    Role.FOE: Piece("▲", theme.BAD),
}
_YOU = Piece("★", theme.ACCENT)
_REFUGE = Piece("⌂", theme.GOOD)
_STRIP_ROWS = 2
_LONGEST_NAME = 10
_LEAST_SPAN = 20
"""The line shows at least so many yards, so that a short gap looks short."""

_Key = TypeVar("_Key", bound=Hashable)


def _token(one: FighterView) -> Piece:
    token = _YOU if one.you else _TOKENS[one.role]
    return token._replace(text="×") if one.health.down and not one.you else token


def _mark(one: FighterView) -> Line:
    """The two who matter most are named on the line itself, as the key may be crowded out."""
    if one.you or one.role is Role.ESCORT:
        name = clipped([Piece("you" if one.you else one.name, theme.FADED)], _LONGEST_NAME)
        return [_token(one), gap(1), *name]
    return [_token(one)]


def _grouped(
    fighters: Iterable[FighterView], key: Callable[[FighterView], _Key]
) -> dict[_Key, list[FighterView]]:
    groups: dict[_Key, list[FighterView]] = {}
    for one in fighters:
        groups.setdefault(key(one), []).append(one)
    return groups


def panel(fight: FightView, width: int, *, your_move: bool, has_sidebar: bool) -> list[Line]:
    """What stands above the question. With no sidebar rows are scarce, and it has the roster."""
    if has_sidebar:
        return [*heading(fight, width, your_move=your_move), ground(fight, width)]
    stamp = [_stamp(your_move), gap(1)]
    return [[*stamp, *ground(fight, width - width_of(stamp))], *roster_strip(fight, width)]


def _stamp(your_move: bool) -> Piece:
    return Piece(" YOUR MOVE " if your_move else " UNDER WAY ", theme.STAMP)


def heading(fight: FightView, width: int, *, your_move: bool) -> list[Line]:
    """What does not fit beside the stamp goes under it."""
    summary = [Piece(status.fight_summary(fight), theme.BOLD)]
    *full, last = wrap(summary, width, [_stamp(your_move), gap(1)])
    if width_of(last) < width:
        last = [*last, gap(1)]
    return [*full, spread(last, [], width, "━")]


def ground(fight: FightView, width: int) -> Line:
    """Everybody on one line, to scale, with the yards between them."""
    groups = _grouped(fight.fighters, lambda one: one.yards)
    spots = {yards: [_mark(one) for one in group] for yards, group in groups.items()}
    if fight.refuge:
        spots.setdefault(-fight.refuge_yards, []).insert(
            0, [_REFUGE, Piece(" safety", theme.FADED)]
        )
    order = sorted(spots)
    if not order:
        return []
    marks = [joined(spots[yards], gap(1)) for yards in order]
    spare = max(0, width - sum(map(width_of, marks)) - 3 * len(order))
    span = max(_LEAST_SPAN, order[-1] - order[0])
    line = marks[0]
    for near, far, mark in zip(order, order[1:], marks[1:], strict=False):
        cells, words = 1 + spare * (far - near) // span, f" {far - near} yd "
        label = [Piece(words, theme.FADED)] if cells >= len(words) else []
        line += [gap(1), *centered(label, cells, "┈"), gap(1), *mark]
    return centered([gap(1), *line, gap(1)], width, "┈")


def _name(one: FighterView) -> Piece:
    return Piece("you" if one.you else one.name, theme.BOLD)


def _named(one: FighterView) -> Line:
    plight = status.plight(one)
    return [_name(one), Piece(f" ({plight})", theme.BAD)] if plight else [_name(one)]


def _parties(fight: FightView) -> list[Line]:
    """Those who stand together and want the same are named together."""
    groups = _grouped(fight.fighters, lambda one: (_token(one), one.yards, status.intent(one)))
    parties = []
    for (token, yards, _), group in groups.items():
        far = f"{abs(yards)}\xa0yd" if yards else ""
        notes = ", ".join(filter(None, (far, status.intent(group[0], several=len(group) > 1))))
        names = joined(map(_named, group), Piece(", "))
        parties.append([token, gap(1), *names, Piece(f" {notes}" if notes else "", theme.FADED)])
    return parties


def roster_strip(fight: FightView, width: int) -> list[Line]:
    """What the foes are about to do comes first, and the key to the line last, if it fits."""
    news = [one for one in fight.fighters if status.intent(one) or _is_in_trouble(one)]
    parts = _doings(news, wounds=True)
    if len(flow(parts, width, gap(2))) > _STRIP_ROWS:
        parts = _doings(news, wounds=False)
    rows = max(_STRIP_ROWS, len(flow(parts, width, gap(2))))
    unnamed = [one for one in fight.fighters if not (one.you or one.role is Role.ESCORT)]
    for part in _key(fight, [one for one in unnamed if one not in news]):
        if len(flow([*parts, part], width, gap(2))) <= rows:
            parts.append(part)
    return flow(parts, width, gap(2))


def _is_in_trouble(one: FighterView) -> bool:
    """The children's harm is at the foot of the screen, and a holder's entry names his captive."""
    if one.role is Role.ESCORT:
        return bool(status.harm(one.health))
    return one.role is not Role.CHILD and one.standing and bool(one.tripped or one.held_by)


def _doings(fighters: list[FighterView], *, wounds: bool) -> list[Line]:
    """Those who are doing the same are named together."""

    def doing(one: FighterView) -> str:
        return status.intent(one) or status.plight(one)

    parts = []
    for (token, _), group in _grouped(fighters, lambda one: (_token(one), doing(one))).items():
        names = [_named(one) if wounds and status.intent(one) else [_name(one)] for one in group]
        words = status.intent(group[0], several=len(group) > 1) or doing(group[0])
        parts.append([token, gap(1), *joined(names, Piece(", ")), Piece(f": {words}")])
    return parts


def _key(fight: FightView, others: list[FighterView]) -> list[Line]:
    parts = []
    for token, group in _grouped(others, _token).items():
        part = [token, gap(1), *joined([[_name(one)] for one in group], Piece(", "))]
        if token == _TOKENS[Role.CHILD]:
            part.append(Piece(f": {fight.standing_order}", theme.FADED))
        parts.append(part)
    return [*parts, [Piece("police called", theme.FADED)]] if fight.shouted else parts


def roster_column(fight: FightView, width: int) -> list[Line]:
    lines = [crosshead("THE FIGHT", width)]
    for party in _parties(fight):
        lines += wrap(party[2:], width, party[:2])
    if fight.refuge:
        lines += wrap([Piece(capital(fight.refuge), theme.FADED)], width, [_REFUGE, gap(1)])
    return [*lines, []]
