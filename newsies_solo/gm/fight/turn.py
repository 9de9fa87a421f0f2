"""One turn of a fight, in the steps of section 6.1."""

from newsies_solo.gm import choices, effects, harm, rolling
from newsies_solo.gm.approach import choose_plan
from newsies_solo.gm.events import TurnBegan
from newsies_solo.gm.fight import (
    arrivals,
    attacks,
    closing,
    holds,
    movement,
    nerve,
    opening,
    orders,
    pack,
    roster,
    tactics,
)  # fmt: skip
from newsies_solo.gm.fight.field import Act, Combatant, Field
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.fight.state import Role
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.gm.state import Move
from newsies_solo.rules.combat import initiative_rank
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.holds import TURNS_TO_ARREST, TURNS_TO_CARRY_OFF
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.activities import Fight
from newsies_solo.scenario.beats import Want


def begin_fight(play: Play, spec: Fight) -> Procedure[Move | None]:
    field = yield from opening.set_up(play, spec)
    move = yield from arrivals.arrive(field)
    if move or (result := closing.decided(field)):
        return (yield from closing.close(field, None if move else result, move))
    return None


def take_turn(play: Play) -> Procedure[Move | None]:
    field = play.field
    fight = field.fight
    field.clear()
    before = _situation(field)
    order = _order_without_asking(field) or (yield from orders.ask_for_order(field))
    if order is None:
        return None
    if order == orders.GIVE_UP:
        closing.give_up(field)
        return (yield from closing.close(field, "gave_up"))
    if order == orders.PLAY_OUT:
        fight.playing_out = True
        return None

    stunt, plan = play.scenario.choices.get(order), None
    if stunt and stunt.check:
        plan = yield from choose_plan(play, stunt, stunt.check, order, chosen=True)
        if plan is None:
            return None

    field.mid_turn, fight.last_order = True, order
    fight.turn += 1
    initiative, move = _initiative(field), None
    if stunt:
        busy, move = yield from choices.carry_out(play, stunt, order, plan)
        roster.loosen_holds(field)
        for one in field.everyone:
            if any(one.person is person for person in busy):
                one.intend(Act.BUSY)
    if not move and not closing.decided(field):
        _obey(field, order)
        yield from _exchange_blows(field, initiative)
    yield from _take_stock(field)
    # The pain comes after the act, so that the roll is the one whose odds were shown.
    effects.disobey(play, [one.person for one in field.party if one.act is not Act.WAIT])
    if not move and not closing.decided(field):
        nerve.check_for_victory(field)
    _count_the_turn(field)
    if not move and not closing.decided(field):
        move = yield from arrivals.arrive(field)
        roster.loosen_holds(field)
    if move:
        return (yield from closing.close(field, None, move))
    if result := closing.decided(field) or ("lost" if closing.is_lost(field) else None):
        return (yield from closing.close(field, result))
    fight.playing_out &= _situation(field) == before
    return None


def _situation(field: Field) -> object:
    """What, if it changes, calls for a new decision."""
    if not field.fight.playing_out:
        return None
    party = [(one.standing, one.stance.held_by, one.stance.stripped) for one in field.party]
    return party, len(field.fight.arrived), sum(one.person.chits for one in field.party)


def _order_without_asking(field: Field) -> str | None:
    fight, hero = field.fight, field.hero
    if hero.surprised or not hero.person.able:
        return orders.WAIT
    return orders.repeated_order(field) if fight.playing_out or fight.must_run else None


def _obey(field: Field, order: str) -> None:
    fight, hero = field.fight, field.hero
    verb, _, name = order.partition(":")
    fight.running = verb == orders.RUN or fight.must_run
    fight.must_run = False
    if fight.running:
        pack.run(field)
    elif verb in (orders.STRIKE, orders.SHOOT):
        act = Act.STRIKE if verb == orders.STRIKE else Act.SHOOT
        pack.attack(field, hero, act, field.by_id[name])
    elif verb == orders.PULL:
        hero.intend(Act.PULL, field.by_id[name])
    elif verb == orders.SHIELD:
        pack.shield(field, hero)
    elif verb == orders.COVER:
        pack.cover(field)
    elif verb == orders.SHOUT:
        fight.shouted_on = fight.turn
        hero.intend(Act.BUSY)
        field.play.note(FightIncident.SHOUTED, hero.person)
    if fight.surprised is not Role.CHILD:
        pack.follow_standing_order(field)


