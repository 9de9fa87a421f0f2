"""Going from one district to another."""

from newsies_solo.gm.checks import rolling, tasks
from newsies_solo.gm.checks.tasks import Stakes
from newsies_solo.gm.city import justice
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.promises import CityPromise
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.creatures import humans
from newsies_solo.gm.context.item_names import tell_loss
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import advice, purse
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import all_pass, check_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.travel import (
    FARE,
    FARE_DODGING_TN,
    RIDES_IN_SOME_TOKENS,
    Conveyance,
    minutes_between,
)
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import counted, listed
from newsies_solo.world.ids import BICYCLE, HOME, TOKENS
from newsies_solo.world.models import World

_NEAREST = 4
_RIDERS = 2
"""One pedals, and one sits on the handlebars."""
_WORDS = {
    Conveyance.FOOT: "Walk",
    Conveyance.BICYCLE: "Ride",
    Conveyance.TRAIN: "Take the train",
    Conveyance.DODGING: "Dodge the fare",
}
_WENT_BY = {
    Conveyance.FOOT: CityIncident.WENT_BY_FOOT,
    Conveyance.BICYCLE: CityIncident.WENT_BY_BICYCLE,
    Conveyance.TRAIN: CityIncident.WENT_BY_TRAIN,
    Conveyance.DODGING: CityIncident.WENT_BY_DODGING,
}


def minutes_to(context: Context, district: str, by: Conveyance) -> int:
    districts = context.world.districts
    return minutes_between(districts[context.place.district].at, districts[district].at, by)


def has_bicycles(people: list[Person]) -> bool:
    """One of grade E cannot be ridden until it is mended."""
    sound = [one.items.count(BICYCLE) for one in people if one.quality_of(BICYCLE) is not Grade.E]
    return _RIDERS * sum(sound) >= len(people)


def without_paying(context: Context) -> Conveyance:
    return Conveyance.BICYCLE if has_bicycles(context.party) else Conveyance.FOOT


def go(context: Context, district: str, by: Conveyance) -> Procedure[None]:
    minutes = minutes_to(context, district, by)
    context.state.place = district
    yield from clock.pass_minutes(context, minutes)


def travel(context: Context, _: Service) -> Procedure[Next]:
    """Asks where to and, if there is more than one way, how; and makes the journey."""
    world = context.world
    options = (Option(BACK, "Stay here"), *_destinations(context))
    where = yield Prompt("travel", Topic.CITY, "Where to?", options, BACK, more="Farther off…")
    if where == BACK:
        return OVER
    answer = yield from _how(context, where)
    if answer == BACK:
        return OVER
    by = Conveyance(answer)
    if by is Conveyance.TRAIN:
        _pay_the_fares(context)
    elif by is Conveyance.DODGING and (caught := (yield from _caught_at_the_gate(context))):
        context.note(CityIncident.CAUGHT_DODGING, caught)
        yield from clock.pass_minutes(context, minutes_to(context, where, Conveyance.TRAIN))
        yield from justice.judge(context, caught, Grade.D)
        return OVER
    context.note(_WENT_BY[by], context.party, thing=world.districts[where].name)
    yield from go(context, where, by)
    return OVER


def _destinations(context: Context) -> list[Option]:
    """The nearest are shown, with home and wherever the papers in hand sell well."""
    world, by = context.world, without_paying(context)
    options = [
        Option(name, one.name, minutes=minutes_to(context, name, by), note=_draw_of(world, name))
        for name, one in world.districts.items()
        if name != context.place.district
    ]
    options.sort(key=lambda option: option.minutes)
    markets = [name for one in context.state.bundles for name in world.papers[one.paper].good_in]
    shown = {HOME, *markets, *(option.id for option in options[:_NEAREST])}
    if sum(option.id not in shown for option in options) < 2:
        return options
    return advice.tuck_all_but(options, shown)


