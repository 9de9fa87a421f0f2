"""Sleeping, in a bed or out of one (5.6, 6.9)."""

from datetime import datetime, time, timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.creatures import humans
from newsies_solo.gm.context.free_time import OutOfTime
from newsies_solo.gm.day import clock, lodge
from newsies_solo.gm.health import care
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.party import chits
from newsies_solo.rules.chits import HOMELESS_WEEK
from newsies_solo.rules.healing import FULL_NIGHT_HOURS, after_a_full_night
from newsies_solo.rules.lodge import LIGHTS_OUT, WEEK
from newsies_solo.scenario.format.activities import Night
from newsies_solo.world.models import Daily

_NOON = time(12)


def _morning_after(since: datetime, night: Night) -> datetime:
    morning = datetime.combine(since, night.until)
    return morning if morning > since else morning + clock.DAY


def sleep_until_morning(context: Context, night: Night) -> Procedure[Next]:
    """If a deadline breaks into the night, the next step sleeps on."""
    frame = context.frame
    frame.asleep_since = frame.asleep_since or context.state.clock
    morning = _morning_after(frame.asleep_since, night)
    yield from clock.pass_time(context, morning)
    if context.state.clock < morning:
        return AGAIN
    frame.asleep_since = None
    return OVER


def sleep(context: Context, night: Night) -> Procedure[Next]:
    """A newsie's night, in which a bed matters."""
    if context.mode is Mode.FREE_TIME:
        raise OutOfTime
    if night.beds == "lodge" and Daily.RENT not in context.world.daily:
        night = night.but(beds="free")
    frame = context.frame
    since = frame.asleep_since or context.state.clock
    people = humans(context)
    # A creature needs no bed of its own, and sleeps by anybody's.
    rough = [person for person in people if not _has_a_bed(person, night, since)]
    rough = context.party if len(rough) == len(people) else rough
    in_bed = [person for person in context.party if person not in rough]
    if frame.asleep_since is None:
        if night.beds == "lodge" and _NOON <= since.time() <= LIGHTS_OUT:
            lodge.serve_dinner(context)
        yield from care.tend_the_injured(context, at_the_lodge=night.beds == "lodge")
        if in_bed:
            context.note(DayIncident.SLEPT, in_bed, wordings=context.world.slept)
        if rough:
            context.note(DayIncident.SLEPT_ROUGH, rough)
    if not (yield from sleep_until_morning(context, night)).over:
        return AGAIN
    if _morning_after(since, night) - since >= timedelta(hours=FULL_NIGHT_HOURS):
        _heal_bruises(context, [person for person in in_bed if not person.gone])
    for person in rough:
        person.nights_rough += 1
    _count_the_night(context, housed=not rough)
    weary = [child for child in rough if child.is_player and child.nights_rough % WEEK == 0]
    chits.suffer_hardship(context, [(child, HOMELESS_WEEK) for child in weary], ChitReason.HOMELESS)
    return OVER


def _count_the_night(context: Context, *, housed: bool) -> None:
    totals = context.state.totals
    totals.nights, totals.slept_rough = totals.nights + 1, totals.slept_rough or not housed
    if totals.nights % WEEK == 0:
        totals.weeks += 1
        if not totals.slept_rough:
            totals.weeks_housed += 1
        totals.slept_rough = False


def _has_a_bed(person: Person, night: Night, since: datetime) -> bool:
    if night.beds == "lodge":
        return person.board_on(since.date()).has_bed
    return night.beds == "free"


def _heal_bruises(context: Context, rested: list[Person]) -> None:
    if bruised := [one for one in rested if one.condition.bruises or one.condition.toy_bruises]:
        for person in bruised:
            person.condition = after_a_full_night(person.condition)
        context.note(DayIncident.BRUISES_HEALED, bruised)
