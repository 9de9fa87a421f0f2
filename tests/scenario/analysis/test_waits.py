"""An `until` that can never wait. The story opens at ten in the morning."""

import pytest

from tests.scenario.analysis.warned import warnings


def waits(first, until, more=""):
    body = f"{more}\n[scenes.start]\n{first}\n[scenes.later]\nuntil = '{until}'\nend = 'done'\n"
    return [warning for warning in warnings(body) if "never waits" in warning]


def menu(*choices):
    each = (f"{{ id = 'c{n}', label = 'C', {keys} }}" for n, keys in enumerate(choices))
    return f"choices = [{', '.join(each)}]"


ON = "goto = 'later'"


@pytest.mark.parametrize(
    ("first", "until", "now"),
    [
        (ON, "6:00", "10:00"),
        (f"minutes = 90\n{ON}", "11:00", "11:30"),
        (f"until = '20:00'\n{ON}", "13:00", "20:00"),
        (menu(ON, f"minutes = 60, {ON}", "text = 'Hm.'"), "6:00", "between 10:00 and 11:00"),
    ],
)
def test_a_wait_that_is_always_late_is_named(first, until, now):
    (warning,) = waits(first, until)
    assert warning.startswith(f"scenes.later.until: This never waits: it is {now} here")


@pytest.mark.parametrize(
    ("first", "until"),
    [
        (ON, "11:00"),
        (ON, "2:00"),
        (f"until = '22:00'\n{ON}", "6:00"),
        (f"minutes = 900\n{ON}", "6:00"),
        (menu(ON, "minutes = 5"), "6:00"),
        (menu(ON, f"until = '21:00', {ON}"), "6:00"),
        (f"sell = {{ hours = 8 }}\n{ON}", "6:00"),
        (f"call = 'nap'\n{ON}\n[scenes.nap]\nminutes = 600\nback = true", "6:00"),
    ],
)
def test_one_that_can_wait_is_left_in_peace(first, until):
    assert waits(first, until) == []


def test_a_deadline_that_takes_time_may_make_any_wait_real():
    assert waits(menu(ON), "6:00", "[deadlines.nap]\nwhen = 'wet'\nminutes = 600") == []
