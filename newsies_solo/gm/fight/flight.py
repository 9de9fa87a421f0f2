"""Running away, and giving chase (6.5)."""

from typing import NamedTuple

from newsies_solo.gm.checks.tasks import Result
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import gait
from newsies_solo.gm.model.events import Ran, Rolled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules import chase
from newsies_solo.rules.odds import check_odds


class _Stride(NamedTuple):
    one: Combatant
    yards: int
    result: Result | None = None


def _has_a_carrier(field: Battlefield, one: Combatant) -> bool:
    return any(child.mobile and child.can_walk_to(one) for child in field.children)


def free_to_go(field: Battlefield) -> list[Combatant]:
    """Those who can move, and the helpless whom they are near enough to carry."""
    return [
        one
        for one in field.party
        if one.mobile
        or (not (one.stance.held_by or one.person.able) and _has_a_carrier(field, one))
    ]


def must_stagger(field: Battlefield, one: Combatant) -> bool:
    """Grave, and with nobody near enough to carry them (6.7.2)."""
    unheld = one.person.condition.may_stagger and not one.stance.held_by
    return unheld and not _has_a_carrier(field, one)


def able_to_flee(field: Battlefield) -> list[Combatant]:
    """A pack waits for a child who can only stagger, unless it has an escort to get to a refuge."""
    going = free_to_go(field)
    if field.spec.refuge and field.escort in going:
        return going
    return [
        one
        for one in field.party
        if one in going or (one is not field.escort and must_stagger(field, one))
    ]


def runners(field: Battlefield) -> list[Combatant]:
    """Those who are making off this turn: nobody, if none of them can stir."""
    group = [one for one in field.party if one.act is Intent.RUN and not one.stance.held_by]
    return group if any(one.mobile or must_stagger(field, one) for one in group) else []


def pacesetters(field: Battlefield, group: list[Combatant]) -> list[Combatant]:
    """Those who roll: a vehicle's best driver; or else everybody, unless one of them is down."""
    fit = [one for one in group if not one.person.condition.down]
    if fit and field.spec.going.carries_all:
        return [max(fit, key=lambda one: check_odds(chase.RUNNING_TN, gait.hand(one)).passing)]
    return group if len(fit) == len(group) else []


def pursuers(field: Battlefield) -> list[Combatant]:
    foes = [foe for foe in field.free_foes if not (foe.captive or foe.surprised or foe.stuck)]
    return [foe for foe in foes if foe.target is field.escort] if field.escort_alone else foes


def quarry(foe: Combatant, group: list[Combatant]) -> Combatant:
    return foe.target or max(group, key=lambda one: one.stance.at)


def flee(field: Battlefield, group: list[Combatant]) -> Procedure[None]:
    """A pack that stays together moves with its slowest."""
    rollers, strides = pacesetters(field, group), []
    for one in group:
        if one in rollers:
            strides.append((yield from _dash(field, one)))
        elif must_stagger(field, one):
            strides.append(_Stride(one, (yield from gait.stagger(field, one))))
        elif not rollers:
            strides.append(_Stride(one, one.pace))
    yards = min(stride.yards for stride in strides)
    own = {stride.one: stride for stride in strides}
    awake = [one for one in group if one.person.able or must_stagger(field, one)]
    movers = [own.get(one, _Stride(one, yards)) for one in awake]
    lead = field.gap(group)
    for one in group:
        field.retreat(one, yards)
    field.got_away = True
    if yards or rollers:
        _tell(field, movers, fleeing=True, gap=field.gap(group), before=lead)
    for one, _, result in strides:
        if result:
            yield from gait.stumble(field, one, result, group if one.going.carries_all else [one])


def give_chase(
    field: Battlefield, chasers: list[Combatant], group: list[Combatant]
) -> Procedure[None]:
    strides, lead = [], field.gap(group)
    for foe in chasers:
        strides.append((yield from _dash(field, foe)))
    for foe, yards, _ in strides:
        foe.go_to(gait.destination(foe, quarry(foe, group).stance.at, yards))
    gap = min(foe.yards_to(one) for foe in chasers for one in group)
    _tell(field, strides, fleeing=False, gap=gap, before=lead)
    for foe, _, result in strides:
        if result:
            yield from gait.stumble(field, foe, result, [foe])


def _dash(field: Battlefield, one: Combatant) -> Procedure[_Stride]:
    result = yield from gait.hurry(field, one)
    return _Stride(one, chase.yards_run(one.pace, result.rolled.outcome), result)


def _to_fold(result: Result) -> Rolled:
    """Unless it has been shown whole, with an offer of favors."""
    return result.rolled._replace(folded=not result.told)


def _tell(
    field: Battlefield, strides: list[_Stride], *, fleeing: bool, gap: int, before: int
) -> None:
    each = [
        (field.context.subject(one.person), yards, _to_fold(result) if result else None)
        for one, yards, result in strides
    ]
    field.context.tell(Ran(tuple(each), fleeing, gap, strides[0].one.going, before))
