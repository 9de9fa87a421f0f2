"""Noticing which circumstances hold, and settling their money each week."""

from newsies_solo.gm.circumstances.incidents import CircumstanceIncident
from newsies_solo.gm.circumstances.view import described, name_of, weekly_cents
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.context.times import in_force, times
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.reasons import UnderACircumstance
from newsies_solo.gm.party import purse
from newsies_solo.rules.circumstances import Shut
from newsies_solo.rules.lodge import WEEK


def review(context: Context) -> None:
    """A circumstance takes effect as the player is told of it, and never before."""
    life, declared = context.state.life, context.scenario.circumstances
    if context.mode is not Mode.LIFE or not (declared or life.circumstances):
        return
    possible = context.circumstance_sieve.passing(context.state, context.progress)
    holding = [name for name in possible if context.holds(declared[name].when)]
    for name in [name for name in life.circumstances if name not in holding]:
        context.note(CircumstanceIncident.CIRCUMSTANCE_ENDED, thing=life.circumstances.pop(name))
    for name in holding:
        if name not in life.circumstances:
            life.circumstances[name] = name_of(context, declared[name])
            words = described(context, declared[name])
            context.note(CircumstanceIncident.CIRCUMSTANCE_BEGAN, thing=words)
    shut = Shut.BANK in times(context).shut
    for child in context.state.pack:
        child.bank_is_shut = shut


def reckon_the_week(context: Context) -> None:
    """Just after midnight. A Saturday that went by in an adventure is made up afterward."""
    if context.mode is not Mode.LIFE or not context.scenario.circumstances:
        return
    review(context)
    life, week = context.state.life, context.state.today.toordinal() // WEEK
    weeks, life.week_reckoned = week - (life.week_reckoned or week), week
    if not (weeks and (hero := living(context)[:1])):
        return
    sums = [(weekly_cents(context, one) * weeks, one) for one in in_force(context).values()]
    # What comes in is there to meet what goes out.
    for cents, circumstance in sorted(sums, key=lambda sum_: sum_[0] < 0):
        reason = UnderACircumstance(name_of(context, circumstance))
        if cents > 0:
            purse.receive(context, hero, cents, reason)
        elif cents:
            purse.pay_with_savings(context, hero, -cents, reason)
