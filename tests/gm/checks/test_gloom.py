"""A child with no chits may lose heart (5.7)."""

import pytest

from newsies_solo.gm.model.incidents import StoryIncident
from tests.support import Table, make_scenario

LEAP = """
[scenes.start]
[[scenes.start.choices]]
id = "leap"
label = "Leap"
check = {{ skill = "athletics", emergency = {} }}
success.goto = "rest"
"""


@pytest.mark.parametrize(("emergency", "scene"), [("true", "rest"), ("false", "start")])
def test_nobody_loses_heart_in_an_emergency(emergency, scene, reloading):
    story, changes = make_scenario(LEAP.format(emergency)), {"danny": {"chits": 0}}
    table = Table(story, dice={"gloom/*": "3"}, changes=changes, reloading=reloading)
    assert table.answer("start.leap").scene == scene
    assert bool(table.happened(StoryIncident.LOSES_HEART)) is (scene == "start")
