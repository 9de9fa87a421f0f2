"""What everybody outside the pack does to get what they want."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import arms, attacks, wants
from newsies_solo.gm.model.fight import Role
from newsies_solo.rules.combat import Footing
from newsies_solo.rules.harm import Poison
from newsies_solo.rules.holds import BRUISES_BEFORE_A_ROBBERY
from newsies_solo.scenario.format.fighters import Want


def plan(field: Battlefield) -> list[Combatant]:
    """Sets the intent of foes, allies and strays. Returns the foes who have nothing to do."""
    active = [
        one
        for one in field.everyone
        if one.stance.role not in (Role.CHILD, Role.ESCORT) and one.free and not one.surprised
    ]
    claimed: list[Combatant] = []
    for one in active:
        if captive := one.captive:
            one.intend(Intent.STRIP if one.stance.wants is Want.ROB else Intent.KEEP_HOLD, captive)
            claimed.append(captive)
    idle = []
    for one in sorted(active, key=lambda one: not one.stance.after_escort):
        if one.act is not Intent.WAIT:
            continue
        takes_turns = one.stance.role is Role.FOE
        victims = (_shielded(field, victim) for victim in wants.victims(field, one))
        victim = next((v for v in victims if not (takes_turns and v in claimed)), None)
        one.stance.mark = victim.stance.id if victim else None
        if victim:
            if takes_turns:
                claimed.append(victim)
            edge = [footing.modifier for footing in field.spec.footing]
            if victim.surprised:
                edge.append(Footing.SURPRISE.modifier)
            if one.stance.role is Role.ALLY:
                edge = list(attacks.edge_over(field, one, victim))
            one.intend(_act_on(field, one, victim), victim, tuple(edge), unseen=victim.surprised)
        elif takes_turns:
            idle.append(one)
    return idle


def _shielded(field: Battlefield, victim: Combatant) -> Combatant:
    if victim is field.escort:
        for child in field.children:
            if child.act is Intent.SHIELD and child.reaches(victim):
                return child
    return victim


def _act_on(field: Battlefield, one: Combatant, victim: Combatant) -> Intent:
    stance, condition = one.stance, victim.person.condition
    to_kill = stance.wants is Want.KILL
    dosed = condition.down or (stance.poison is Poison.WHITE and condition.under_command)
    armed = stance.poison is not None and stance.shots != 0 and (to_kill or not dosed)
    if arms.missile_of(field, one):
        if armed or (
            not stance.poison and not one.reaches(victim) and (to_kill or victim.standing)
        ):
            return Intent.SHOOT
    elif armed:
        return Intent.STRIKE
    if stance.wants is Want.ROB and not victim.stance.stripped:
        if condition.down or victim.stance.held_by:
            return Intent.STRIP
        softened = victim.stance.bruises_taken >= BRUISES_BEFORE_A_ROBBERY
        return Intent.GRAB if softened or victim.stance.role is Role.ESCORT else Intent.STRIKE
    if stance.wants in (Want.KILL, Want.DRIVE_OFF, Want.ROB):
        return Intent.STRIKE
    # Somebody after the escort has no use for a hold on the child who is in the way.
    return Intent.STRIKE if victim.act is Intent.SHIELD and stance.after_escort else Intent.GRAB