def _how(context: Context, where: str) -> Procedure[str]:
    ways, free = [_way(context, where, by) for by in Conveyance], without_paying(context)
    open_ways = [way.id for way in ways if not way.why_not]
    if free in open_ways and {*open_ways} <= {free, Conveyance.FOOT}:
        return free
    question = f"To {context.world.districts[where].name}. How?"
    options = (*ways, Option(BACK, "Stay here"))
    default = free if free in open_ways else BACK
    return (yield Prompt("conveyance", Topic.CITY, question, options, default))


def _caught_at_the_gate(context: Context) -> Procedure[Person | None]:
    """They go under one at a time, and the rest think better of it if one is caught."""
    key, caught, unaided = context.next_key("fare_dodging"), None, True
    for child in context.able_children:
        task = tasks.against_a_number(
            child, Skill.STEALTH, FARE_DODGING_TN, f"{key}/{child.id}", Stakes.STORY
        )
        result = yield from rolling.attempt(context, task)
        unaided &= result.first.outcome.passed
        if not rolling.conclude(context, child, result).outcome.passed:
            caught = child
            break
    context.tell(Settled(CityPromise.FARE_DODGING, unaided))
    return caught


def _draw_of(world: World, district: str) -> str:
    papers = [paper.name for paper in world.papers.values() if district in paper.good_in]
    draws = ["the Lodge is here"] if district == HOME else []
    if papers:
        draws.append(f"good for {listed(papers)}")
    return "; ".join(draws)


def _rides(people: list[Person]) -> int:
    return sum(
        RIDES_IN_SOME_TOKENS * one.items.count(TOKENS) - one.rides_taken
        for one in people
        if TOKENS in one.items
    )


def _way(context: Context, district: str, by: Conveyance) -> Option:
    party, districts = context.party, context.world.districts
    option = Option(by.value, _WORDS[by], minutes=minutes_to(context, district, by))
    if late := free_time.no_time_for(context, option.minutes):
        return option._replace(why_not=late)
    if by is Conveyance.BICYCLE and not has_bicycles(party):
        return option._replace(why_not="it takes a sound bicycle for every two of you")
    if by in (Conveyance.FOOT, Conveyance.BICYCLE):
        return option
    if not (districts[district].station and districts[context.place.district].station):
        return option._replace(why_not="the train does not stop there")
    if by is Conveyance.DODGING:
        return _dodging(context, option)
    riders = len(humans(context))
    tokens = min(riders, _rides(party))
    cents = FARE * (riders - tokens)
    note = counted(tokens, "token") if tokens else ""
    return option._replace(
        cents=cents, note=note, why_not=purse.cannot_spend(context, cents, party)
    )


def _dodging(context: Context, option: Option) -> Option:
    """The odds are of nobody being caught."""
    children = context.able_children
    each = tuple(check_odds(FARE_DODGING_TN, one.hand(Skill.STEALTH)) for one in children)
    several = len(children) > 1
    harm = tuple(
        modifier._replace(name=f"{modifier.name} ({one.name})") if several else modifier
        for one in children
        for modifier in one.modifiers(Skill.STEALTH)
    )
    who = "everyone" if several else ""
    return option._replace(
        odds=all_pass(each),
        trial=Trial(who, Skill.STEALTH.label, FARE_DODGING_TN, modifiers=harm),
        risk="arrest, a fine or worse",
        promise=CityPromise.FARE_DODGING,
    )


def _pay_the_fares(context: Context) -> None:
    fares = 0
    for _ in humans(context):
        holder = next((one for one in context.party if TOKENS in one.items), None)
        if holder is None:
            fares += FARE
            continue
        holder.rides_taken = (holder.rides_taken + 1) % RIDES_IN_SOME_TOKENS
        if not holder.rides_taken:
            holder.items.remove(TOKENS)
            tell_loss(context, holder, TOKENS)
    purse.spend(context, context.party, fares, MoneyReason.FARES)
