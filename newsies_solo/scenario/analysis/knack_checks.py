"""What `check` says of knacks that do nothing or cannot be had, and of idle teachers."""

from collections.abc import Iterator

from newsies_solo.rules.house.knacks import BOXING
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.knacks import kept_as
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import members
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.text import Text


def idle_knacks(scenario: Scenario) -> Iterator[tuple[str, str, str]]:
    """Warnings, each after its section and name."""
    if not scenario.knacks:
        return
    beats = {id(s.table): s.table for s in scenario.every_spot() if isinstance(s.table, Beat)}
    lessons = [choice.lesson for choice in scenario.choices.values() if choice.lesson]
    given = {lesson.knack for lesson in lessons}
    used = _asked_about(scenario)
    for beat in beats.values():
        given.update(beat.pips)
        if beat.share_pips:
            given.update(beat.share_pips.among or scenario.knacks)
        if roll := beat.knack:
            used.add(roll.use)
            if roll.ease > 0 or any(bonus.by > 0 for bonus in roll.modifiers):
                given.add(roll.use)
    for name, knack in scenario.knacks.items():
        # A life keeps knacks for its adventures to use.
        if name not in used and kept_as(name) != BOXING and not scenario.is_a_life:
            yield "knacks", name, "No beat rolls this knack, so pips in it would be wasted."
        elif name not in given and not knack.first_pips(name):
            advice = "Give it `starts`, `pips`, `share_pips` or a `lesson`."
            yield "knacks", name, f"Nobody can gain a pip of this knack here. {advice}"
    for name, teacher in scenario.teachers.items():
        if all(lesson.teacher != name for lesson in lessons):
            yield "teachers", name, "No choice has a `lesson` from this teacher."
        for subject, pips in teacher.knacks.items():
            if pips <= (first := scenario.knacks[subject].first_pips(subject)):
                message = f"Every child starts with {first} of {subject!r}. A teacher needs more."
                yield "teachers", name, message


def _asked_about(scenario: Scenario) -> set[str]:
    """The knacks whose pips a condition reads."""
    names: set[str] = set()
    for spot in scenario.every_spot():
        for _, value in members(spot.path, spot.value):
            for condition in value.conditions() if isinstance(value, Text) else [value]:
                names.update(condition.names if isinstance(condition, Condition) else ())
    return {knack for knack in scenario.knacks if f"pips.{knack}" in names}
