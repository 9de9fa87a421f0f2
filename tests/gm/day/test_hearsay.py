"""Which rumors are true."""

import pytest

from newsies_solo.rules.rumors import Truth
from tests.gm.city.town import hub

RUMOR = """
    [rumors.gator]
    grade = "{grade}"
    text = "Alligators."
    [scenes.start]
    text = "{{rumor.gator}}"
    hear = "gator"
    minutes = 1440
    also = {{ text = "{{rumor.gator}}" }}
    goto = "rest"
"""


@pytest.mark.parametrize(
    ("grade", "first", "tall", "truths"),
    [
        ("D", "443", False, ["false", "true"]),
        ("D", "444", False, ["half", "half"]),
        ("D", "444", True, ["true", "true"]),
        ("C", "222", False, ["false", "false"]),
    ],
)
def test_halloween_gives_wild_rumors_a_second_roll(play, grade, first, tall, truths):
    dice = {"first": first, "halloween/1900": "666"}
    table = play(RUMOR.format(grade=grade), at="1900-10-30 10:00:00", dice=dice, tall_tales=tall)
    assert (table.story, table.game.view().rumors) == (truths, ("Alligators.",))


def test_the_citys_rumors_stay_settled_through_halloween(live):
    body = hub('[rumors.ghost]\ngrade = "E"\ntext = "A ghost."\n')
    life = live(body=body, at="1900-10-30 10:00:00", dice={"/first": "1", "halloween/*": "6"})
    assert life.days(1).state.progress["trial"].rumors == {"ghost": Truth.FALSE}
