"""Damage to things."""

import pytest

from tests.gm.city.town import hub


@pytest.mark.parametrize(("faces", "left"), [("556", "C"), ("444", "D"), ("111", None)])
def test_an_accident_can_fall_on_a_thing(live, faces, left):
    """A carriage is lethal at 13: a success bruises, a failure hurts and a fumble kills."""
    body = hub(crash='accident = "carriage"\nbreaks = "harmonica"')
    hero = live(body=body, dice={"/harmonica": faces}).do("crash").hero
    assert (hero.quality_of("harmonica") if "harmonica" in hero.items else None) == left
    assert not hero.condition.injury
