"""Time passing: deadlines, midnight's reckoning, the weather and rumors (5.6, 7, 9.1)."""

from datetime import datetime, time, timedelta

from newsies_solo.gm import care, chits, harm
from newsies_solo.gm.case.facts import settle_answers
from newsies_solo.gm.city.facts import warmth_of
from newsies_solo.gm.events import DayBegan
from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.gm.state import midnight_after
from newsies_solo.rules import chits as chit_rules
from newsies_solo.rules import rumors, weather
from newsies_solo.rules.dice import THREE_DICE, TWO_DICE
from newsies_solo.rules.harm import Injury
from newsies_solo.rules.year import is_white_christmas
from newsies_solo.scenario.grammar import clock_time
from newsies_solo.scenario.models import Deadline

DAY = timedelta(days=1)
_AT_MOST_LATE = timedelta(hours=8)


def next_meant(now: datetime, hour: time) -> datetime:
    """Today's, if that is to come or the pack is only late for it. Otherwise tomorrow's."""
    today = datetime.combine(now, hour)
    return today if now - today < _AT_MOST_LATE else today + DAY


def _is_pending(play: Play, name: str) -> bool:
    """No deadline of the city fires in an adventure's free time."""
    progress = play.progress
    if name in progress.fired or play.state.free_until:
        return False
    if name in progress.fired_on and progress.fired_on[name] == play.state.today:
        return False
    return play.holds(play.scenario.deadlines[name].when)


class FreeTimeOver(Exception):
    """The pack goes back to its adventure, and waits out whatever is left of its free time."""


class OutOfTime(FreeTimeOver):
    """Something would outlast an adventure's free time, which therefore ends without it."""


def no_time_for(play: Play, minutes: int) -> str:
    """Why so long cannot be spared from an adventure's free time, or nothing if it can."""
    until = play.state.free_until
    if until is None or play.state.clock + timedelta(minutes=minutes) <= until:
        return ""
    return f"you must be back by {clock_time(until.time())}"


def time_is_up(play: Play) -> bool:
    """Whether an adventure's free time has run out."""
    return play.state.free_until is not None and play.state.clock >= play.state.free_until


def pending_deadlines(play: Play) -> list[Deadline]:
    return [one for name, one in play.scenario.deadlines.items() if _is_pending(play, name)]


def due_deadline(play: Play) -> tuple[str, Deadline] | None:
    now = play.state.clock
    for name, deadline, at in play.deadlines:
        if (at is None or at <= now) and _is_pending(play, name):
            return name, deadline
    return None


def pass_time(play: Play, until: datetime) -> Procedure[None]:
    """Stops at a deadline. What is left of the wait goes on if that does not move the story."""
    state = play.state
    stop = until = min(until, state.free_until or until)
    for name, _, at in play.deadlines:
        if at and at < stop and _is_pending(play, name):
            stop = max(state.clock, at)
    play.allowance.reach(stop)
    state.waiting_until = until if stop < until else None
    while state.clock < stop:
        midnight = midnight_after(state.clock)
        if midnight <= stop:
            yield from _end_the_day(play)
        state.clock = min(stop, midnight)
        yield from _wear_off(play)
        if state.clock == midnight:
            begin_the_day(play)
            if play.in_life:
                # Its procedures pass time themselves, so it cannot be imported before this module.
                from newsies_solo.gm.city.midnight import reckon_the_life

                yield from reckon_the_life(play)


def pass_minutes(play: Play, minutes: int) -> Procedure[None]:
    start = play.state.waiting_until or play.state.clock
    yield from pass_time(play, start + timedelta(minutes=minutes))


def _wear_off(play: Play) -> Procedure[None]:
    for person in (*play.state.pack, *play.progress.cast.values()):
        before = person.condition
        if not before.poisoned or person.gone:
            continue
        after = before.at(play.state.clock)
        with_us = person.is_player or person.id in play.progress.companions
        if after.injury is Injury.DEAD and with_us:
            yield from harm.face_death(play, person, "the coma")
        elif after != before:
            person.condition = after
            if with_us:
                woke = before.asleep and not after.asleep
                play.note(StoryIncident.WOKE if woke else StoryIncident.WORE_OFF, person)


def _end_the_day(play: Play) -> Procedure[None]:
    state = play.state
    yield from care.tend_the_injured(play, at_the_lodge=False)
    children = [child for child in state.pack if not child.gone]
    hardships = {
        "hunger": [
            (child, chit_rules.hunger_loss(state.sky))
            for child in children
            if child.fed_on != state.today
        ],
        "cold": [(child, chit_rules.cold_loss(state.sky, warmth_of(child))) for child in children],
    }
    for reason, losses in hardships.items():
        chits.suffer_hardship(play, losses, reason)
    if weather.season_of(state.today + DAY) is not weather.season_of(state.today):
        for child in state.pack:
            child.hardship = 0


def begin_the_day(play: Play, *, first: bool = False) -> None:
    state, today = play.state, play.state.today
    if not first or state.weather is None:
        _roll_the_weather(play)
    state.takings_today = 0
    state.bundles = [bundle for bundle in state.bundles if bundle.bought >= today - DAY]
    play.tell(DayBegan(state.clock, state.sky, first))
    settle_rumors(play)
    haunt_the_rumors(play)


def haunt_the_rumors(play: Play) -> None:
    """Halloween's second roll is for adventures. The city's own rumors stay as they were."""
    today = play.state.today
    if weather.is_halloween(today) and not play.scenario.manifest.campaign:
        for name, rumor in play.scenario.rumors.items():
            if rumors.rerolled_at_halloween(rumor.grade, play.progress.rumors[name]):
                _roll_rumor(play, name, f"halloween/{today.year}", "Halloween rolls a rumor again")


def _roll_the_weather(play: Play) -> None:
    state = play.state
    if is_white_christmas(state.today):
        state.weather = weather.Weather.FROZEN
        return
    if state.weather:
        roll = play.roll(TWO_DICE, f"weather/{state.today}/change")
        holds = weather.weather_holds(roll.total)
        play.show_roll("Weather", roll, "as yesterday" if holds else "it changes", secret=True)
        if holds:
            return
    roll = play.roll(TWO_DICE, f"weather/{state.today}")
    state.weather = weather.weather_for(weather.season_of(state.today), roll.total)
    play.show_roll("Weather", roll, state.weather, secret=True)


def settle_rumors(play: Play) -> None:
    """Rolls any rumor, or answer to a question, that has not been."""
    settle_answers(play.case, play.scenario, play.dice)
    for name in play.scenario.rumors:
        if name not in play.progress.rumors:
            _roll_rumor(play, name, "first", "Rumor")


def _roll_rumor(play: Play, name: str, occasion: str, heading: str) -> None:
    rumor = play.scenario.rumors[name]
    roll = play.roll(THREE_DICE, f"story/rumor/{name}/{occasion}")
    grade = rumors.rolled_grade(rumor.grade, tall_tales=play.state.options.tall_tales)
    truth = play.progress.rumors[name] = rumors.truth_of(grade, roll.total)
    if not play.scenario.manifest.campaign:
        play.show_roll(f"{heading}, grade {grade}: {rumor.text}", roll, truth, secret=True)
