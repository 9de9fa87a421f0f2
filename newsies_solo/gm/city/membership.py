"""Children leaving the pack for good, and others taking their places."""

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.context.variables import slot
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.reasons import ChitReason, MoneyReason
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.party import chits, purse
from newsies_solo.rules import year
from newsies_solo.rules.creation import chit_cap, starting_chits
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.limits import LARGEST_PACK


def has_room(context: Context) -> bool:
    """A place is kept for one who is in hospital or in jail."""
    return len(living(context)) < LARGEST_PACK


def farewell(context: Context, beat: Beat, _: str) -> None:
    _not_in_a_fight(context, "farewell")
    leaving, pack = context.facts.person(beat.farewell or ""), living(context)
    friends = [child for child in pack[1:] if child is not context.hero]
    if leaving and any(child is leaving for child in friends):
        see_off(context, leaving, CityIncident.WENT_THEIR_WAY, MoneyReason.TAKEN_ALONG)


def see_off(context: Context, leaving: Person, incident: CityIncident, reason: MoneyReason) -> None:
    """They take what is theirs, but for their stake in any papers that are still unsold."""
    context.note(incident, leaving, thing=context.money(leaving.wealth) if leaving.wealth else "")
    # From a bank that is shut, they have only the passbook to take.
    purse.draw(context, [leaving], leaving.at_bank, at_the_bank=True)
    purse.transfer(context, [(leaving, leaving.at_lodge)], at_the_bank=False)
    purse.pay(context, [leaving], leaving.cents, reason)
    leaving.retired = True
    heir = living(context)[0].id
    for bundle in context.state.bundles:
        if leaving.id in bundle.stakes:
            bundle.stakes[heir] = bundle.stakes.get(heir, 0) + bundle.stakes.pop(leaving.id)


def recruit(context: Context, beat: Beat, _: str) -> None:
    _not_in_a_fight(context, "recruit")
    name, progress, state = beat.recruit or "", context.progress, context.state
    if name in progress.recruited or context.character(name).gone or not has_room(context):
        return
    child, member = context.meet(name), context.scenario.cast[name]
    del progress.cast[name]
    if name in progress.companions:
        progress.companions.remove(name)
    _give_a_lasting_id(context, child)
    child.full_name, child.apart = member.full_name or child.name, False
    if not context.world.is_own:
        child.born, child.father, child.mother = member.born, member.father, member.mother
    child.chit_cap = chit_cap(child.sheet.age)
    child.birthday = year.UNKNOWN_BIRTHDAY
    if context.scenario_named(state.stack[0].scenario).is_a_life:
        child.next_birthday = year.next_birthday(child.birthday, state.today)
    state.pack.append(child)
    context.note(CityIncident.JOINED_THE_PACK, child)
    brought, child.cents = child.cents, 0
    purse.receive(context, [child], brought, MoneyReason.BROUGHT_ALONG)
    chits.change(context, [(child, starting_chits(child.sheet.age))], ChitReason.JOINING_THE_PACK)


def _give_a_lasting_id(context: Context, child: Person) -> None:
    """One that no cast of a later adventure can have."""
    name, state, variables = child.id, context.state, context.progress.variables
    was = {variable: slot(variable, child) for variable in context.scenario.person_variables}
    child.id = context.progress.recruited[name] = f"{name}#pack{len(state.pack) + 1}"
    for variable, old in was.items():
        if old in variables:
            variables[slot(variable, child)] = variables.pop(old)
    if state.actor == name:
        state.actor = child.id


def _not_in_a_fight(context: Context, key: str) -> None:
    if context.state.fight:
        raise StoryError(f"`{key}` must wait until the fight is over.")
