"""What the player can see of a fight."""

from typing import NamedTuple

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, battlefield
from newsies_solo.gm.context.battlefield import Intent as Intent
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.fight import Role as Role
from newsies_solo.gm.party.view import HealthView, health_view
from newsies_solo.scenario.format.fighters import Want


class FighterView(NamedTuple):
    """`yards` is counted from the hero, toward where the foes came from."""

    name: str
    health: HealthView
    role: Role
    you: bool
    yards: int
    wants: Want | None
    after: str
    held_by: str
    tripped: bool
    shots: int | None
    standing: bool
    about_to: Intent | None = None
    """What they will do to `after`, unless the order changes it. None in mid-turn."""
    surprised: bool = False
    through: str = ""
    """A friend who is shielding `after`, and will take it instead."""


class FightView(NamedTuple):
    turn: int
    fighters: tuple[FighterView, ...]
    standing_order: str
    refuge: str
    refuge_yards: int
    shouted: bool


class _Plan(NamedTuple):
    act: Intent
    whom: str | None
    through: str | None = None


def fight_view(context: Context) -> FightView | None:
    if context.state.fight is None:
        return None
    from newsies_solo.gm.fight.orders import STANDING_ORDERS  # See entrances.py.

    field = battlefield(context)
    present = [one for one in field.everyone if one.present]
    plans = _plans(field) if field.awaiting_order else {}
    return FightView(
        turn=field.fight.turn if field.mid_turn else field.fight.turn + 1,
        fighters=tuple(_fighter(context, one, plans.get(one)) for one in present),
        standing_order=STANDING_ORDERS[field.fight.standing],
        refuge=field.spec.refuge or "",
        refuge_yards=field.to_refuge() or 0,
        shouted=field.fight.shouted_on is not None,
    )


def _plans(field: Battlefield) -> dict[Combatant, _Plan]:
    from newsies_solo.gm.fight import intents

    with intents.supposing(field, Intent.WAIT):
        return {one: _plan_of(one) for one in field.everyone}


def _plan_of(one: Combatant) -> _Plan:
    target = one.target
    if target and target.act is Intent.SHIELD and target.target and one.stance.after_escort:
        return _Plan(one.act, target.target.stance.id, target.stance.id)
    return _Plan(one.act, target.stance.id if target else None)


def _fighter(context: Context, one: Combatant, plan: _Plan | None) -> FighterView:
    field, stance = battlefield(context), one.stance

    def called(person_id: str | None) -> str:
        return context.called(field.by_id[person_id].person) if person_id else ""

    ours = stance.role in (Role.CHILD, Role.ESCORT)
    quarry = field.escort.stance.id if field.escort and stance.after_escort else stance.mark
    return FighterView(
        name=one.person.name,
        health=health_view(one.person),
        role=stance.role,
        you=stance.id == context.state.lead,
        yards=stance.at - field.hero.stance.at,
        wants=None if ours else stance.wants,
        after="" if ours else called(plan.whom if plan and plan.whom else quarry),
        held_by=called(stance.held_by),
        tripped=stance.turns_lost > 0,
        shots=stance.shots,
        standing=one.standing,
        about_to=plan.act if plan and not ours else None,
        surprised=one.surprised,
        through=called(plan.through) if plan else "",
    )
