"""The rolls on which a fight, or somebody in it, is lost. After these the game waits for chits."""

from newsies_solo.gm.checks.tasks import Stakes, Task
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import wants
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import chits
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.holds import TURNS_TO_CARRY_OFF
from newsies_solo.scenario.format.fighters import Want
from newsies_solo.scenario.language.grammar import capital

_LOST = "the fight is lost"


def _is_the_last(field: Battlefield, victim: Combatant, holder: Combatant | None = None) -> bool:
    """Whether the foes will have all that they want once they have this one."""
    if any(ally.standing for ally in field.of_role(Role.ALLY)):
        return False
    for foe in field.foes:
        captive = victim if foe is holder else foe.captive
        if captive and wants.carries_off(foe, captive):
            return False
        has_hands_full = captive and foe.stance.wants is not Want.ROB
        if not has_hands_full and any(one is not victim for one in wants.victims(field, foe)):
            return False
    return True


def _befalls(field: Battlefield, victim: Combatant, fate: str) -> str:
    context, person = field.context, victim.person
    return f"{context.called(person)} {context.subject(person).verb('is')} {fate}"


def _if_the_hold_lasts(field: Battlefield, holder: Combatant, captive: Combatant) -> str:
    """What would be lost, or nothing if the fight would simply go on."""
    if captive not in field.party:
        return ""
    if wants.carries_off(holder, captive):
        return _befalls(field, captive, "carried off")
    if holder.stance.wants is Want.ROB and not captive.stance.stripped:
        return _befalls(field, captive, "robbed")
    if holder.stance.wants is Want.ARREST:
        return _befalls(field, captive, "arrested")
    return _LOST if _is_the_last(field, captive, holder) else ""


def dodges_with_a_chit(field: Battlefield, one: Combatant, target: Combatant) -> Procedure[bool]:
    """A grab is an unarmed attack, so 'Ha! Missed me' undoes it (5.2)."""
    context, favor = field.context, Favor.MISSED_ME
    if target not in field.party or context.unattended:
        return False
    payer, loss = chits.payer_for(context, target.person), _if_the_hold_lasts(field, one, target)
    if one.stance.wants is Want.ROB and target is not field.escort and target.person.able:
        loss = ""  # The struggle is still to come, and a gang would ask this of every child.
    if payer.chits < favor.price or not (loss or context.state.options.always_ask):
        return False
    note = f"{one.person.name} does not get hold of {context.called(target.person)}"
    dodge = Option(f"{favor}:0", favor.label, chits=favor.price, note=note, urgent=bool(loss))
    question = f"{capital(chits.holding(context, payer))}. Spend one?"
    if loss:
        question += f" If the hold lasts, {loss}."
    keep = Option(KEEP, "Keep the chits")
    if (yield Prompt("harm", Topic.HARM, question, (keep, dodge), keep.id)) == keep.id:
        return False
    chits.buy(context, payer, favor, favor.price, target.person)
    return True


def to_break_the_hold(task: Task, holder: Combatant) -> Task:
    """The task, with its stakes raised if this is the turn in which the hold must be broken."""
    captive = holder.captive
    if captive is None:
        return task
    if wants.carries_off(holder, captive) and captive.stance.turns_held < TURNS_TO_CARRY_OFF:
        return task
    if loss := _if_the_hold_lasts(holder.field, holder, captive):
        return task._replace(stakes=Stakes.STORY, at_stake=f"If it fails, {loss}.")
    return task


def to_hit(task: Task, target: Combatant) -> Task:
    """An attack on a holder is the last chance of a captive for whom nobody can struggle."""
    captive = target.captive
    if captive is None or captive.person.able:
        return task
    if any(one.act is Intent.PULL and one.target is captive for one in target.field.children):
        return task
    return to_break_the_hold(task, target)


def weigh(field: Battlefield, blows: list[Blow]) -> None:
    """Even a bruise is worth stopping for, if it floors the last child or a robber's victim."""
    robbers = any(foe.stance.wants is Want.ROB for foe in field.foes)
    for blow in blows:
        victim = field.by_id.get(blow.victim.id)
        if victim is None or victim not in field.party or victim.standing or blow.before.down:
            continue
        if robbers and not victim.stance.stripped:
            blow.at_stake = f"Otherwise {_befalls(field, victim, 'down')}, and easy to rob."
        elif _is_the_last(field, victim):
            blow.at_stake = f"Otherwise {_LOST}."
