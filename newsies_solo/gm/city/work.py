"""Working at a trade, by the hour."""

from newsies_solo.gm.checks import tasks
from newsies_solo.gm.city import justice
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.promises import CityPromise, check_as_promised
from newsies_solo.gm.city.queries import law_in_sight
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day import clock, exposure
from newsies_solo.gm.day.trade import earners
from newsies_solo.gm.health.incidents import IllnessIncident
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import chits, purse
from newsies_solo.rules.checks import Modifier, Outcome, bonus_of
from newsies_solo.rules.chits import WORTH
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.law import WARNINGS_BEFORE_COURT
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import Odds, check_odds
from newsies_solo.rules.trades import Trade
from newsies_solo.scenario.format.city import Work
from newsies_solo.scenario.language.grammar import counted

HOUR = 60
FALLBACK_TRADE = "odd_jobs"
LEDGER_REASONS = {
    "odd_jobs": MoneyReason.ODD_JOBS,
    "boots": MoneyReason.BOOTS,
    "busking": MoneyReason.BUSKING,
    "begging": MoneyReason.BEGGING,
    "stealing": MoneyReason.STEALING,
}


def can_ply(person: Person, trade: Trade) -> bool:
    return not trade.needs_tools or any(tool in person.items for tool in trade.tools)


def _modifiers(context: Context, person: Person, trade: Trade) -> list[Modifier]:
    tools = [person.quality_of(tool) for tool in trade.tools if tool in person.items]
    return trade.modifiers(
        district=context.place.district,
        weather=context.state.sky,
        clothes=person.clothes,
        tool=min(tools, default=None),
    )


def _earnings(context: Context, trade: Trade, outcome: Outcome) -> int:
    return changed(trade.earnings(outcome), times(context).trades)


def _odds(context: Context, person: Person, trade: Trade) -> Odds:
    return check_odds(
        trade.tn, person.hand(trade.skill, bonus_of(_modifiers(context, person, trade)))
    )


def _hands_for(context: Context, trade: Trade) -> list[Person]:
    """A theft is left to whoever is best at it."""
    hands = [child for child in earners(context, context.able_children) if can_ply(child, trade)]
    hands.sort(key=lambda one: -_odds(context, one, trade).passing)
    return hands[:1] if trade.crime is Grade.D else hands


def _risk(hands: list[Person], trade: Trade) -> str:
    risks = []
    if trade.deed and any(trade.deed not in one.firsts for one in hands):
        risks.append(f"{counted(-WORTH[trade.deed], 'chit')} for certain, the first time")
    if trade.crime:
        warned = any(one.warnings >= WARNINGS_BEFORE_COURT for one in hands)
        in_court = warned or trade.crime is not Grade.E
        risks.append("arrest, a fine or worse" if in_court else "a word from the beat cop")
    return "; ".join(risks)


def _an_hour(context: Context, trade: Trade, hands: list[Person]) -> Option:
    """The odds are those of the first hand, who is the best."""
    best = hands[0]
    modifiers = (*best.modifiers(trade.skill), *_modifiers(context, best, trade))
    note = f"{context.money(_earnings(context, trade, Outcome.SUCCESS))} for a success"
    if len(hands) > 1:
        note += "; each rolls, and these odds are the best"
    return Option(
        "work",
        f"An hour of {trade.name}",
        _odds(context, best, trade),
        Trial(context.called(best), trade.skill.label, trade.tn, modifiers=modifiers),
        minutes=HOUR,
        promise=CityPromise.TRADE,
        note=note,
        risk=_risk(hands, trade),
    )


def work(context: Context, spec: Work) -> Procedure[Next]:
    """Plays one hour, or the decision to stop."""
    trade, frame = context.world.trades[spec.trade], context.frame
    hands = _hands_for(context, trade)
    if not earners(context, context.able_children):
        ill = [child for child in context.able_children if child.ailment.ill]
        context.note(
            IllnessIncident.TOO_ILL if ill else CityIncident.IN_SERVICE,
            ill or context.able_children,
        )
    elif not hands:
        context.note(CityIncident.NO_TOOLS, thing=trade.name)
    if not hands or frame.hours_sold >= spec.hours:
        return OVER
    if free_time.no_time_for(context, HOUR):
        context.note(DayIncident.NOT_AN_HOUR_LEFT)
        return OVER
    go_on = _an_hour(context, trade, hands)
    default = BACK if trade.crime else go_on.id
    question = "Go on?" if frame.hours_sold else "Begin?"
    answer = yield Prompt("work", Topic.SELLING, question, (go_on, Option(BACK, "Stop")), default)
    if answer == BACK:
        return OVER
    frame.hours_sold += 1
    caught = yield from work_an_hour(context, [(one, spec.trade) for one in hands])
    yield from clock.pass_minutes(context, HOUR)
    if caught and trade.crime:
        yield from justice.judge(context, caught, trade.crime)
    return Next(over=caught is not None)


def work_an_hour(context: Context, hands: list[tuple[Person, str]]) -> Procedure[Person | None]:
    """Each hand comes with the id of a trade. Returns anybody who was caught at it."""
    caught = None
    earned: dict[str, list[tuple[Person, int]]] = {}
    for person, trade_id in hands:
        trade = context.world.trades[trade_id]
        key = context.next_key(f"work/{person.id}")
        extra = _modifiers(context, person, trade)
        task = tasks.against_a_number(person, trade.skill, trade.tn, key, extra=extra)
        outcome = yield from check_as_promised(context, task, CityPromise.TRADE)
        earned.setdefault(trade_id, []).append((person, _earnings(context, trade, outcome)))
        exposure.note_the_hour(context, person)
        if trade.deed:
            chits.reckon_deed(context, [person], trade.deed, "work")
        if trade.crime and not outcome.passed and not caught:
            seen = trade.crime is Grade.D and law_in_sight(context, key)
            caught = person if seen or outcome is Outcome.FUMBLE else None
    for trade_id, earnings in earned.items():
        purse.settle(context, earnings, LEDGER_REASONS[trade_id])
        if not (context.unattended or any(cents for _, cents in earnings)):
            context.note(CityIncident.EARNED_NOTHING)
    return caught
