"""School and the hospital (4.1, 10.1, 13.7.3)."""

from datetime import timedelta

from newsies_solo.gm import clock, purse
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.rules import year
from newsies_solo.rules.lodge import SCHOOL_PRICE, WEEK
from newsies_solo.scenario.grammar import capital, listed
from newsies_solo.world.new_paris import SCHOOL_BOOKS, SCHOOL_SUPPLIES

LESSON_MINUTES = 120


def lessons_needed(child: Person) -> int:
    """A fifth fewer for one with a book and supplies of their own."""
    owned = {*child.items, *child.locker}
    equipped = SCHOOL_SUPPLIES in owned and not owned.isdisjoint(SCHOOL_BOOKS)
    return year.SCHOOL_DAYS * 4 // 5 if equipped else year.SCHOOL_DAYS


def fees_for(play: Play, pupils: list[Person]) -> int:
    today = play.state.today
    return SCHOOL_PRICE * sum((child.school_until or today) <= today for child in pupils)


def attend(play: Play, pupils: list[Person]) -> Procedure[None]:
    today = play.state.today
    purse.pay_with_savings(play, play.children, fees_for(play, pupils), "school")
    for child in pupils:
        if (child.school_until or today) <= today:
            child.school_until = today + timedelta(WEEK)
        child.lessons, child.schooled_on = child.lessons + 1, today
    play.note(CityIncident.SCHOOLED, pupils)
    yield from clock.pass_minutes(play, LESSON_MINUTES)


def school(play: Play) -> Procedure[None]:
    pupils = [child for child in play.able_children if child.schooled_on != play.state.today]
    fees = fees_for(play, pupils)
    why_not = (
        purse.short_of(fees, play.children, with_savings=True) if pupils else "one lesson a day"
    )
    why_not = why_not or clock.no_time_for(play, LESSON_MINUTES)
    record = listed([f"{c.name} {c.lessons} of {lessons_needed(c)}" for c in play.children])
    question = f"Lessons since the last birthday, of those needed to raise Education: {record}."
    note = "pays for the week" * bool(fees)
    go = Option(
        "attend", "Sit the lesson", cents=fees, minutes=LESSON_MINUTES, note=note, why_not=why_not
    )
    options = (go, Option(BACK, "Not today"))
    if (yield Prompt("school", Topic.CITY, question, options, BACK if why_not else go.id)) != BACK:
        yield from attend(play, pupils)


def admit(play: Play, patients: list[Person]) -> None:
    for child in patients:
        child.in_hospital = True
    if patients:
        play.note(CityIncident.ADMITTED, patients)


def hospital(play: Play) -> Procedure[None]:
    hurt = [child for child in play.children if child.condition.injury and play.in_life]
    if not hurt:
        play.note(CityIncident.NOBODY_ILL)
        return
    note = "free, until well"
    options = [
        Option(
            one.id, f"{capital(play.called(one))}: {one.condition.injury.name.title()}", note=note
        )
        for one in hurt
    ]
    answer = yield Prompt(
        "hospital", Topic.CITY, "Who stays?", (*options, Option(BACK, "Nobody")), BACK
    )
    admit(play, [child for child in hurt if child.id == answer])
