"""Missiles and blows (6.4, 6.6)."""

from typing import NamedTuple

from newsies_solo.gm.checks import rolling, tasks, throws
from newsies_solo.gm.checks.tasks import Task
from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.context.own_dice import POSSESSIVE
from newsies_solo.gm.fight import arms, last_chance, roster
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.health import harm
from newsies_solo.gm.model.events import Attacked, Rolled, Throw
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules import combat, monsters
from newsies_solo.rules.checks import Modifier, PlainTotal, bonus_of, judge
from newsies_solo.rules.combat import Footing
from newsies_solo.rules.harm import Harm, Poison
from newsies_solo.rules.odds import CERTAIN, Hand, Odds, higher_total_odds
from newsies_solo.rules.sheet import Nature, Skill
from newsies_solo.rules.weapons import Stats, Weapon
from newsies_solo.scenario.format.fighters import Want


def is_fair_game(one: Combatant, target: Combatant) -> bool:
    """Only somebody who means to kill attacks those who are down."""
    return target.standing or (target.present and one.stance.wants is Want.KILL)


def is_merciful(one: Combatant, target: Combatant) -> bool:
    """Nobody spares a zombie, or a foe who will not stop."""
    spared = not target.stance.relentless and target.person.sheet.nature is not Nature.ZOMBIE
    return spared and one.stance.wants is not Want.KILL


def is_occupied(foe: Combatant, attacker: Combatant) -> bool:
    """At grips with somebody else, and so not looking."""
    mark = foe.field.by_id.get(foe.stance.mark or "")
    return mark is not None and mark is not attacker and foe.reaches(mark)


def is_off_guard(foe: Combatant, attacker: Combatant) -> bool:
    return foe.surprised or foe.stance.turns_lost > 0 or is_occupied(foe, attacker)


def edge_over(field: Battlefield, attacker: Combatant, foe: Combatant) -> tuple[Modifier, ...]:
    edges = list(field.spec.footing)
    captive = foe.captive
    if foe.surprised:
        edges.append(Footing.SURPRISE)
    elif foe.stance.turns_lost or (captive and captive is not attacker):
        edges.append(Footing.FROM_BEHIND)
    elif is_occupied(foe, attacker):
        edges.append(Footing.FROM_THE_SIDE)
    return tuple([edge.modifier for edge in edges])


def _fists(one: Combatant) -> Hand:
    pool, bonus = one.person.hand(Skill.FISTICUFFS, bonus_of(one.edge))
    return (one.person.sheet.flying if one.person.sheet.flies else pool), bonus


def strike_odds(one: Combatant, target: Combatant) -> Odds:
    """Of the blow or grab that they intend, if it is made."""
    if not target.person.able:
        return CERTAIN
    return higher_total_odds(_fists(one), target.person.hand(Skill.DODGING))


def _shot_tn(one: Combatant, target: Combatant, weapon: Weapon) -> int:
    tiny = target.person.sheet.tiny
    return combat.ranged_tn(weapon.stats, one.yards_to(target), tiny_target=tiny)


def shot_odds(one: Combatant, target: Combatant, weapon: Weapon) -> Odds:
    """Of the shot that they intend, if it is made."""
    return combat.shot_odds(
        weapon.stats,
        _shot_tn(one, target, weapon),
        one.person.hand(weapon.stats.skill),
        target.person.hand(Skill.DODGING) if may_duck(target, one) else None,
    )


def may_duck(target: Combatant, shooter: Combatant) -> bool:
    return target.person.able and not (target.stance.held_by or shooter.unseen)


def shoot(field: Battlefield, one: Combatant, target: Combatant, weapon: Weapon) -> Procedure[bool]:
    """Whether it hit with no help from chits."""
    context, stats, person = field.context, weapon.stats, one.person
    tn, key = _shot_tn(one, target, weapon), field.key(one, "shot")
    task = tasks.against_a_number(person, stats.skill, tn, key)
    result = yield from rolling.attempt(context, last_chance.to_hit(task, target))
    dodge = None
    if result.rolled.outcome.passed and may_duck(target, one):
        dodge = yield from throws.throw(context, target.person, Skill.DODGING, f"{key}/dodge")
    attack, hit = result.rolled.throw, _finds_its_mark(stats, result.rolled, dodge)
    whom = context.subject(target.person)
    name = arms.name_of(one, weapon)
    context.tell(Attacked(attack.who, whom, weapon, hit, attack, dodge, tn, name, result.told))
    rolling.conclude(context, person, result, tell=False)
    poison, one.acted = arms.use(field, one, weapon), True
    field.fight.serious |= stats.kind.deadly
    if hit:
        yield from _land(field, one, target, weapon, poison)
    return _finds_its_mark(stats, result.first, dodge)


