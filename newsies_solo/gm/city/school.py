"""The Lodge's schoolroom (4.1, 10.1)."""

from datetime import timedelta

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules import year
from newsies_solo.rules.circumstances import Shut
from newsies_solo.rules.law import SEASON_DAYS
from newsies_solo.rules.lodge import SCHOOL_PRICE, WEEK
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.world.ids import CHEAP_SCHOOL_BOOK, SCHOOL_BOOKS, SCHOOL_SUPPLIES

LESSON_MINUTES = 120


def lessons_needed(child: Person) -> int:
    """A fifth fewer for one with a book and supplies of their own."""
    owned = {*child.items, *child.locker}
    equipped = SCHOOL_SUPPLIES in owned and not owned.isdisjoint(SCHOOL_BOOKS)
    return year.SCHOOL_DAYS * 4 // 5 if equipped else year.SCHOOL_DAYS


def is_shut(context: Context) -> bool:
    return Shut.SCHOOL in times(context).shut


def _unpaid(context: Context, pupils: list[Person]) -> list[Person]:
    today = context.state.today
    return [child for child in pupils if (child.school_until or today) <= today]


def fees_for(context: Context, pupils: list[Person]) -> int:
    return SCHOOL_PRICE * len(_unpaid(context, pupils))


def attend(context: Context, pupils: list[Person]) -> Procedure[None]:
    today, unpaid = context.state.today, _unpaid(context, pupils)
    purse.pay_their_own(context, unpaid, SCHOOL_PRICE, MoneyReason.SCHOOL, context.children)
    for child in unpaid:
        child.school_until = today + timedelta(WEEK)
    for child in pupils:
        child.lessons, child.schooled_on = child.lessons + 1, today
    context.note(CityIncident.SCHOOLED, pupils)
    yield from clock.pass_minutes(context, LESSON_MINUTES)


def school(context: Context, _: Service) -> Procedure[Next]:
    """The day's lesson, for all who have not had it. It asks only if there are fees to pay."""
    pupils = [child for child in context.able_children if child.schooled_on != context.state.today]
    fees = fees_for(context, pupils)
    why_not = (
        purse.short_of(context, fees, context.children, with_savings=True)
        if pupils
        else "one lesson a day"
    )
    if is_shut(context):
        why_not = "the school is shut"
    if why_not := why_not or free_time.no_time_for(context, LESSON_MINUTES):
        context.note(CityIncident.NO_LESSON, thing=why_not)
        return OVER
    if fees:
        note = "pays for the week"
        go = Option("attend", "Sit the lesson", cents=fees, minutes=LESSON_MINUTES, note=note)
        question = f"Enough lessons let Education rise at a birthday. So far: {_record(context)}."
        options = (go, Option(BACK, "Not today"))
        if (yield Prompt("school", Topic.CITY, question, options, go.id)) == BACK:
            return OVER
    yield from attend(context, pupils)
    if not fees:
        context.note(CityIncident.LESSONS_COUNTED, thing=_record(context))
    return OVER


def _record(context: Context) -> str:
    had = [
        f"{context.called(one)} {one.lessons} of {lessons_needed(one)}" for one in context.children
    ]
    return listed(had)


def wear_out_the_school_book(context: Context, child: Person) -> None:
    """An unbound one in use is ragged at one turn of the season, and gone at the next (4.4)."""
    if not child.schooled_on or (context.state.today - child.schooled_on).days > SEASON_DAYS:
        return
    book = CHEAP_SCHOOL_BOOK
    for things in (child.items, child.locker):
        if book in things:
            if child.quality_of(book) is Grade.E:
                things.remove(book)
                context.note(CityIncident.FELL_APART, child, thing=context.item_name(book))
            child.quality[book] = Grade.E
