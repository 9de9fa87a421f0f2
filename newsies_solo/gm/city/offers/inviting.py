"""Putting the leads to the player, and the words that follow an adventure."""

from newsies_solo.gm.city.offers import seasons
from newsies_solo.gm.city.offers.former import follow_former_scenes
from newsies_solo.gm.city.offers.timing import board_in, is_wanted, leads_due
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import within_limits
from newsies_solo.gm.model.events import Narrated
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import purse
from newsies_solo.rules.weather import season_of
from newsies_solo.scenario.format.offer import Decline, Lead
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.scenario.language.styled import unstyled

OFFERS, PLAY, DECLINE = "offers", "play", "decline"
_LET_IT_GO = "Keep to your own corner, and let {} go by"
_ONE_THING = "There is time in a season for one thing besides a living, and more than one wants it."
STOP = Option("stop_the_routine", "Afterward, stop the routine: you have things to see to…")


def invite(context: Context) -> Procedure[str | None]:
    """Returns the adventure that is taken, if any. The others on its menu wait for another day."""
    if not (leads := leads_due(context)):
        return None
    life = context.state.life
    if at_the_turn := leads[0].offer.seasonal and leads[0].id not in context.state.left_off:
        _tell_of_the_turn(context, leads)
    for lead in leads:
        _tell_of(context, lead)
    options = [*(_to_accept(context, lead) for lead in leads), _to_decline(context, leads)]
    answer = yield from _ask(context, options, at_the_turn=at_the_turn)
    context.last_choice = unstyled(next(one.label for one in options if one.id == answer))
    life.offered_on, life.rehearsing = context.state.today, ""
    taken = OptionId.parse(answer).argument or None
    if at_the_turn:
        seasons.settle(context, leads, taken)
    for lead in leads:
        if taken in (None, lead.id) and lead.id in context.library.installed:
            life.editions[lead.id] = context.library.scenario(lead.id).manifest.version
            life.titles[lead.id] = lead.title
        if taken is None:
            _decline(context, lead)
    return taken


def _tell_of_the_turn(context: Context, leads: list[Lead]) -> None:
    today = context.state.today
    words = f"{capital(season_of(today))}, {today.year}."
    is_the_first_choice = len(leads) > 1 and not context.state.life.passed_over
    context.tell(Narrated(f"{words} {_ONE_THING}" if is_the_first_choice else words))


def _ask(context: Context, options: list[Option], *, at_the_turn: bool) -> Procedure[str]:
    """A routine that would run on into the new season can be stopped here."""
    prompt = Prompt(OFFERS, Topic.STORY, "What do you do?", tuple(options))
    passage, today = context.state.life.passage, context.state.today
    if at_the_turn and passage and passage.runs_on_to and today < passage.runs_on_to:
        answer = yield prompt._replace(options=(*options, STOP))
        if answer != STOP.id:
            return answer
        passage.until, passage.runs_on_to = today, None
        prompt = prompt._replace(question="The routine will stop. First, what do you do?")
    return (yield prompt)


def _tell_of(context: Context, lead: Lead) -> None:
    life = context.state.life
    if life.rehearsing and not is_wanted(context, lead):
        context.tell(Narrated("(No life would offer this now: its `when` or `follows` is unmet.)"))
    if lead.id in context.state.left_off:
        context.tell(Narrated(f"You have business that was left unfinished: {lead.title}."))
    elif lead.offer.reminder and (lead.id in life.passed_over or lead.id in life.declined):
        context.narrate(lead.offer.reminder)
    elif lead.offer.text:
        context.narrate(lead.offer.text)
    else:
        context.tell(Narrated(f"Word goes along the corners: {lead.title}. {lead.blurb}".strip()))


def _to_accept(context: Context, lead: Lead) -> Option:
    if lead.id in context.state.left_off:
        label = f"Take up {lead.title} where you left off"
    elif (words := context.line(lead.offer.label)) and lead.offer.seasonal:
        label = words
    elif words and lead.title not in words:
        label = f"{words} (play {lead.title})"
    else:
        label = words or f"Play {lead.title}"
    return Option(str(OptionId(PLAY, lead.id)), label, risk=context.line(lead.offer.risk))


def _to_decline(context: Context, leads: list[Lead]) -> Option:
    if len(leads) > 1:
        return Option(DECLINE, _LET_IT_GO.format("them"))
    if leads[0].id in context.state.left_off:
        return Option(DECLINE, "Let it drop", risk="what you had done in it is forgotten")
    own = context.line((leads[0].offer.decline or Decline()).label)
    return Option(DECLINE, own or _LET_IT_GO.format("the adventure"))


def _decline(context: Context, lead: Lead) -> None:
    life = context.state.life
    life.declined[lead.id] = context.state.today
    if context.state.left_off.pop(lead.id, None) or not (decline := lead.offer.decline):
        return
    context.narrate(decline.text)
    if decline.money > 0:
        purse.receive(context, context.children, decline.money, purse.occasion(context))
    elif decline.money:
        purse.pay(context, context.children, -decline.money, purse.occasion(context))


def brought_into(context: Context, adventure: Scenario) -> dict[str, bool | int | str]:
    """The values that its variables begin with, by its offer."""
    offer = adventure.manifest.offer
    if offer is None or not offer.brings or not context.scenario.is_a_life:
        return {}
    names = set(offer.brings)
    if not context.library.is_the_city(context.scenario):
        from newsies_solo.scenario.loading.references import can_be_brought

        names = can_be_brought(offer, adventure, context.scenario, context.library)
    values = {n: context.facts.value(one, {}) for n, one in offer.brings.items() if n in names}
    return {n: within_limits(one) if type(one) is int else one for n, one in values.items()}


def come_back(context: Context, adventure: str) -> None:
    """From an adventure that has ended."""
    if context.mode is Mode.LIFE:
        context.state.life.came_back_on = context.state.today
        follow_former_scenes(context.state, board_in(context))
        _tell_the_afterward(context, adventure)


def walk_out(context: Context) -> None:
    """A life may begin with an adventure behind it."""
    if context.mode is Mode.LIFE:
        for adventure in context.state.life.endings:
            if adventure in context.library.installed:
                context.state.life.editions.setdefault(adventure, None)
                if lead := board_in(context).leads.get(adventure):
                    context.state.life.titles[adventure] = lead.title
            _tell_the_afterward(context, adventure)


def _tell_the_afterward(context: Context, adventure: str) -> None:
    if lead := board_in(context).lead(adventure):
        context.narrate(lead.offer.afterward)
