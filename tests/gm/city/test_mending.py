"""Worn things, and mending them."""

import pytest

from newsies_solo.rules.names import Grade
from tests.gm.city.town import WELL, hub


@pytest.mark.parametrize(("faces", "grade"), [(WELL, Grade.C), ("3", Grade.D), ("1", Grade.E)])
def test_mending_gains_a_grade_and_a_fumble_loses_one(live, faces, grade):
    life = live(quality={"whistle": Grade.D}, dice={"mending/*": faces})
    life.do("mending", "mary:whistle").carry_on()
    assert (life.hero.quality["whistle"], life.time) == (grade, "11:00")


def test_rags_are_mended_only_with_a_sewing_kit(live):
    assert live(kit=Grade.E).do("mending").scene == "start"
    life = live(kit=Grade.E, items=["sewing_kit"]).do("mending", "mary:clothes")
    assert life.hero.kit is Grade.D


def test_a_worn_out_bicycle_cannot_be_ridden(live):
    life = live(items=["bicycle"], quality={"bicycle": Grade.E}).do("travel", "lorient")
    assert "sound bicycle" in life.why_not("bicycle")


def test_the_quality_of_a_checks_tools_counts(live):
    lock = (
        'choices = { id = "pick", label = "Pick", check = { skill = "locks", tools = "hammer" } }'
    )
    lives = [
        live(body=hub(door=lock), items=["hammer"], quality={"hammer": grade}).do("door")
        for grade in (Grade.A, Grade.C, Grade.E)
    ]
    good, plain, bad = (life.option("door.pick").odds.passing for life in lives)
    assert good > plain > bad
