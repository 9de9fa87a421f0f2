"""An order's note names what lowers its odds."""

import pytest

from tests.gm.fight.fights import fight


@pytest.mark.parametrize(
    ("foe", "keys", "heading"),
    [
        ('wants = "drive_off"', "", ", coming"),
        ('wants = "seize"', 'escort = "pip"\nescort_distance = 10', ""),
        ('wants = "seize"', 'escort = "pip"\nescort_distance = 20', ", going away"),
    ],
)
def test_a_far_blow_says_where_the_foe_is_going(play, foe, keys, heading):
    note = play(fight(foe, keys, distance=10)).option("strike:rufus").note
    assert note == f"10 yards off{heading}"


def test_a_near_blow_needs_no_run(play):
    assert not play(fight()).option("strike:rufus").note


def test_a_throw_says_that_the_foe_may_dodge(play):
    table = play(fight(keys='missiles = "tomato"', distance=6))
    assert table.option("shoot:rufus").note == "may be dodged"
