"""One turn of a fight, in the steps of section 6.1."""

from newsies_solo.gm.checks import throws
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent, battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.fight import (
    arrivals,
    closing,
    going_on,
    intents,
    last_chance,
    menu,
    nerve,
    roster,
    wants,
)
from newsies_solo.gm.fight.action import Action
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.fight.orders import Order, Verb
from newsies_solo.gm.health import harm
from newsies_solo.gm.health.effects import punish_disobedience
from newsies_solo.gm.model.blow import Blow
from newsies_solo.gm.model.events import TurnBegan, TurnEnded
from newsies_solo.gm.model.fight import FightResult
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.story import choices
from newsies_solo.gm.story.choice_menu import ChoiceMenu, choice_in
from newsies_solo.rules.combat import initiative_rank
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.holds import TURNS_TO_ARREST, TURNS_TO_CARRY_OFF
from newsies_solo.scenario.format.fighters import Want
from newsies_solo.world.models import Pronouns


def take_turn(context: Context) -> Procedure[Move | None]:
    field = battlefield(context)
    fight = field.fight
    field.clear()
    field.awaiting_order, stunts, earlier = True, ChoiceMenu(context), fight.last_order
    before = going_on.situation(field) if fight.playing_out else None
    answer = _order_without_asking(field) or (yield from menu.ask_for_order(field, stunts))
    if answer is None:
        return None
    stunt = None
    if choice_in(answer) in context.scenario.choices:
        stunt = yield from stunts.pick(answer)
        if stunt is None:
            return None
    order = Order(Verb.WAIT) if stunt else Order.parse(answer)
    if order.verb is Verb.GIVE_UP:
        field.awaiting_order = False
        closing.give_up(field)
        return (yield from closing.close(field, FightResult.GAVE_UP))
    if order.verb is Verb.PLAY_OUT:
        fight.playing_out = True
        return None

    field.awaiting_order, field.mid_turn = False, True
    fight.last_order = stunt.path if stunt else str(answer)
    once_only = stunt or order.verb is Verb.SHOUT or not _can_take_orders(field.hero)
    fight.turn += 1
    initiative, move = _initiative(field), None
    if stunt:
        busy, move = yield from choices.carry_out(context, *stunt)
        roster.call_the_roll(field)
        for one in field.everyone:
            if any(one.person is person for person in busy):
                one.intend(Intent.BUSY)
    if not move and not closing.decided(field):
        yield from _obey(field, order, initiative)
    yield from _take_stock(field)
    # The pain comes after the act, so that the roll is the one whose odds were shown.
    punish_disobedience(context, [one.person for one in field.party if one.act is not Intent.WAIT])
    if not move and not closing.decided(field):
        nerve.check_for_victory(field)
    _count_the_turn(field)
    context.tell(TurnEnded())
    if not move and not closing.decided(field):
        move = yield from arrivals.arrive(field)
        roster.call_the_roll(field)
    if move:
        return (yield from closing.close(field, None, move))
    if result := closing.decided(field) or (FightResult.LOST if closing.is_lost(field) else None):
        return (yield from closing.close(field, result))
    if fight.running or once_only:
        fight.last_order = Verb.RUN.value if fight.running else earlier
    fight.deserting = field.leaving_escort
    fight.playing_out = fight.playing_out and going_on.situation(field) == before
    return None


def _can_take_orders(hero: Combatant) -> bool:
    return not hero.surprised and (hero.person.able or hero.person.condition.may_stagger)


def _order_without_asking(field: Battlefield) -> str | None:
    if not _can_take_orders(field.hero):
        return Verb.WAIT
    if field.fight.must_run:
        return Verb.RUN
    return going_on.next_order(field).id if field.fight.playing_out else None


def _obey(field: Battlefield, order: Order, initiative: list[Combatant]) -> Procedure[None]:
    context, fight, hero = field.context, field.fight, field.hero
    fight.running = order.verb is Verb.RUN or fight.must_run
    fight.must_run = False
    act = Intent.RUN if fight.running else order.intent
    if order.verb is Verb.SHOUT:
        fight.shouted_on = fight.turn
        context.note(FightIncident.SHOUTED, hero.person)
    idle = intents.declare(field, act, field.by_id.get(order.whom))
    for child in field.children:
        if child.act is Intent.SHIELD and child.target:
            context.note(FightIncident.SHIELDED, child.person, child.target.person)
    action = Action(field, initiative)
    yield from action.play_out()
    talkers = [foe.person for foe in idle if foe.free and foe.person.pronouns is not Pronouns.IT]
    if talkers and not field.got_away and fight.turn % 3 == 1:
        context.note(FightIncident.JEERED, talkers)
    yield from _take_stock(field)
    yield from action.second_chances()


def _take_stock(field: Battlefield) -> Procedure[None]:
    """Offers favors against this turn's blows, all at once, and lets poisons take hold."""
    blows = field.blows[field.settled :]
    field.settled = len(field.blows)
    if blows:
        last_chance.weigh(field, blows)
        yield from harm.settle(field.context, blows, [one.person for one in field.ours])
        _count_the_blows(field, blows)
    roster.loosen_holds(field)


def _count_the_blows(field: Battlefield, blows: list[Blow]) -> None:
    victims = [(blow, one) for blow in blows if (one := field.by_id.get(blow.victim.id))]
    for blow, victim in victims:
        if blow.wound.harm is Harm.BRUISE and not blow.favor:
            victim.stance.bruises_taken += 1
        elif blow.wound.harm is Harm.EMBARRASSED and blow.favor:
            victim.stance.turns_lost = 0
    were_up = {victim for blow, victim in victims if not blow.before.down}
    floored = [one.person for one in field.party if one in were_up and not one.standing]
    if floored := [person for person in floored if person.able]:
        field.context.note(FightIncident.KNOCKED_DOWN, floored)


def _initiative(field: Battlefield) -> list[Combatant]:
    """Opens the turn. After a surprise there is no roll (6.2.2); an escort never attacks."""
    context, rolls = field.context, {}
    active = [one for one in field.everyone if one.free and one is not field.escort]
    if len(active) > 1 and not field.fight.surprised:
        rolls = {
            one: throws.unseen_throw(
                context, one.person, one.going.skill, field.key(one, "initiative")
            )
            for one in active
        }
        active.sort(
            key=lambda one: initiative_rank(
                rolls[one].total, player=one.person.is_player, age=one.person.sheet.age
            )
        )
    context.tell(TurnBegan(field.fight.turn, tuple([rolls[one] for one in active if rolls])))
    return active


def _count_the_turn(field: Battlefield) -> None:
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
                field.context.note(FightIncident.BOLTED, one.person)
                roster.withdraw(field, one)
            else:
                roster.arrest(field, [one])
        elif wants.carries_off(holder, one) and stance.turns_held == TURNS_TO_CARRY_OFF:
            field.context.note(FightIncident.DRAGGED, holder.person, one.person)
