"""Favors against several blows at once."""

import pytest

from newsies_solo.gm.health.harm_offers import offers_against, worth_showing
from newsies_solo.gm.model.blow import Blow
from newsies_solo.rules.harm import Harm, Lethality
from newsies_solo.rules.wounds import Wound
from tests.support import Table, make_scenario

BRUISE = Wound(Lethality.NON_LETHAL, Harm.BRUISE)
HURT = Wound(Lethality.NON_LETHAL, Harm.STEP, merciful=True)


@pytest.mark.parametrize(
    ("wounds", "chits", "shown"),
    [
        ([HURT, BRUISE, BRUISE], 6, ["missed_me:0", "missed_me:1"]),
        ([HURT, HURT], 2, ["missed_me:0"]),
        ([HURT, HURT], 1, []),
    ],
)
def test_none_is_shown_twice_or_if_another_blow_would_undo_it(wounds, chits, shown):
    table = Table(make_scenario('scenes.start.goto = "rest"'), changes={"danny": {"chits": chits}})
    danny = table.person("danny")
    blows = [Blow(danny, wound, danny.condition, "a fist") for wound in wounds]
    offers = offers_against(table.game._context, blows)
    assert [one.option.id for one in worth_showing(offers)] == shown
    assert bool(offers) is bool(shown)
