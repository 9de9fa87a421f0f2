"""Whom each fighter is after. Foes want something, and stop when they have it."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.model.fight import Role
from newsies_solo.scenario.format.fighters import Want

_GROWN = 18


def _wanted(one: Combatant, victim: Combatant) -> bool:
    """Whether there is still something that this fighter wants of that one."""
    wants, stance = one.stance.wants, victim.stance
    if wants is Want.KILL:
        return True
    if wants is Want.ROB:
        return not stance.stripped
    if wants is Want.DRIVE_OFF:
        return victim.standing and not stance.held_by
    if wants is Want.SEIZE and stance.role is Role.ESCORT:
        return not stance.held_by
    return victim.standing and not stance.held_by


def victims(field: Battlefield, one: Combatant) -> list[Combatant]:
    """Those whom this fighter would go for, the likeliest first."""
    stance = one.stance
    if stance.role is Role.ALLY:
        pool = field.foes
    elif stance.role is Role.STRAY:
        pool = field.party + [foe for foe in field.foes if foe.person.sheet.age < _GROWN]
        turn = field.fight.turn % max(1, len(pool))
        pool = pool[turn:] + pool[:turn]
    elif stance.after_escort or stance.wants in (Want.ROB, Want.SEIZE):
        pool = field.party
    else:
        pool = field.children
    pool = [victim for victim in pool if _wanted(one, victim)]
    if len(pool) > 1 and stance.role is not Role.STRAY:
        pool.sort(
            key=lambda victim: (
                (victim.stance.role is Role.ESCORT) != stance.after_escort,
                victim.stance.id != stance.mark,
                one.yards_to(victim),
            )
        )
    return pool


def is_content(field: Battlefield, foe: Combatant) -> bool:
    """One who only wants to hold is content once the captive has tried to break free."""
    if captive := foe.captive:
        keeps = foe.stance.wants is not Want.ROB and not carries_off(foe, captive)
        return keeps and captive.stance.turns_held > 1
    return not victims(field, foe)


def carries_off(holder: Combatant, captive: Combatant) -> bool:
    return holder.stance.wants is Want.SEIZE and captive.stance.role is Role.ESCORT
