"""Which orders are worth giving. It is a rough judgment, much quicker than a forecast."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant
from newsies_solo.gm.fight import arms, attacks
from newsies_solo.gm.model.fight import FightResult, StandingOrder
from newsies_solo.rules import chase, combat, monsters
from newsies_solo.rules.checks import Outcome, bonus_of
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.odds import higher_total_odds
from newsies_solo.rules.sheet import Attribute, Skill
from newsies_solo.rules.weapons import harm_odds
from newsies_solo.scenario.format.beats import Choice

_FAIR_CHANCE = 0.1
"""The least chance that a blow will hurt, or a missile hit, for which it is worth a turn."""
_DEFEATS = (FightResult.LOST, FightResult.GAVE_UP, FightResult.SEIZED, FightResult.ABANDONED)


def worth_hitting(field: Battlefield, child: Combatant, foe: Combatant) -> bool:
    person, weapon = child.person, arms.hand_weapon_of(field, child, foe)
    if arms.is_harmless(field, weapon, foe):
        return False
    fists = person.hand(Skill.FISTICUFFS, bonus_of(attacks.edge_over(field, child, foe)))
    lands = higher_total_odds(fists, foe.person.hand(Skill.DODGING)).passing
    stats = monsters.stats_against(weapon, foe.person.sheet.nature)
    harms = harm_odds(stats, person.hand(Attribute.STRENGTH), foe.person.hand(Attribute.HEALTH))
    return lands * (1 - float(harms.get(Harm.NONE, 0))) >= _FAIR_CHANCE


def worth_pelting(field: Battlefield, child: Combatant, foe: Combatant) -> bool:
    weapon = arms.missile_of(field, child, foe)
    if weapon is None or arms.is_harmless(field, weapon, foe):
        return False
    stats, unaware = weapon.stats, attacks.is_off_guard(foe, child) or foe.stance.held_by
    tn = combat.ranged_tn(stats, child.yards_to(foe), tiny_target=foe.person.sheet.tiny)
    dodge = None if unaware else foe.person.hand(Skill.DODGING)
    return (
        combat.shot_odds(stats, tn, child.person.hand(stats.skill), dodge).passing >= _FAIR_CHANCE
    )


def is_hunted(field: Battlefield) -> bool:
    """Whether anybody is free to go after the escort."""
    return any(foe.stance.after_escort and foe.free for foe in field.foes)


def is_well_ahead(field: Battlefield) -> bool:
    """Whether a good run would bring no foe up with the party, even if it only walked."""
    gains = [chase.yards_run(foe.pace, Outcome.SUCCESS) for foe in field.foes]
    walk = min((one.pace for one in field.party), default=0)
    return not chase.caught(field.gap(field.party) + walk - max(gains, default=0))


def throws_the_fight(field: Battlefield, stunt: Choice) -> bool:
    """Whether it leads straight to where a defeat would, and no victory does."""
    if stunt.rolls or not stunt.goto:
        return not stunt.rolls and stunt.finish in _DEFEATS
    spec = field.spec
    defeats = {beat.goto for result in _DEFEATS if (beat := spec.result(result)[1])}
    defeats -= {beat.goto for beat in (spec.won, spec.fled) if beat}
    return stunt.finish in _DEFEATS or stunt.goto in defeats


def opening_order(field: Battlefield) -> StandingOrder:
    """The friends put up their fists only if each of them could beat somebody with them."""
    if field.spec.missiles:
        return StandingOrder.PELT
    friends = [child for child in field.children if child is not field.hero] or field.children
    beatable = [foe for foe in field.foes if not foe.stance.relentless]
    if all(any(worth_hitting(field, child, foe) for foe in beatable) for child in friends):
        return StandingOrder.FIGHT
    return StandingOrder.GUARD
