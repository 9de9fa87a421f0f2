"""The orders that have odds, each with its roll and everything that bears on it.

A forecast takes work, so it is left pending until somebody wants the odds.
"""

from functools import partial

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import (
    arms,
    attacks,
    flight,
    forecast,
    gait,
    holds,
    intents,
    movement,
    pack_tactics,
    precedence,
)
from newsies_solo.gm.fight.orders import Order, Verb
from newsies_solo.gm.fight.promises import PROMISES
from newsies_solo.gm.model.prompts import Option, Trial
from newsies_solo.rules import chase, combat
from newsies_solo.rules.chase import Going
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.harm import GRAVE_STAND_TN, GRAVE_WALK_TN
from newsies_solo.rules.holds import TURNS_TO_CARRY_OFF, blocking_trait, struggle_trait
from newsies_solo.rules.sheet import Attribute, Skill, Trait
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.format.fighters import Want
from newsies_solo.scenario.language.grammar import counted

_THROWN = {
    Weapon.TOMATO: "Throw a tomato at",
    Weapon.STONE: "Throw a stone at",
    Weapon.CAKE: "Throw a cake at",
    Weapon.SALT: "Throw salt at",
    Weapon.THROWN_KNIFE: "Throw a knife at",
    Weapon.SLINGSHOT: "Aim the slingshot at",
}
_FLIGHTS = {
    Going.ON_FOOT: "Run",
    Going.SWIMMING: "Swim",
    Going.BICYCLE: "Pedal",
    Going.HORSE: "Gallop",
}


def _with_forecast(field: Battlefield, option: Option, trial: Trial, *notes: str) -> Option:
    """While the order is being supposed."""
    threats = precedence.threats(field)
    odds, promise = forecast.odds_of_the_order(field, threats), PROMISES[field.hero.act]
    note = "; ".join(filter(None, notes))
    return option._replace(odds=odds, trial=trial, note=note, promise=promise)


def _harm_of(field: Battlefield, rolls: list[tuple[Combatant, Trait]]) -> tuple[Modifier, ...]:
    """What harm takes from several people's rolls, with whose it is if not the hero's."""
    return tuple(
        Modifier(name if one is field.hero else f"{name} ({one.person.name})", amount)
        for one, trait in rolls
        for name, amount in one.person.modifiers(trait)
    )


def _ground_to_cover(hero: Combatant, foe: Combatant) -> str:
    """How the distance bears on a blow: nothing, if a walk will do wherever the foe goes."""
    here, there = hero.stance.at, foe.stance.at
    goal = foe.target.stance.at if foe.target and movement.closes_in(foe) else there
    if all(gait.yards_without_a_roll(hero, foe, spot) is not None for spot in (there, goal)):
        return ""
    yards = f"{counted(hero.yards_to(foe), 'yard')} off"
    if abs(goal - there) < combat.REACH:
        return yards
    return f"{yards}, coming" if (goal - there) * (here - there) > 0 else f"{yards}, going away"


def strike(field: Battlefield, foe: Combatant) -> Option:
    hero, words = field.hero, f"Hit {foe.person.name}"
    if arms.hand_weapon_of(field, hero, foe) is Weapon.CANDLE:
        words += " with a candle"
    order = Order(Verb.STRIKE, foe.stance.id)
    return Option(order.id, words, pending=partial(_strike_odds, field, foe))


def _strike_odds(field: Battlefield, foe: Combatant, option: Option) -> Option:
    hero = field.hero
    with intents.supposing(field, Intent.STRIKE, foe):
        ours = [*hero.person.modifiers(Skill.FISTICUFFS), *hero.edge]
        ours += [
            Modifier(f"{one.name} ({hero.going.skill.label})", one.amount)
            for one in hero.person.modifiers(hero.going.skill)
            if one not in ours
        ]
        trial = Trial("", "", modifiers=tuple(ours), theirs=foe.person.modifiers(Skill.DODGING))
        return _with_forecast(field, option, trial, _ground_to_cover(hero, foe))


def shoot(field: Battlefield, foe: Combatant) -> Option | None:
    weapon = arms.missile_of(field, field.hero, foe)
    if weapon is None:
        return None
    order = Order(Verb.SHOOT, foe.stance.id)
    words = f"{_THROWN.get(weapon, 'Shoot at')} {foe.person.name}"
    return Option(order.id, words, pending=partial(_shot_odds, field, foe, weapon))


