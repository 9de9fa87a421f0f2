"""Time passing: deadlines, midnight, the weather and rumors (7, 9.1)."""

from datetime import datetime, time, timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.deadlines import breaks_in
from newsies_solo.gm.day.hearsay import haunt_the_rumors, settle_rumors
from newsies_solo.gm.health import harm
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import midnight_after
from newsies_solo.rules import weather
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.harm import Injury
from newsies_solo.rules.year import is_white_christmas

DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
_AT_MOST_LATE = timedelta(hours=8)


def next_meant(now: datetime, hour: time) -> datetime:
    """Today's, if that is to come or the pack is only late for it. Otherwise tomorrow's."""
    today = datetime.combine(now, hour)
    return today if now - today < _AT_MOST_LATE else today + DAY


def pass_time(context: Context, until: datetime) -> Procedure[None]:
    """Stops at a deadline or an alarm. The rest of the wait goes on, unless the story moves."""
    state = context.state
    stop = until = min(until, state.free_until or until)
    for name, at in context.clock_stoppers:
        if at < stop and breaks_in(context, name):
            stop = max(state.clock, at)
    context.allowance.reach(stop)
    state.waiting_until = until if stop < until else None
    while state.clock < stop:
        midnight, alarm = midnight_after(state.clock), context.wiring.hooks.next_alarm(context)
        if alarm == state.clock:
            state.waiting_until = until
            return
        onward = min(stop, alarm or midnight)
        if onward == midnight:
            for hook in context.wiring.hooks.before_midnight:
                yield from hook(context)
        state.clock = onward
        yield from _wear_off(context)
        if state.clock == midnight:
            begin_the_day(context)
            for hook in context.wiring.hooks.at_midnight:
                yield from hook(context)


def pass_minutes(context: Context, minutes: int) -> Procedure[None]:
    start = context.state.waiting_until or context.state.clock
    return pass_time(context, start + minutes * _MINUTE)


def _wear_off(context: Context) -> Procedure[None]:
    for person in (*context.state.pack, *context.progress.cast.values()):
        before = person.condition
        if not before.poisoned or person.gone:
            continue
        after = before.at(context.state.clock)
        with_us = person.is_player or person.id in context.progress.companions
        if after.injury is Injury.DEAD and with_us:
            yield from harm.face_death(context, person, "the coma")
        elif after != before:
            person.condition = after
            if with_us:
                woke = before.asleep and not after.asleep
                context.note(StoryIncident.WOKE if woke else StoryIncident.WORE_OFF, person)


def begin_the_day(context: Context, *, first: bool = False) -> None:
    state, today = context.state, context.state.today
    if not first or state.weather is None:
        _roll_the_weather(context)
    state.takings_today = 0
    state.bundles = [bundle for bundle in state.bundles if bundle.bought >= today - DAY]
    context.tell_the_day(first=first)
    settle_rumors(context)
    haunt_the_rumors(context)


def _roll_the_weather(context: Context) -> None:
    state = context.state
    if written := context.almanac_today:
        state.weather = written.weather
        return
    if is_white_christmas(state.today):
        state.weather = weather.Weather.FROZEN
        return
    if state.weather:
        roll = context.roll(TWO_DICE, f"weather/{state.today}/change")
        holds = weather.weather_holds(roll.total)
        context.show_roll("Weather", roll, "as yesterday" if holds else "it changes", secret=True)
        if holds:
            return
    roll = context.roll(TWO_DICE, f"weather/{state.today}")
    state.weather = weather.weather_for(weather.season_of(state.today), roll.total)
    context.show_roll("Weather", roll, state.weather, secret=True)
