"""A key that `check` knows nothing of may do anything, so it brings no warning."""

import pytest

from newsies_solo.scenario.analysis import known_keys
from tests.scenario.analysis.warned import warnings

ROPE = """
[items.cord]
name = "a cord"
[scenes.start]
take = "cord"
text = "[if 'cord' in items] Tied."
end = "done"
"""
COUNT = """
[variables]
steps = 0
[scenes.start]
set = { steps = 1 }
text = "[if steps == 5] Five."
end = "done"
"""


@pytest.mark.parametrize(("key", "body"), [("take", ROPE), ("set", COUNT)])
def test_what_an_unknown_effect_names_can_come_to_anything(key, body, monkeypatch):
    assert len(warnings(body)) == 1
    monkeypatch.setattr(known_keys, "_UNKNOWN", {key})
    assert warnings(body) == []