def _exchange_blows(field: Field, initiative: list[Combatant]) -> Procedure[None]:
    play = field.play
    idle = tactics.plan(field)
    struggles = holds.plan_struggles(field)
    latecomers = [one for one in field.everyone if one not in initiative]
    order = [one for one in initiative + latecomers if one.target]
    for one in order:
        weapon = attacks.missile_of(field, one) if one.act is Act.SHOOT else None
        if weapon and one.target and one.free and _fair_game(one, one.target):
            yield from attacks.shoot(field, one, one.target, weapon)
    for one in order:
        if one.act is Act.BLOCK and one.target and one.free and not one.target.stuck:
            yield from holds.block(field, one, one.target)
    yield from movement.move(field, order)
    if closing.decided(field):
        return
    for captive, team in struggles:
        yield from holds.struggle(field, captive, team)
    robbed_of_their_turn = []
    for one in order:
        if one.standing:
            yield from _close_combat(field, one)
        elif one.stance.role is Role.CHILD:
            robbed_of_their_turn.append(one)
    if idle and not field.got_away and field.fight.turn % 3 == 1:
        play.note(FightIncident.JEERED, [foe.person for foe in idle])
    yield from _take_stock(field)
    # A blow that chits have undone cannot cost a child their own.
    for one in robbed_of_their_turn:
        if one.standing:
            yield from _close_combat(field, one)


def _initiative(field: Field) -> list[Combatant]:
    """Opens the turn. After a surprise there is no roll (6.2.2); an escort never attacks."""
    play, throws = field.play, {}
    active = [one for one in field.everyone if one.free and one is not field.escort]
    if len(active) > 1 and not field.fight.surprised:
        throws = {
            one: rolling.unseen_throw(play, one.person, Skill.RUNNING, field.key(one, "initiative"))
            for one in active
        }
        active.sort(
            key=lambda one: initiative_rank(
                throws[one].total, player=one.person.is_player, age=one.person.sheet.age
            )
        )
    play.tell(TurnBegan(field.fight.turn, tuple([throws[one] for one in active if throws])))
    return active


def _fair_game(one: Combatant, target: Combatant) -> bool:
    """Only somebody who means to kill attacks those who are down."""
    return target.standing or (target.present and one.stance.wants is Want.KILL)


def _close_combat(field: Field, one: Combatant) -> Procedure[None]:
    target = one.target
    if not (target and one.free and target.present and one.reaches(target)):
        return
    if one.act is Act.STRIKE and _fair_game(one, target):
        yield from attacks.strike(field, one, target)
    elif one.act is Act.GRAB and not target.stance.held_by:
        yield from holds.grab(field, one, target)
    elif one.act is Act.STRIP and (target.stance.held_by or target.person.condition.down):
        holds.strip(field, one, target)


def _take_stock(field: Field) -> Procedure[None]:
    """Offers favors against this turn's blows, all at once, and lets poisons take hold."""
    blows = field.blows[field.settled :]
    field.settled = len(field.blows)
    if blows:
        yield from harm.settle(field.play, blows, [one.person for one in field.ours])
    victims = [(blow, one) for blow in blows if (one := field.by_id.get(blow.victim.id))]
    for blow, victim in victims:
        if blow.wound.harm is Harm.BRUISE and not blow.favor:
            victim.stance.bruises_taken += 1
        elif blow.wound.harm is Harm.EMBARRASSED and blow.favor:
            victim.stance.turns_lost = 0
    were_up = {victim for blow, victim in victims if not blow.before.down}
    floored = [one.person for one in field.party if one in were_up and not one.standing]
    if floored := [person for person in floored if person.able]:
        field.play.note(FightIncident.KNOCKED_DOWN, floored)
    roster.loosen_holds(field)


def _count_the_turn(field: Field) -> None:
    field.mid_turn, field.fight.surprised = False, None
    for one in field.everyone:
        stance, holder = one.stance, one.holder
        if stance.turns_lost:
            stance.turns_lost -= 1
        if holder is None:
            continue
        stance.turns_held += 1
        if holder.stance.wants is Want.ARREST and stance.turns_held > TURNS_TO_ARREST:
            if stance.slippery:
                field.play.note(FightIncident.BOLTED, one.person)
                roster.withdraw(field, one)
            else:
                roster.arrest(field, [one])
        elif tactics.carries_off(holder, one) and stance.turns_held == TURNS_TO_CARRY_OFF:
            field.play.note(FightIncident.DRAGGED, holder.person, one.person)
