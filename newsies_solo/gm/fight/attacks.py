"""Missiles and blows (6.4, 6.6)."""

from newsies_solo.gm import harm, rolling
from newsies_solo.gm.events import Attacked, Throw
from newsies_solo.gm.fight import roster
from newsies_solo.gm.fight.field import Combatant, Field
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.fight.state import Role
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules import combat
from newsies_solo.rules.checks import Modifier, PlainTotal, Target, bonus_of, judge
from newsies_solo.rules.combat import Footing
from newsies_solo.rules.harm import Harm, Lethality, Poison
from newsies_solo.rules.odds import CERTAIN, Odds, higher_total_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.beats import Want


def _carried(field: Field, child: Combatant) -> list[Weapon]:
    goods = field.play.scenario.goods
    return [
        weapon for item in child.person.items if item in goods if (weapon := goods[item].weapon)
    ]


def missile_of(field: Field, one: Combatant) -> Weapon | None:
    stance = one.stance
    if stance.role is not Role.CHILD:
        return stance.weapon if stance.weapon.stats.range and stance.shots != 0 else None
    weapons = [weapon for weapon in _carried(field, one) if weapon.stats.range]
    weapons += [field.spec.missiles] if field.spec.missiles else []
    if len(weapons) > 1:
        weapons.sort(key=lambda weapon: -one.person.sheet.rating(weapon.stats.skill))
    return weapons[0] if weapons else None


def hand_weapon_of(field: Field, one: Combatant) -> Weapon:
    stance = one.stance
    if stance.role is Role.CHILD:
        return next((w for w in _carried(field, one) if not w.stats.range), Weapon.UNARMED)
    return Weapon.UNARMED if stance.weapon.stats.range or stance.shots == 0 else stance.weapon


def is_occupied(foe: Combatant, attacker: Combatant) -> bool:
    """At grips with somebody else, and so not looking."""
    mark = foe.field.by_id.get(foe.stance.mark or "")
    return mark is not None and mark is not attacker and foe.reaches(mark)


def is_off_guard(foe: Combatant, attacker: Combatant) -> bool:
    return foe.surprised or foe.stance.turns_lost > 0 or is_occupied(foe, attacker)


def edge_over(field: Field, attacker: Combatant, foe: Combatant) -> tuple[Modifier, ...]:
    edges = list(field.spec.footing)
    captive = foe.captive
    if foe.surprised:
        edges.append(Footing.SURPRISE)
    elif foe.stance.turns_lost or (captive and captive is not attacker):
        edges.append(Footing.FROM_BEHIND)
    elif is_occupied(foe, attacker):
        edges.append(Footing.FROM_THE_SIDE)
    return tuple([edge.modifier for edge in edges])


def strike_odds(field: Field, attacker: Combatant, foe: Combatant) -> Odds:
    if foe.person.condition.helpless:
        return CERTAIN
    bonus = bonus_of(edge_over(field, attacker, foe))
    return higher_total_odds(
        attacker.person.hand(Skill.FISTICUFFS, bonus), foe.person.hand(Skill.DODGING)
    )


def shot_odds(attacker: Combatant, foe: Combatant, weapon: Weapon) -> Odds:
    stats, dodges = weapon.stats, _can_duck(foe) and not is_off_guard(foe, attacker)
    return combat.shot_odds(
        stats,
        combat.ranged_tn(stats, attacker.yards_to(foe)),
        attacker.person.hand(stats.skill),
        foe.person.hand(Skill.DODGING) if dodges else None,
    )


def _can_duck(target: Combatant) -> bool:
    return target.person.able and not target.stance.held_by


def is_harmless(field: Field, weapon: Weapon) -> bool:
    """Toys do nothing once a deadly weapon has been used (6.7.1)."""
    return weapon.stats.kind is Lethality.TOY and field.fight.serious


def _use(one: Combatant, weapon: Weapon) -> Poison | None:
    """Spends a shot or a dose, and returns the poison that went with it."""
    stance = one.stance
    if weapon is not stance.weapon or stance.shots == 0:
        return None
    if stance.shots:
        stance.shots -= 1
    return stance.poison


def _name_of(one: Combatant, weapon: Weapon) -> str:
    return one.stance.weapon_name if weapon is one.stance.weapon else ""


