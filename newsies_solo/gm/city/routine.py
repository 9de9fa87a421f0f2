"""Letting a week, a season or a year pass under the routine."""

from datetime import datetime

from newsies_solo.gm.city import encounters, pursuits, routine_day, routine_plan, spare_hours
from newsies_solo.gm.city.passage import sum_up, unseen, wealth_of_the_pack
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.life import Affairs, Passage
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.rules import year
from newsies_solo.rules.lodge import BREAKFAST_TIME
from newsies_solo.scenario.format.city import Service


def follow_routine(context: Context, _: Service) -> Procedure[Next]:
    """Plays a morning, an afternoon or a night; or, with no days passing yet, asks for a plan."""
    state, passage = context.state, context.state.life.passage
    if context.mode is not Mode.LIFE:
        return OVER
    if passage is None:
        return (yield from routine_plan.plan_the_routine(context))
    today, hour = state.today, state.clock.hour
    asleep = context.frame.asleep_since is not None or state.clock.time() < BREAKFAST_TIME
    if not asleep and (passage.stop or today >= passage.until):
        return _end_the_season(context, passage)
    if passage.met_something:
        return (yield from _after_an_encounter(context, passage))
    if passage.pursuits_changed:
        return (yield from _ask_about_the_spare_hours(context, passage))
    a_new_day = not asleep and passage.morning_done != today and hour < 12
    if a_new_day and today.weekday() in pursuits.SPARE_DAYS and spare_hours.has_news(context):
        # The asking is a step of its own, so that a checkpoint stands before it.
        pause(context)
        passage.pursuits_changed = True
        return AGAIN
    key = ""
    with unseen(context, passage):
        if a_new_day:
            passage.morning_done, key = today, f"chance/{today}/morning/routine"
            passage.wealth.append(wealth_of_the_pack(context))
            yield from routine_day.morning(context)
        elif not asleep and passage.afternoon_done != today and hour < 17:
            passage.afternoon_done, key = today, f"chance/{today}/afternoon/routine"
            yield from routine_day.afternoon(context, passage)
        else:
            yield from routine_day.evening(context, passage)
    if not context.able_children:
        sum_up(context, passage)
    elif key and (met := encounters.in_the_routine(context, key)):
        pause(context)
        passage.met_something, passage.footing = True, _footing(context)
        return Next(over=False, move=Move(call=met))
    return AGAIN


def _end_the_season(context: Context, passage: Passage) -> Next:
    today = context.state.today
    if _runs_on(context, passage):
        pursuits.tell_what_came_of_them(context, passage)
        passage.until, passage.pursued = year.next_season(today), {}
        return AGAIN
    is_a_new_day = _has_left_the_day_untold(context, passage)
    _come_to_an_end(context, passage)
    if is_a_new_day:
        context.tell_the_day()
    return OVER


def _runs_on(context: Context, passage: Passage) -> bool:
    """Only past a menu of leads, where it could have been stopped, and with everybody well."""
    state, leads_put_on = context.state, context.state.life.leads_put_on
    if passage.stop or not passage.runs_on_to or state.today >= passage.runs_on_to:
        return False
    return bool(leads_put_on and leads_put_on >= passage.until) and not _footing(context).unwell


def _has_left_the_day_untold(context: Context, passage: Passage) -> bool:
    return bool(passage.wealth) and passage.began != context.state.today


def _come_to_an_end(context: Context, passage: Passage) -> None:
    context.state.life.passage = None
    sum_up(context, passage, passage.stop)
    pursuits.tell_what_came_of_them(context, passage)


def _footing(context: Context) -> Affairs:
    unwell = [one for one in living(context) if one.condition.injury or one.ailment.ill]
    return Affairs(cents=context.hero.wealth, unwell=len(unwell), post=context.hero.post)


def _has_left_something_to_see_to(context: Context, passage: Passage) -> bool:
    """A hurt, a post lost, or half of the hero's money gone."""
    now = _footing(context)
    before = passage.footing or now
    out_of_work = bool(before.post) and not now.post
    return now.unwell > before.unwell or out_of_work or now.cents * 2 < before.cents


def _after_an_encounter(context: Context, passage: Passage) -> Procedure[Next]:
    answer = routine_plan.GO_ON
    if context.state.life.routine.pauses or _has_left_something_to_see_to(context, passage):
        spare_hours.tell_the_news(context)
        answer = yield from routine_plan.ask_whether_to_go_on(context)
    passage.met_something, passage.footing = False, None
    if answer != routine_plan.GO_ON:
        _come_to_an_end(context, passage)
    return OVER if answer == routine_plan.BREAK_OFF else AGAIN


def _ask_about_the_spare_hours(context: Context, passage: Passage) -> Procedure[Next]:
    if not spare_hours.take_up_again(context):
        spare_hours.tell_the_news(context)
        if context.state.life.pursuits_known:
            yield from spare_hours.choose(context)
    passage.pursuits_changed = False
    return AGAIN


def live_through(context: Context, days: int) -> Procedure[None]:
    """Days that the story takes up go by under the routine. The pack ends where it began."""
    state, place = context.state, context.state.place
    passage = Passage(began=state.today, until=state.today + days * clock.DAY)
    with unseen(context, passage):
        while state.today < passage.until and context.able_children and not state.waiting_until:
            if state.clock.hour < 12 and passage.morning_done != state.today:
                passage.morning_done = state.today
                passage.wealth.append(wealth_of_the_pack(context))
                yield from routine_day.morning(context)
            elif state.clock.hour < 17 and passage.afternoon_done != state.today:
                passage.afternoon_done = state.today
                yield from routine_day.afternoon(context, passage)
            else:
                yield from routine_day.evening(context, passage)
    context.frame.asleep_since, state.place = None, place
    sum_up(context, passage)
    context.tell_the_day()


def pause(context: Context) -> None:
    """Something is about to break into the routine, so the page is brought up to date."""
    if passage := context.state.life.passage:
        is_a_new_day = _has_left_the_day_untold(context, passage)
        sum_up(context, passage, broken_into=True)
        if is_a_new_day:
            context.tell_the_day()


def wait_for_somebody(context: Context) -> Procedure[None]:
    """Time goes by until a child wakes, or leaves jail or hospital. What falls due is missed."""
    state = context.state
    passage = state.life.passage or Passage(began=state.today, until=state.today)
    # Whoever is first on their feet goes on, wherever they were left.
    for child in state.pack:
        child.apart = False
    with unseen(context, passage):
        while living(context) and not context.able_children:
            morning = datetime.combine(state.today + clock.DAY, BREAKFAST_TIME)
            wakings = [ends for one in context.children for ends in one.condition.poisoned.values()]
            until = min([morning, *(ends for ends in wakings if ends > state.clock)])
            fired = context.progress.fired
            fired += [
                name for name, at in context.clock_stoppers if at < until and name not in fired
            ]
            yield from clock.pass_time(context, until)
    sum_up(context, passage)
    yesterday = state.today - clock.DAY
    state.life.celebrated = max(state.life.celebrated or yesterday, yesterday)
    context.frame.asleep_since = None
    context.tell_the_day()
    settle_lead(context)
