"""A spell of selling papers: one question, and then an hour to a step until it is over (9.3)."""

from dataclasses import replace

from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.day import clock
from newsies_solo.gm.day.deadlines import due_deadline
from newsies_solo.gm.day.pitches import HOUR, all_stale
from newsies_solo.gm.day.prospects import Prospects
from newsies_solo.gm.day.selling_hour import sell_for_an_hour
from newsies_solo.gm.day.selling_menu import choose_a_spell
from newsies_solo.gm.day.trade import sellers_here
from newsies_solo.gm.model.events import Ventured
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.model.state import Spell
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.hawking import Manner
from newsies_solo.scenario.format.activities import Selling


def sell(context: Context, spec: Selling) -> Procedure[Next]:
    """Plays one hour, after the question if it is the first."""
    state, frame, sellers = context.state, context.frame, sellers_here(context)
    if not state.bundles or not sellers or frame.hours_sold >= spec.hours:
        return OVER
    if frame.spell and _is_over(context, frame.spell):
        return OVER
    if free_time.no_time_for(context, HOUR):
        context.note(DayIncident.NOT_AN_HOUR_LEFT)
        return OVER
    if spell := frame.spell:
        yield from sell_for_an_hour(context, spec, sellers, spell)
    elif chosen := (yield from choose_a_spell(context, spec)):
        spell = yield from _first_hour(context, spec, sellers, chosen)
    else:
        return OVER
    frame.hours_sold += 1
    yield from clock.pass_minutes(context, HOUR)
    # Whatever breaks in may change the player's mind, so what is left is a new spell.
    broken = spec.ask and due_deadline(context) and not _is_over(context, spell)
    if not frame.spell:
        state.totals.spells_of_selling += 1
    frame.spell = None if broken else spell
    return AGAIN


def _is_over(context: Context, spell: Spell) -> bool:
    """Yesterday's papers are sold only on request."""
    return context.frame.hours_sold >= spell.until or (all_stale(context) and not spell.stale)


def _first_hour(
    context: Context, spec: Selling, sellers: list[Person], spell: Spell
) -> Procedure[Spell]:
    """Returns the spell as it goes on."""
    leader, bold = sellers[0], spell.manner is not Manner.PLAIN
    if bold and not (yield from _gets_away(context, spec, leader, spell)):
        if spell.manner is Manner.CORNER:
            leader.condition = leader.condition.after(Harm.BRUISE, context.state.clock)
            return replace(spell, manner=Manner.PLAIN)
        spell = replace(spell, found_out=True)
    yield from sell_for_an_hour(context, spec, sellers, spell)
    return spell


def _gets_away(context: Context, spec: Selling, leader: Person, spell: Spell) -> Procedure[bool]:
    needed = Prospects(context, spec).face_needed(spell.manner)
    key = f"selling/spell/{context.state.totals.spells_of_selling}"
    die = yield from roll_for(context, leader, ONE_DIE, key, "luck")
    ventured = Ventured(spell.manner, context.subject(leader), die, needed)
    context.tell(ventured)
    context.tell(Settled(RollPromise.BOLD_SELLING, ventured.got_away))
    return ventured.got_away
