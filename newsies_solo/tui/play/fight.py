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
_LEAST_SPAN = 20
"""The line shows at least so many yards, so that a short gap looks short."""

_Key = TypeVar("_Key", bound=Hashable)


def _token(one: FighterView) -> Piece:
    token = _YOU if one.you else _TOKENS[one.role]
    return token._replace(text="×") if one.health.down and not one.you else token


def _grouped(
    fighters: Iterable[FighterView], key: Callable[[FighterView], _Key]
) -> dict[_Key, list[FighterView]]:
    groups: dict[_Key, list[FighterView]] = {}
    for one in fighters:
        groups.setdefault(key(one), []).append(one)
    return groups


def heading(fight: FightView, width: int, *, your_move: bool) -> list[Line]:
    """What does not fit beside the stamp goes under it."""
    whose = Piece(" YOUR MOVE " if your_move else " UNDER WAY ", theme.STAMP)
    summary = [Piece(status.fight_summary(fight), theme.BOLD)]
    *full, last = wrap(summary, width, [whose, gap(1)])
    if width_of(last) < width:
        last = [*last, gap(1)]
    return [*full, spread(last, [], width, "━")]


def ground(fight: FightView, width: int) -> Line:
    """Everybody on one line, to scale, with the yards between them."""
    groups = _grouped(fight.fighters, lambda one: one.yards)
    spots = {yards: [_token(one) for one in group] for yards, group in groups.items()}
    if fight.refuge:
        spots.setdefault(-fight.refuge_yards, []).insert(0, _REFUGE)
    order = sorted(spots)
    if not order:
        return []
    marks = [joined([[token] for token in spots[yards]], gap(1)) for yards in order]
    spare = max(0, width - sum(map(width_of, marks)) - 3 * len(order))
    span = max(_LEAST_SPAN, order[-1] - order[0])
    line = marks[0]
    for near, far, mark in zip(order, order[1:], marks[1:], strict=False):
        cells, words = 1 + spare * (far - near) // span, f" {far - near} yd "
        label = [Piece(words, theme.FADED)] if cells >= len(words) else []
        line += [gap(1), *centered(label, cells, "┈"), gap(1), *mark]
    return centered([gap(1), *line, gap(1)], width, "┈")


def _named(one: FighterView) -> Line:
    name = [Piece("You" if one.you else capital(one.name), theme.BOLD)]
    return [*name, Piece(f" ({plight})", theme.BAD)] if (plight := status.plight(one)) else name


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
    return flow(_parties(fight), width, gap(2))


def roster_column(fight: FightView, width: int) -> list[Line]:
    lines = [crosshead("THE FIGHT", width)]
    for party in _parties(fight):
        lines += wrap(party[2:], width, party[:2])
    if fight.refuge:
        lines += wrap([Piece(capital(fight.refuge), theme.FADED)], width, [_REFUGE, gap(1)])
    return [*lines, []]
