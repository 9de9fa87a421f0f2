"""What the player can see of a fight."""

from typing import NamedTuple

from newsies_solo.gm.context.battlefield import Combatant, battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.fight import Role as Role
from newsies_solo.gm.model.fight import Standing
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


class FightView(NamedTuple):
    turn: int
    fighters: tuple[FighterView, ...]
    standing: Standing
    refuge: str
    refuge_yards: int
    shouted: bool


def fight_view(context: Context) -> FightView | None:
    if context.state.fight is None:
        return None
    field = battlefield(context)
    return FightView(
        turn=field.fight.turn if field.mid_turn else field.fight.turn + 1,
        fighters=tuple(_fighter(context, one) for one in field.everyone if one.present),
        standing=field.fight.standing,
        refuge=field.spec.refuge or "",
        refuge_yards=field.to_refuge() or 0,
        shouted=field.fight.shouted_on is not None,
    )


def _fighter(context: Context, one: Combatant) -> FighterView:
    field, stance = battlefield(context), one.stance

    def called(person_id: str | None) -> str:
        return context.called(field.by_id[person_id].person) if person_id else ""

    ours = stance.role in (Role.CHILD, Role.ESCORT)
    return FighterView(
        name=one.person.name,
        health=health_view(one.person),
        role=stance.role,
        you=stance.id == context.state.lead,
        yards=stance.at - field.hero.stance.at,
        wants=None if ours else stance.wants,
        after="" if ours else called(stance.mark),
        held_by=called(stance.held_by),
        tripped=stance.turns_lost > 0,
        shots=stance.shots,
        standing=one.standing,
    )
