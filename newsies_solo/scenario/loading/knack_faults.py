"""Mistakes with teachers and pips that no single table can see."""

from collections.abc import Iterator

from newsies_solo.scenario.format.knacks import Lesson, Sharing
from newsies_solo.scenario.format.parts import Part
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot
from newsies_solo.scenario.language.grammar import listed


def knack_faults(scenario: Scenario, spot: Spot) -> Iterator[Remark]:
    value = spot.value
    if isinstance(value, Lesson):
        teacher = scenario.teachers.get(value.teacher)
        if teacher and value.knack in scenario.knacks.keys() - teacher.knacks:
            taught = listed([*map(repr, teacher.knacks)])
            yield (*spot.path, "knack"), f"{value.teacher!r} teaches only {taught}."
    elif isinstance(value, Sharing) and not scenario.knacks:
        yield spot.path, "There is nothing to share pips among. Name some under [knacks]."
    elif spot.key == "teachers" and isinstance(spot.table, Part):
        for name, teacher in spot.table.teachers.items():
            if not (teacher.name or name in scenario.cast):
                yield (*spot.path, name), f"{name!r} is not in the cast, and so needs a `name`."
