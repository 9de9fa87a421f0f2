import pytest

from newsies_solo.gm.city.carrying import can_carry
from tests.support import Table, make_scenario

THINGS = """
items.nut = { name = "a nut" }
items.plank = { name = "a plank", large = true }
scenes.start.goto = "rest"
"""


@pytest.mark.parametrize(
    ("item", "copies", "fits"),
    [
        ("nut", 14, True),
        ("nut", 144, True),
        ("nut", 145, False),
        ("plank", 1, True),
        ("plank", 9, False),
    ],
)
def test_small_things_of_one_kind_share_a_pocket_and_large_ones_do_not(item, copies, fits):
    context = Table(make_scenario(THINGS)).game._context
    assert can_carry(context, context.hero, [item] * copies) is fits
