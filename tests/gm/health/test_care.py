"""The day's healing roll."""

import pytest

from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.rules.harm import HealthState, Injury
from tests.gm.day.test_clock import days
from tests.gm.day.test_lodge import lodge

EVENING = "1900-05-01 19:00:00"


def injured(injury):
    return {"fred": {"condition": HealthState(injury=injury), "cents": 300}, "danny": {"chits": 0}}


@pytest.mark.parametrize(
    ("before", "healing", "die", "after", "bruises"),
    [
        (Injury.HURT, "3333", "1", Injury.SWELL, 5),
        (Injury.HURT, "6666", "1", Injury.SWELL, 0),
        (Injury.HURT, "1113", "1", Injury.GRAVE, 0),
        (Injury.HURT, "1113", "4", Injury.HURT, 0),
        (Injury.GRAVE, "3333", "5", Injury.HURT, 0),
        (Injury.GRAVE, "6666", "1", Injury.SWELL, 5),
    ],
)
def test_a_friend_tends_the_injured_once_a_day(play, before, healing, die, after, bruises):
    body = '[scenes.start]\nnight = { beds = "none" }\ngoto = "rest"'
    table = play(
        body, "danny fred", at=EVENING, dice={"die": die, "fred": healing}, changes=injured(before)
    )
    condition = table.person("fred").condition
    assert (condition.injury, condition.bruises) == (after, bruises)
    assert table.happened(StoryIncident.TENDED) == ["Danny"]


@pytest.mark.parametrize(
    ("die", "after"), [("2", Injury.GRAVE), ("5", Injury.HURT), ("6", Injury.SWELL)]
)
def test_with_nobody_to_tend_them_a_die_decides(play, die, after):
    table = play(days(1), "fred", dice={"die": die}, changes=injured(Injury.HURT))
    assert table.person("fred").condition.injury is after


def test_full_board_brings_the_nurse(play):
    table = play(lodge(), "fred", at=EVENING, changes=injured(Injury.HURT)).answer("full")
    assert table.happened(StoryIncident.TENDED) == ["the nurse"]
    assert table.person("fred").condition == HealthState()


def test_a_chit_saves_one_who_is_sinking(play):
    dice = {"die": "1", "fred": "3"}
    table = play(days(1), "danny fred", dice=dice, changes=injured(Injury.GRAVE))
    assert table.prompt.question == "Fred is dying. Fred has 6 chits. Spend one?"
    assert table.answer("still_breathing:0").person("fred").in_hospital
