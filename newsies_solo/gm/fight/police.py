"""What the foes do when the police come (6.8)."""

from newsies_solo.gm.checks import tasks, throws
from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.fight import roster
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.fight import Role
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.sheet import Skill


def arrive(field: Battlefield, constables: int, key: str) -> None:
    """Those who are down are taken, and each constable races one more: thieves first."""
    context, foes = field.context, field.of_role(Role.FOE)
    staying = [foe for foe in foes if foe.stance.relentless and foe.standing]
    bolting = [foe for foe in foes if foe not in staying]
    catchable = [foe for foe in bolting if not (foe.stance.slippery or foe.person.sheet.flies)]
    caught = [foe for foe in catchable if not foe.standing]
    thieves = {stolen.thief for stolen in context.state.thefts}
    racing = sorted((f for f in catchable if f.standing), key=lambda f: f.stance.id not in thieves)
    for foe in racing[: 0 if staying else constables]:
        if _loses_the_race(field, foe, f"{key}/{foe.stance.id}"):
            caught.append(foe)
    if escaped := [foe for foe in bolting if foe not in caught]:
        context.note(FightIncident.BOLTED, [foe.person for foe in escaped])
    for foe in escaped:
        roster.withdraw(field, foe)
    roster.arrest(field, caught)
    if staying:
        context.note(FightIncident.STOOD_GROUND, [foe.person for foe in staying])
        for constable in roster.enlist_constables(field, constables):
            constable.stance.at = staying[0].stance.at + 1


def _loses_the_race(field: Battlefield, foe: Combatant, key: str) -> bool:
    context = field.context
    constable = roster.a_constable(context.world)
    theirs = throws.unseen_throw(context, foe.person, Skill.RUNNING, f"{key}/runs")
    ours = throws.unseen_throw(context, constable, Skill.RUNNING, f"{key}/chased")
    goal = tasks.against(theirs, bonus_of(ours.modifiers))
    outcome = goal.judge(ours.roll.tally)
    context.tell(Rolled(ours, None, outcome, theirs, tied=goal.ties(ours.roll.tally)))
    return outcome.passed
