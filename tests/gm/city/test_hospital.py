"""Staying in hospital."""

from datetime import date

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.model.events import DayBegan
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.life import Passage
from tests.gm.city.town import GRAVE, HURT, WELL


def test_the_hospital_keeps_a_child_until_well_and_refuses_nobody(live):
    life = live(cents=0, condition=HURT, dice={"healing/*": WELL}).do("hospital", "mary")
    assert life.happened(StoryIncident.DISCHARGED) == ["Mary"]
    assert (life.hero.condition.injury, life.hero.in_hospital, life.time) == (0, False, "04:30")


def test_a_friend_leads_while_a_grave_hero_is_in_hospital(live):
    life = live("mary fred", condition=GRAVE, dice={"/die": "3", "05-01/mary": "3"}).days(1)
    assert (life.happened(CityIncident.ADMITTED), life.state.lead) == (["Mary"], "fred")


def test_the_day_is_told_once_when_the_hospital_outlasts_a_routine(live):
    life = live(
        cents=500, condition=GRAVE, dice={"healing/*": WELL, "/die": "3", "05-01/mary": "3"}
    )
    life.state.life.passage = Passage(began=life.state.today, until=date(1900, 5, 2))
    days = [one.moment.date() for one in life.do("routine").of(DayBegan)]
    assert life.happened(StoryIncident.DISCHARGED) == ["Mary"]
    assert len(days) == len(set(days)) > 0
