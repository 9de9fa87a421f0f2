from itertools import product

import pytest

from newsies_solo.scenario.language.conditions import Condition
from tests.scenario.language.plain_values import holds

MEANINGS = {
    "a and b and not c": lambda a, b, c: a and b and not c,
    "a or b and c or a > 1": lambda a, b, c: a or (b and c) or a > 1,
    "(a or b) == (b and c)": lambda a, b, c: bool(a or b) == bool(b and c),
    "0 < a <= b < 3": lambda a, b, c: 0 < a <= b < 3,
    "-a + b >= 1 - c": lambda a, b, c: b - a >= 1 - c,
    "1 < a": lambda a, b, c: a > 1,
    "a in (0, 2) and b not in (1,)": lambda a, b, c: a != 1 and b != 1,
    "'rope' in items and 'key' not in items": lambda a, b, c: a == 1,
}


@pytest.mark.parametrize("source", MEANINGS)
def test_a_condition_is_built_once_and_reads_the_values_afresh(source):
    condition = Condition(source)
    for a, b, c in product(range(3), repeat=3):
        values = {"a": a, "b": b, "c": c, "items": {*("rope", "key")[:a]}}
        assert holds(values, condition) is bool(MEANINGS[source](a, b, c))
