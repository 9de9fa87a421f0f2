from newsies_solo.scenario.analysis.diagram import dot, mermaid
from newsies_solo.scenario.analysis.drawing import Footfall, drawing_of
from tests.support import make_scenario

WALL = """
endings.fell = { title = "Fell", won = false }
[[scenes.start.choices]]
id = "climb"
label = "Climb"
check.skill = "athletics"
success.goto = "rest"
failure.end = "fell"
fumble.end = "fell"
"""


def test_the_arrows_from_a_roll_name_its_outcomes():
    labels = {edge.vias for edge in drawing_of(make_scenario(WALL)).edges}
    assert labels == {("climb (success)",), ("climb (failure or fumble)",), ("stop",)}


def test_a_shaded_ending_keeps_its_color_as_an_outline():
    drawing = drawing_of(make_scenario(WALL), reach=Footfall("random", 9, {"start": 9, "rest": 9}))
    (lost,) = [line for line in dot(drawing) if "(lost)" in line]
    assert 'fillcolor="#444444"' in lost
    assert 'color="#e0301e"' in lost
    assert sum("stroke:#" in line for line in mermaid(drawing)) == 2
