"""Which adventures are on offer at this moment, and when to look again."""

from datetime import date, datetime, time, timedelta
from itertools import islice

from newsies_solo.gm.city.offers import seasons
from newsies_solo.gm.city.offers.board import Noticeboard, board_of
from newsies_solo.gm.city.queries import life_is_over
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.day.deadlines import breaks_in
from newsies_solo.gm.model.mode import Mode
from newsies_solo.rules.weather import Season
from newsies_solo.rules.year import next_season
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.offer import FIRST_THING, Lead

SPACING = timedelta(days=4)
"""After the start of a life, an offer or an adventure, before one that has no day of its own."""
_KEPT_CLEAR = 7
"""Days before a fixed one, which an adventure that was begun in them might swallow."""
_EVERYDAY = ("night", "sell", "work", "lodge", Service.ROUTINE, Service.OFFERS)


def board_in(context: Context) -> Noticeboard:
    return board_of(context.library, context.scenario)


def leads_due(context: Context) -> list[Lead]:
    """One that the pack was in the middle of comes alone, and a fixed day goes before the rest."""
    if context.mode is not Mode.LIFE:
        return []
    board, state = board_in(context), context.state
    life, today = state.life, state.today
    has_turned = seasons.has_turned(context)
    if not (has_turned or board.on(today) or state.left_off or life.rehearsing):
        return []
    if not context.able_children or life_is_over(context):
        return []
    if rehearsed := board.lead(life.rehearsing):
        return [rehearsed]
    if unfinished := _unfinished(context, board):
        return [unfinished]
    return _by_themselves(context, board) or (_of_the_season(context, board) if has_turned else [])


def _by_themselves(context: Context, board: Noticeboard) -> list[Lead]:
    today, now = context.state.today, context.state.clock.time()
    waiting = [lead for lead in board.on(today) if _is_open(context, lead, today)]
    if not any(lead.hours[0] <= now <= lead.hours[1] for lead in waiting):
        return []
    # One that starts later in the day can share the menu only if it has no other day.
    fixed = [lead for lead in waiting if lead.offer.day and _can_come(context, board, lead)]
    if fixed:
        return fixed if any(lead.hours[0] <= now for lead in fixed) else []
    if not _has_room(context, board):
        return []
    in_time = (lead for lead in waiting if lead.hours[0] <= now <= lead.hours[1])
    can_come = (one for one in in_time if _can_come(context, board, one))
    return list(islice(can_come, seasons.MOST_LEADS))


def _of_the_season(context: Context, board: Noticeboard) -> list[Lead]:
    if not (FIRST_THING[0] <= context.state.clock.time() <= FIRST_THING[1]):
        return []
    if not _has_room(context, board):
        return []
    today, passed = context.state.today, context.state.life.passed_over
    possible = [
        lead
        for lead in board.seasonal.values()
        if lead.offer.is_for(today)
        and _is_unplayed(context, lead)
        and (lead.offer.again or lead.id not in passed)
        and _can_come(context, board, lead)
    ]
    return seasons.shortlist(context, possible)


def next_alarm(context: Context) -> datetime | None:
    """Now, if the city is about to make an offer. Else the next hour today at which it might."""
    if context.mode is not Mode.LIFE:
        return None
    board, state = board_in(context), context.state
    leads, has_turned = board.on(state.today), seasons.has_turned(context)
    if not (leads or has_turned or state.left_off):
        return None
    if any(breaks_in(context, name) for name in board.deadlines) and leads_due(context):
        return state.clock
    hours = [lead.hours[0] for lead in leads] + [left.at.time() for left in state.left_off.values()]
    hours += [FIRST_THING[0]] if has_turned else []
    later = [hour for hour in hours if hour > state.clock.time()]
    return datetime.combine(state.today, min(later)) if later else None


def is_wanted(context: Context, lead: Lead) -> bool:
    """Whether what its author asks of the life is so."""
    is_in_turn = not lead.follows or lead.follows in context.state.life.endings
    return is_in_turn and context.holds(lead.offer.when)


def _can_come(context: Context, board: Noticeboard, lead: Lead) -> bool:
    return is_wanted(context, lead) and board.is_sound(lead.id)


def _is_unplayed(context: Context, lead: Lead) -> bool:
    return lead.id not in context.state.life.endings and lead.id not in context.state.left_off


def _is_open(context: Context, lead: Lead, day: date) -> bool:
    """It has been neither begun nor turned down."""
    life = context.state.life
    if not _is_unplayed(context, lead):
        return False
    if declined := life.declined.get(lead.id):
        return lead.offer.again and day >= _next_year(declined)
    formerly = tuple(f"{scene}." for scene in lead.offer.aliases)
    return not (formerly and any(one.startswith(formerly) for one in context.progress.chosen))


def _next_year(day: date) -> date:
    """When the season of this day next begins."""
    for _ in Season:
        day = next_season(day)
    return day


def _unfinished(context: Context, board: Noticeboard) -> Lead | None:
    """It is taken up at the time of day at which it broke off."""
    state = context.state
    for name, left in state.left_off.items():
        hour = left.at.time()
        is_time = hour <= state.clock.time() <= _soon_after(hour)
        if is_time and _is_at_ease(context) and board.is_sound(name):
            return context.library.scenario(name).manifest.as_a_lead(name)
    return None


def _soon_after(hour: time) -> time:
    return hour.replace(hour=hour.hour + 1) if hour.hour < 23 else time.max


def _has_room(context: Context, board: Noticeboard) -> bool:
    """For an adventure that could as well come another day."""
    life, today = context.state.life, context.state.today
    latest = max(filter(None, (context.progress.began, life.offered_on, life.came_back_on)))
    if today < latest + SPACING or not _is_at_ease(context):
        return False
    if (free_on := living(context)[0].ward_until) and today < free_on:
        return False
    ahead = (today + timedelta(days) for days in range(_KEPT_CLEAR + 1))
    return not any(
        lead.offer.day and _is_open(context, lead, day) and is_wanted(context, lead)
        for day in ahead
        for lead in board.on(day)
    )


def _is_at_ease(context: Context) -> bool:
    """The hero is about an ordinary day, and not in the middle of one of the city's own stories."""
    city, stack, scene = context.scenario, context.state.stack, context.scene
    if living(context)[0] not in context.able_children or context.elsewhere:
        return False
    if any(frame.scene in city.encounters for frame in stack):
        return False
    on_the_street = context.frame.scene == city.manifest.campaign
    return on_the_street or (scene.service or scene.activity) in _EVERYDAY
