"""Health rolls, the wounds that follow, and the favors that can undo them (5.2, 6.7, 9.2)."""

from newsies_solo.gm.checks import throws
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.health.harm_offers import (
    conditions,
    offers_against,
    payer_against,
    pays,
    worth_showing,
)
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.events import Rolled, Throw, Wounded
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import Modifier, bonus_of, judge
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.harm import POISON_TN, Harm, HealthState, Injury, Poison, harm_from
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.weapons import Stats
from newsies_solo.rules.wounds import Wound
from newsies_solo.scenario.language.grammar import capital, counted, listed

_LONGEST_SLEEP = 6


def strike(
    context: Context,
    victim: Person,
    weapon: Stats,
    key: str,
    *,
    by: Person | None = None,
    source: str = "",
    merciful: bool = False,
    attack: bool = True,
) -> Procedure[Blow]:
    """Rolls the damage and the victim's Health, and applies the wound."""
    damage, rank = None, weapon.rank
    if weapon.by_strength and by:
        extra = (Modifier("weapon", weapon.rank),) if weapon.rank else ()
        damage = yield from throws.throw(context, by, Attribute.STRENGTH, f"{key}/damage", extra)
        rank = damage.total
    health = yield from _health_roll(context, victim, rank, key)
    harm = harm_from(weapon.kind, health.outcome)
    blow = _blow(
        context, victim, Wound(weapon.kind, harm, attack, merciful), source, health, damage
    )
    victim.condition = blow.wound.applied(blow.before, context.state.clock)
    return blow


def dose(
    context: Context,
    victim: Person,
    poison: Poison,
    key: str,
    *,
    source: str,
    merciful: bool = False,
) -> Procedure[Blow]:
    """Rolls against a poison, which takes hold only when `settle` is reached."""
    health = yield from _health_roll(context, victim, POISON_TN[poison], key)
    harm, hours = harm_from(poison, health.outcome), 1
    if harm is Harm.ASLEEP:
        die = context.roll(ONE_DIE, f"{key}/sleep")
        hours = die.total
        context.show_roll(f"{victim.name} sleeps", die, counted(hours, "hour"), secret=True)
    elif harm is Harm.COMA and merciful:
        harm, hours = Harm.ASLEEP, _LONGEST_SLEEP
    elif harm is Harm.DEATH and merciful and poison is Poison.GREEN:
        harm = Harm.PARALYZED
    return _blow(context, victim, Wound(poison, harm, True, merciful, hours), source, health, None)


def _health_roll(context: Context, victim: Person, rank: int, key: str) -> Procedure[Rolled]:
    health = yield from throws.throw(context, victim, Attribute.HEALTH, f"{key}/health")
    return Rolled(health, rank, judge(health.roll.tally, rank, bonus_of(health.modifiers)))


def _blow(
    context: Context,
    victim: Person,
    wound: Wound,
    source: str,
    health: Rolled,
    damage: Throw | None,
) -> Blow:
    after = wound.applied(victim.condition, context.state.clock)
    context.tell(Wounded(context.subject(victim), wound.cause, wound.harm, after, health, damage))
    return Blow(victim, wound, victim.condition, source)


def settle(context: Context, blows: list[Blow], protected: list[Person]) -> Procedure[None]:
    """Offers the favors against all these blows at once, and then lets them stand."""
    ours = [blow for blow in blows if any(blow.victim is person for person in protected)]
    while offers := offers_against(context, ours):
        keep, shown = Option(KEEP, "Keep the chits"), worth_showing(offers)
        options = (keep, *(one.option for one in shown))
        unlisted = tuple(one.option for one in offers if one.option not in options)
        # A slip of the finger must not kill anybody.
        default = None if any(one.favor is Favor.STILL_BREATHING for one in shown) else keep.id
        payers = [payer_against(context, one.blow.victim, one.favor) for one in shown]
        at_stake = next((one.blow.at_stake for one in shown if one.blow.at_stake), "")
        question = f"{_purses(context, payers)} Spend any against this? {at_stake}".rstrip()
        answer = yield Prompt("harm", Topic.HARM, question, options, default, unlisted=unlisted)
        if answer == keep.id:
            break
        blow, favor = next((one.blow, one.favor) for one in offers if one.option.id == answer)
        payer = payer_against(context, blow.victim, favor)
        chits.buy(context, payer, favor, favor.price, blow.victim)
        blow.favor = favor
    for victim in {blow.victim.id: blow.victim for blow in blows}.values():
        own = [blow for blow in blows if blow.victim is victim]
        victim.condition = conditions(own, context.state.clock)[-1]
        _carry_off(context, victim, any(blow.favor is Favor.STILL_BREATHING for blow in own))


def _purses(context: Context, payers: list[Person]) -> str:
    """'You have 6 chits and Mary has 2 chits.'"""
    you_first = sorted(payers, key=lambda payer: payer.id != context.state.lead)
    each = {payer.id: chits.holding(context, payer) for payer in you_first}
    return capital(listed(list(each.values()))) + "."


def _carry_off(context: Context, victim: Person, saved: bool) -> None:
    if saved or (victim.is_player and Harm.COMA in victim.condition.poisoned):
        injury = min(victim.condition.injury, Injury.GRAVE)
        victim.condition, victim.in_hospital = HealthState(injury=injury), True
        context.note(StoryIncident.TO_HOSPITAL, victim)
    elif victim.dead:
        context.note(StoryIncident.DIED, victim)


def face_death(context: Context, victim: Person, source: str) -> Procedure[None]:
    """For one whom no blow is killing: the one favor that can help is 'Still breathing'."""
    favor, saved = Favor.STILL_BREATHING, False
    payer = payer_against(context, victim, favor)
    if payer.chits >= favor.price:
        effect = f"{source} leaves {context.called(victim)} in hospital, not dead"
        note = f"{pays(context, payer)}, and {effect}"
        save = Option(f"{favor}:0", favor.label, chits=favor.price, note=note, urgent=True)
        options = (Option(KEEP, "Keep the chit"), save)
        dying = capital(f"{context.called(victim)} {context.subject(victim).verb('is')} dying.")
        question = f"{dying} {_purses(context, [payer])} Spend one?"
        saved = (yield Prompt("harm", Topic.HARM, question, options)) == save.id
    if saved:
        chits.buy(context, payer, favor, favor.price, victim)
    victim.condition = victim.condition.but(injury=Injury.DEAD)
    _carry_off(context, victim, saved)