def shoot(field: Field, one: Combatant, target: Combatant, weapon: Weapon) -> Procedure[None]:
    play, stats, person = field.play, weapon.stats, one.person
    modifiers, tn = person.modifiers(stats.skill), combat.ranged_tn(stats, one.yards_to(target))
    goal, key = Target(tn, bonus_of(modifiers)), field.key(one, "shot")
    result = yield from rolling.attempt(
        play, rolling.Task(person, stats.skill, modifiers, goal, key)
    )
    attack, hit, dodge = result.rolled.throw, result.rolled.outcome.passed, None
    if hit and not one.unseen and _can_duck(target):
        dodge = yield from rolling.throw(play, target.person, Skill.DODGING, f"{key}/dodge")
        needed = combat.dodge_tn(stats, attack.total)
        hit = not judge(dodge.roll.tally, needed, bonus_of(dodge.modifiers)).passed
    whom = play.subject(target.person)
    play.tell(Attacked(attack.who, whom, weapon, hit, attack, dodge, tn, _name_of(one, weapon)))
    rolling.conclude(play, person, result, tell=False)
    poison, one.acted = _use(one, weapon), True
    field.fight.serious |= stats.kind.deadly
    if hit:
        yield from _land(field, one, target, weapon, poison)


def exchange(
    field: Field, one: Combatant, target: Combatant
) -> Procedure[tuple[bool, Throw, Throw | None]]:
    """Whether a close attack gets past the dodge, and the two rolls."""
    play, person, key = field.play, one.person, field.key(one, "attack")
    dodge, one.acted = None, True
    if target.person.able:
        dodge = yield from rolling.throw(play, target.person, Skill.DODGING, f"{key}/dodge")
    modifiers = (*person.modifiers(Skill.FISTICUFFS), *one.edge)
    if person.sheet.flies:
        roll = play.roll(person.sheet.flying, key)
        attack = Throw(play.subject(person), "Flying", roll, modifiers)
        return dodge is None or combat.lands(attack.total, dodge.total), attack, dodge
    if dodge is None:
        return True, (yield from rolling.throw(play, person, Skill.FISTICUFFS, key, one.edge)), None
    goal = PlainTotal(dodge.total + 1, bonus_of(modifiers))
    task = rolling.Task(person, Skill.FISTICUFFS, modifiers, goal, key)
    rolled = rolling.conclude(play, person, (yield from rolling.attempt(play, task)), tell=False)
    return rolled.outcome.passed, rolled.throw, dodge


def strike(field: Field, one: Combatant, target: Combatant) -> Procedure[None]:
    play, weapon = field.play, hand_weapon_of(field, one)
    hit, attack, dodge = yield from exchange(field, one, target)
    whom = play.subject(target.person)
    play.tell(Attacked(attack.who, whom, weapon, hit, attack, dodge, None, _name_of(one, weapon)))
    field.fight.serious |= weapon.stats.kind.deadly
    if hit:
        yield from _land(field, one, target, weapon, _use(one, weapon))


def _land(
    field: Field, one: Combatant, target: Combatant, weapon: Weapon, poison: Poison | None
) -> Procedure[None]:
    play, victim, stood = field.play, target.person, target.standing
    merciful = one.stance.wants is not Want.KILL and not target.stance.relentless
    key, owner = field.key(one, "wound"), play.subject(one.person).word(rolling.POSSESSIVE)
    if poison:
        source = f"{owner} {poison} poison"
        dose = harm.dose(play, victim, poison, key, source=source, merciful=merciful)
        field.record((yield from dose))
        return
    if is_harmless(field, weapon):
        play.note(FightIncident.TOY_IGNORED, victim)
        return
    source = f"{owner} {'shot' if weapon.stats.range else 'blow'}"
    blow = yield from harm.strike(
        play, victim, weapon.stats, key, by=one.person, source=source, merciful=merciful
    )
    field.record(blow)
    if blow.wound.harm is not Harm.NONE:
        roster.let_go(field, target)
    if blow.wound.harm is Harm.EMBARRASSED:
        # One who has had this turn already loses the next.
        target.stance.turns_lost = max(target.stance.turns_lost, 1 + target.acted)
    if stood and not target.standing and target.stance.role is Role.FOE and not victim.dead:
        play.note(FightIncident.WENT_DOWN, victim)
