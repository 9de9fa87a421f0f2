"""Grabbing, stripping, blocking and breaking free."""

from newsies_solo.gm.checks import rolling, tasks, throws
from newsies_solo.gm.checks.tasks import Task
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import attacks, gait, last_chance, roster
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.party import theft
from newsies_solo.rules import holds
from newsies_solo.rules.checks import Outcome, bonus_of, helper_share
from newsies_solo.rules.odds import Odds, contest_odds
from newsies_solo.rules.sheet import Attribute, Skill
from newsies_solo.scenario.format.effects import Loot


def grab(field: Battlefield, one: Combatant, target: Combatant) -> Procedure[None]:
    """Fisticuffs against Dodging, as for a blow, but it does no damage."""
    context = field.context
    hit, _, attack, dodge, _ = yield from attacks.exchange(field, one, target)
    context.note(
        FightIncident.GRABBED if hit else FightIncident.GRAB_MISSED, one.person, target.person
    )
    if dodge:
        outcome = Outcome.SUCCESS if hit else Outcome.FAILURE
        context.tell(Rolled(attack, None, outcome, dodge, tied=attack.total == dodge.total))
    if hit and not (yield from last_chance.dodges_with_a_chit(field, one, target)):
        roster.let_go(field, target)
        target.stance.held_by, target.stance.turns_held = one.stance.id, 0
        one.go_to(gait.destination(one, target.stance.at, one.yards_to(target)))


def strip(field: Battlefield, robber: Combatant, victim: Combatant) -> None:
    victim.stance.stripped = True
    theft.rob(field.context, robber.person, victim.person, list(Loot))
    roster.let_go(field, robber, tell=False)


def team_of(field: Battlefield, captive: Combatant) -> list[Combatant]:
    """The one who is held, if able, and then those who mean to pull and can walk there."""
    pullers = [one for one in field.everyone if one.act is Intent.PULL and one.target is captive]
    helpers = [one for one in pullers if one is not captive and one.can_walk_to(captive)]
    return [one for one in (captive, *helpers) if one.person.able]


def struggle_odds(captive: Combatant, team: list[Combatant]) -> Odds:
    assert captive.holder
    hands = [one.person.hand(holds.struggle_trait(one.person.sheet)) for one in team]
    holder = captive.holder.person.hand(Attribute.STRENGTH)
    return holds.struggle_odds(hands[0], tuple(hands[1:]), holder)


def plan_struggles(field: Battlefield) -> list[tuple[Combatant, list[Combatant]]]:
    """Each who is held, with those who will be pulling once they have walked over."""
    held = [one for one in field.everyone if one.stance.held_by and one.present]
    return [(captive, team_of(field, captive)) for captive in held]


def struggle(field: Battlefield, captive: Combatant, team: list[Combatant]) -> Procedure[bool]:
    """Whether the hold was broken with no help from chits."""
    context, holder = field.context, captive.holder
    team = [one for one in team if one.person.able]
    if holder is None or not team:
        return False
    key, leader = field.key(captive, "struggle"), team[0].person
    rival = throws.unseen_throw(context, holder.person, Attribute.STRENGTH, f"{key}/holder")
    helpers = []
    for one in team[1:]:
        trait = holds.struggle_trait(one.person.sheet)
        helpers.append(
            (yield from throws.throw(context, one.person, trait, f"{key}/{one.stance.id}"))
        )
    trait = holds.struggle_trait(leader.sheet)
    modifiers = leader.modifiers(trait)
    shares = sum(helper_share(one.roll.tally, bonus_of(one.modifiers)) for one in helpers)
    goal = tasks.against(rival, bonus_of(modifiers) + shares)
    task = Task(leader, trait, modifiers, goal, key, rival=rival, helpers=tuple(helpers))
    result = yield from rolling.attempt(context, last_chance.to_break_the_hold(task, holder))
    freed = rolling.conclude(context, leader, result).outcome.passed
    context.note(
        FightIncident.BROKE_FREE if freed else FightIncident.STILL_HELD,
        captive.person,
        holder.person,
    )
    if freed:
        roster.let_go(field, holder, tell=False)
        holder.intend(Intent.BUSY)
    return result.first.outcome.passed


def blockers_of(field: Battlefield, foe: Combatant) -> list[Combatant]:
    return [
        one for one in field.children if one.act is Intent.BLOCK and one.target is foe and one.free
    ]


def block_odds(child: Combatant, foe: Combatant) -> Odds:
    trait = holds.blocking_trait(child.person.sheet)
    return contest_odds(child.person.hand(trait), foe.person.hand(Skill.DODGING))


def block(field: Battlefield, child: Combatant, foe: Combatant) -> Procedure[bool]:
    """A foe who is blocked can only shoot this turn. Returns whether it took no chits."""
    context, person, key = field.context, child.person, field.key(child, "block")
    rival = throws.unseen_throw(context, foe.person, Skill.DODGING, f"{key}/rival")
    trait = holds.blocking_trait(person.sheet)
    modifiers = person.modifiers(trait)
    goal = tasks.against(rival, bonus_of(modifiers))
    task = Task(person, trait, modifiers, goal, key, rival=rival)
    result = yield from rolling.attempt(context, task)
    foe.stuck = rolling.conclude(context, person, result).outcome.passed
    context.note(
        FightIncident.BLOCKED if foe.stuck else FightIncident.SLIPPED_PAST, person, foe.person
    )
    if foe.stuck:
        child.stance.at = foe.stance.at - 1
        if foe.act is not Intent.SHOOT:
            foe.intend(Intent.BUSY)
    return result.first.outcome.passed