def _finds_its_mark(stats: Stats, shot: Rolled, dodge: Throw | None) -> bool:
    if dodge is None or not shot.outcome.passed:
        return shot.outcome.passed
    needed = combat.dodge_tn(stats, shot.throw.total)
    return not judge(dodge.roll.tally, needed, bonus_of(dodge.modifiers)).passed


class Exchange(NamedTuple):
    """A close attack and the dodge. `unaided` says that it got past with no help from chits."""

    hit: bool
    unaided: bool
    attack: Throw
    dodge: Throw | None
    told: bool = False


def exchange(field: Battlefield, one: Combatant, target: Combatant) -> Procedure[Exchange]:
    context, person, key = field.context, one.person, field.key(one, "attack")
    dodge, one.acted = None, True
    if target.person.able:
        dodge = yield from throws.throw(context, target.person, Skill.DODGING, f"{key}/dodge")
    modifiers = (*person.modifiers(Skill.FISTICUFFS), *one.edge)
    if person.sheet.flies:
        roll = context.roll(person.sheet.flying, key)
        attack = Throw(context.subject(person), "Flying", roll, modifiers)
        hit = dodge is None or combat.lands(attack.total, dodge.total)
        return Exchange(hit, hit, attack, dodge)
    if dodge is None:
        attack = yield from throws.throw(context, person, Skill.FISTICUFFS, key, one.edge)
        return Exchange(True, True, attack, None)
    goal = PlainTotal(dodge.total + 1, bonus_of(modifiers))
    task = Task(person, Skill.FISTICUFFS, modifiers, goal, key)
    result = yield from rolling.attempt(context, last_chance.to_hit(task, target))
    rolled = rolling.conclude(context, person, result, tell=False)
    hit, unaided = rolled.outcome.passed, result.first.outcome.passed
    return Exchange(hit, unaided, rolled.throw, dodge, result.told)


def strike(field: Battlefield, one: Combatant, target: Combatant) -> Procedure[bool]:
    """Whether it landed with no help from chits."""
    context, weapon = field.context, arms.hand_weapon_of(field, one, target)
    hit, unaided, attack, dodge, told = yield from exchange(field, one, target)
    whom = context.subject(target.person)
    name = arms.name_of(one, weapon)
    context.tell(Attacked(attack.who, whom, weapon, hit, attack, dodge, None, name, told))
    field.fight.serious |= weapon.stats.kind.deadly
    if hit:
        yield from _land(field, one, target, weapon, arms.use(field, one, weapon))
    return unaided


def _land(
    field: Battlefield, one: Combatant, target: Combatant, weapon: Weapon, poison: Poison | None
) -> Procedure[None]:
    context, victim, stood = field.context, target.person, target.standing
    merciful, nature = is_merciful(one, target), victim.sheet.nature
    key, owner = field.key(one, "wound"), context.subject(one.person).word(POSSESSIVE)
    if poison := poison or monsters.poison_against(weapon, nature):
        source = f"{owner} {poison} poison"
        dose = harm.dose(context, victim, poison, key, source=source, merciful=merciful)
        field.record((yield from dose))
        return
    if arms.is_harmless(field, weapon, target):
        context.note(FightIncident.TOY_IGNORED, victim)
        return
    stats = monsters.stats_against(weapon, nature)
    source = f"{owner} {'shot' if stats.range else 'blow'}"
    blow = yield from harm.strike(
        context, victim, stats, key, by=one.person, source=source, merciful=merciful
    )
    field.record(blow)
    if blow.wound.harm is not Harm.NONE:
        roster.let_go(field, target)
    if blow.wound.harm is Harm.EMBARRASSED:
        # One who has had this turn already loses the next.
        target.stance.turns_lost = max(target.stance.turns_lost, 2 if target.acted else 1)
    if stood and not target.standing and target.stance.role is Role.FOE and not victim.dead:
        context.note(FightIncident.WENT_DOWN, victim)
