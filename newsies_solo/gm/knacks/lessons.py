"""Pips from a teacher. The days of a course pass alongside whatever else the pupil does."""

from datetime import timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.knacks import pips
from newsies_solo.gm.knacks.incidents import KnackIncident
from newsies_solo.gm.model.knacks import Course, Learned
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure
from newsies_solo.rules.house.knacks import MOST_PIPS, can_teach, fee_for_the_next
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.knacks import Lesson, Teacher, kept_as
from newsies_solo.scenario.language.grammar import counted


def _would_be_pupils(context: Context, beat: Beat) -> list[Person]:
    """Asking changes nothing, as `people` would by meeting one of the cast."""
    name = "hero" if beat.to in (None, "actor") else beat.to
    named = [] if name in context.scenario.cast else people(context, name)
    return [child for child in context.able_children if any(child is one for one in named)]


def _why_not(context: Context, lesson: Lesson, child: Person) -> str:
    teacher, name = context.scenario.teachers[lesson.teacher], _name_of(context, lesson)
    known = pips.pips_of(context.scenario, child, lesson.knack)
    if not can_teach(teacher.knacks[lesson.knack], known):
        return f"{name} has no more of it to teach {context.called(child)}"
    if not context.facts.fits(teacher.favor, child):
        return context.line(teacher.closed) or f"{name} wants a favor done first"
    if child.course:
        still = f"{context.called(child)} {context.subject(child).verb('is')} still"
        return f"{still} learning a pip of {child.course.name}"
    return ""


def _name_of(context: Context, lesson: Lesson) -> str:
    return context.scenario.teachers[lesson.teacher].name or context.character(lesson.teacher).name


def _days(context: Context, teacher: Teacher, child: Person) -> int:
    full_time = teacher.apprentice and context.facts.fits(teacher.apprentice, child)
    return teacher.apprentice_days if full_time else teacher.days


class Enrollment:
    """Who would take a choice's lesson, and on what terms. They are fixed when it is picked."""

    def __init__(self, context: Context, beat: Beat, lesson: Lesson) -> None:
        self._context, self._beat, self._knack = context, beat, lesson.knack
        scenario = context.scenario
        teacher = scenario.teachers[lesson.teacher]
        asked = [(one, _why_not(context, lesson, one)) for one in _would_be_pupils(context, beat)]
        self._pupils = [(one, _days(context, teacher, one)) for one, why in asked if not why]
        self.why_not = "" if self._pupils else asked[0][1] if asked else "nobody is here to learn"
        self._all_at_once = len(self._pupils) == len(asked) and not any(d for _, d in self._pupils)
        self.fee = sum(
            fee_for_the_next(pips.pips_of(scenario, child, lesson.knack), teacher.fee)
            for child, _ in self._pupils
        )

    def on_the_menu(self, option: Option) -> Option:
        """The total counts the choice's own `pips`, which need no word if all come together."""
        context, scenario, beat, gains = self._context, self._context.scenario, self._beat, []
        go_to_the_pupils = not beat.rolls or beat.to not in (None, "actor")
        more = 1 + (beat.pips.get(self._knack, 0) if go_to_the_pupils else 0)
        if go_to_the_pupils and self._all_at_once:
            option = option._replace(teaches=pips.promised(context, beat, but_for=self._knack))
        for child, days in self._pupils:
            then = counted(min(MOST_PIPS, pips.pips_of(scenario, child, self._knack) + more), "pip")
            whose = "" if child is context.hero else f" for {child.name}"
            gains.append(f"{then}{whose} {_when(days)}")
        return option._replace(note=f"{pips.name_of(scenario, self._knack)}: {', '.join(gains)}")

    def begin(self) -> None:
        context, name = self._context, pips.name_of(self._context.scenario, self._knack)
        for child, days in self._pupils:
            if days:
                until = context.state.today + timedelta(days)
                child.course = Course(kept_as(self._knack), name, until)
                context.note(KnackIncident.COURSE_BEGUN, child, thing=f"{name} {_when(days)}")
            else:
                pips.gain(context, child, {self._knack: 1})


def _when(days: int) -> str:
    return {0: "at once", 1: "by tomorrow"}.get(days, f"in {days} days")


def finish_courses(context: Context) -> Procedure[None]:
    """At midnight, in whichever story the pupil is by then."""
    pips.write_on_the_sheets(context)
    for child in context.state.pack:
        if (course := child.course) and course.until <= context.state.today and not child.dead:
            learned = child.knacks.get(course.knack)
            now = min(MOST_PIPS, (learned.pips if learned else 0) + 1)
            child.knacks[course.knack], child.course = Learned(course.name, now), None
            thing = f"{counted(now, 'pip')} of {course.name}"
            context.note(KnackIncident.COURSE_FINISHED, child, thing=thing)
    yield from ()
