"""What the hero does while a fight is played out: the last order, or its nearest sense."""

from newsies_solo.gm.context.battlefield import Battlefield, Intent
from newsies_solo.gm.fight import arms, flight, good_sense, pack_tactics
from newsies_solo.gm.fight.orders import Order, Verb, why_not_run
from newsies_solo.gm.model.option_id import OptionId

_ATTACKS = {Verb.SHOOT: Intent.SHOOT, Verb.STRIKE: Intent.STRIKE}


def next_order(field: Battlefield) -> Order:
    hero = field.hero
    if hero.holder and hero.person.able:
        return Order(Verb.PULL, hero.stance.id)
    verb, whom = OptionId.parse(field.fight.last_order)
    return _again(field, verb, whom) or _afresh(field)


def situation(field: Battlefield) -> object:
    """What, if it changes, calls for a new decision."""
    everyone = [
        (one.standing, one.free, one.stance.held_by, one.stance.stripped) for one in field.everyone
    ]
    chits = sum(one.person.chits for one in field.party)
    return everyone, len(field.fight.arrived), chits, next_order(field)


def _again(field: Battlefield, verb: str, whom: str) -> Order | None:
    hero, target = field.hero, field.by_id.get(whom)
    if verb == Verb.WAIT:
        return Order(Verb.WAIT)
    if verb == Verb.RUN:
        return Order(Verb.RUN) if _may_run_on(field) else None
    if not hero.free:
        return None
    if verb == Verb.PULL and target in pack_tactics.captives(field):
        return Order(Verb.PULL, whom)
    if verb == Verb.COVER and pack_tactics.may_cover(field):
        return Order(Verb.COVER)
    if verb == Verb.SHIELD and pack_tactics.may_shield(field, hero):
        return Order(Verb.SHIELD)
    if verb not in _ATTACKS:
        return None
    if target not in field.foes:
        target = pack_tactics.best_target(field, hero, _ATTACKS[Verb(verb)])
    if target and (verb == Verb.STRIKE or arms.missile_of(field, hero, target)):
        return Order(Verb(verb), target.stance.id)
    return None


def _may_run_on(field: Battlefield) -> bool:
    """The escort is left behind only by a player who has said so."""
    return not why_not_run(field) and (field.fight.deserting or not _would_leave_escort(field))


def _would_leave_escort(field: Battlefield) -> bool:
    return field.escort is not None and field.escort not in flight.able_to_flee(field)


def _afresh(field: Battlefield) -> Order:
    """With no order to repeat: free a captive, attack if it is any use, or else get away."""
    hero = field.hero
    may_run = not why_not_run(field) and not _would_leave_escort(field)
    if hero.free and (captives := pack_tactics.captives(field)):
        return Order(Verb.PULL, captives[0].stance.id)
    if not hero.free:
        return Order(Verb.RUN if may_run else Verb.WAIT)
    is_a_chase = field.spec.refuge and any(foe.stance.relentless for foe in field.foes)
    mark = pack_tactics.best_target(field, hero, Intent.SHOOT)
    foe = pack_tactics.best_target(field, hero, Intent.STRIKE)
    if not is_a_chase and mark and good_sense.worth_pelting(field, hero, mark):
        return Order(Verb.SHOOT, mark.stance.id)
    if not is_a_chase and foe and good_sense.worth_hitting(field, hero, foe):
        return Order(Verb.STRIKE, foe.stance.id)
    in_danger = good_sense.is_hunted(field) and not good_sense.is_well_ahead(field)
    if in_danger and pack_tactics.may_cover(field):
        return Order(Verb.COVER)
    if may_run and field.spec.refuge:
        return Order(Verb.RUN)
    if mark:
        return Order(Verb.SHOOT, mark.stance.id)
    return Order(Verb.STRIKE, foe.stance.id) if foe else Order(Verb.WAIT)