def _shot_odds(field: Battlefield, foe: Combatant, weapon: Weapon, option: Option) -> Option:
    hero = field.hero
    stats, yards, tiny = weapon.stats, hero.yards_to(foe), foe.person.sheet.tiny
    with intents.supposing(field, Intent.SHOOT, foe):
        ducks = attacks.may_duck(foe, hero)
        trial = Trial(
            "",
            stats.skill.label,
            combat.ranged_tn(stats, yards, tiny_target=tiny),
            modifiers=hero.person.modifiers(stats.skill),
            shifts=combat.ranged_shifts(stats, yards, tiny_target=tiny),
            theirs=foe.person.modifiers(Skill.DODGING) if ducks else (),
        )
        return _with_forecast(
            field,
            option,
            trial,
            "may be dodged" if ducks else "not looking",
            "too late for toys" if arms.is_harmless(field, weapon, foe) else "",
        )


def pull(field: Battlefield, captive: Combatant) -> Option:
    holder, risk = captive.holder, ""
    assert holder
    words = "Break free" if captive is field.hero else f"Pull {captive.person.name} free"
    if holder.stance.wants is Want.SEIZE and captive is field.escort:
        left = TURNS_TO_CARRY_OFF + 1 - captive.stance.turns_held
        risk = "carried off this turn" if left <= 1 else f"carried off in {left} turns"
    return Option(
        Order(Verb.PULL, captive.stance.id).id,
        f"{words} of {holder.person.name}",
        risk=risk,
        pending=partial(_pull_odds, field, captive, holder),
    )


def _pull_odds(field: Battlefield, captive: Combatant, holder: Combatant, option: Option) -> Option:
    with intents.supposing(field, Intent.PULL, captive):
        team = holds.team_of(field, captive)
        ours = _harm_of(field, [(one, struggle_trait(one.person.sheet)) for one in team])
        trial = Trial("", "", modifiers=ours, theirs=holder.person.modifiers(Attribute.STRENGTH))
        note = "" if field.hero in team else "too far to help yet"
        return _with_forecast(field, option, trial, note)


def block(field: Battlefield, escort: Combatant) -> Option:
    foe = dict(pack_tactics.blockades(field))[field.hero]
    words = f"Block {foe.person.name} while {escort.person.name} runs"
    return Option(Order(Verb.COVER).id, words, pending=partial(_block_odds, field, foe))


def _block_odds(field: Battlefield, foe: Combatant, option: Option) -> Option:
    with intents.supposing(field, Intent.BLOCK):
        blockers = holds.blockers_of(field, foe)
        ours = _harm_of(field, [(one, blocking_trait(one.person.sheet)) for one in blockers])
        trial = Trial("", "", modifiers=ours, theirs=foe.person.modifiers(Skill.DODGING))
        return _with_forecast(field, option, trial, "with help" if len(blockers) > 1 else "")


def run(field: Battlefield) -> Option:
    words, escort = _FLIGHTS.get(field.spec.going, "Drive"), field.escort
    if field.spec.refuge:
        words += f" for {field.spec.refuge}"
    leaving = escort is not None and escort not in flight.able_to_flee(field)
    if escort and leaving:
        words += f", and leave {escort.person.name}"
    return Option(Order(Verb.RUN).id, words, urgent=leaving, pending=partial(_run_odds, field))


def _run_odds(field: Battlefield, option: Option) -> Option:
    with intents.supposing(field, Intent.RUN):
        runners = flight.runners(field)
        rolls: list[tuple[Combatant, Trait]] = [
            (one, one.going.skill) for one in flight.pacesetters(field, runners)
        ]
        notes = ["not caught this turn"]
        if not rolls:
            notes.append("at a limp")
        for one in [one for one in runners if flight.must_stagger(field, one)]:
            rolls.append((one, Attribute.HEALTH))
            rising = "" if one.stance.upright else f"{GRAVE_STAND_TN} to stand and "
            notes.append(f"Health {rising}{GRAVE_WALK_TN} to walk")
        theirs = _harm_of(field, [(foe, foe.going.skill) for foe in flight.pursuers(field)])
        trial = Trial("", "", modifiers=_harm_of(field, rolls), theirs=theirs)
        if field.spec.going is not Going.ON_FOOT:
            trial = trial._replace(trait=field.spec.going.skill.label, tn=chase.RUNNING_TN)
        return _with_forecast(field, option, trial, *notes)
