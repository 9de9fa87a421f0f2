"""Wear, the warning, fevers, and the ways out of them."""

from datetime import date
from itertools import product

import pytest

from newsies_solo.gm.health.incidents import IllnessIncident as News
from newsies_solo.gm.model.life import Afternoon
from newsies_solo.rules.dice import parse_pool
from newsies_solo.rules.illness import Ailment, Care, DayLived, Sickness, chances
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.weather import Weather
from tests.gm.city.town import BADLY, WELL, hub

DAWN = "1900-05-01 04:30:00"
FEVER = Ailment(stage=Sickness.FEVER, bouts=1)
GRAVE = FEVER.worsened()
CLINIC = hub(chill="sicken = true").replace(
    "choices = [",
    "choices = ["
    + "".join(f'{{ id = "give_{one}", label = "x", treat = "{one}" }},' for one in Care),
    1,
)
KEPT = {"board": Board.BED_AND_DINNER, "paid_until": date(1901, 1, 1)}


@pytest.mark.parametrize(
    ("day", "wear"),
    [
        (DayLived(Weather.FROZEN, Grade.C), 0),
        (DayLived(Weather.WARM, Grade.E, fed=False, housed=False), 2),
        (DayLived(Weather.FROZEN, Grade.D, housed=False), 6),
        (DayLived(Weather.FROZEN, Grade.D, housed=False, harsh=True), 11),
        (DayLived(Weather.COLD, Grade.C, worked_late=True), 3),
        (DayLived(Weather.COOL, Grade.C, worked_late=True), 0),
    ],
)
def test_a_days_wear(day, wear):
    assert sum(day.hardships().values()) == wear


def test_the_odds_are_those_of_the_dice():
    totals = [sum(min(face, 5) for face in faces) for faces in product(range(1, 7), repeat=3)]
    mends, worsens = sum(one >= 11 for one in totals), sum(one < 8 for one in totals)
    assert chances((parse_pool("3wd"), 0)) == pytest.approx((mends / 216, worsens / 216))


def test_the_routine_stops_once_for_the_warning_and_a_week_goes_by_before_any_fever(live):
    life = live(cents=0, ailment=Ailment(wear=23), dice={"illness/*": "111"})
    routine = life.state.life.routine
    routine.mornings, routine.afternoons, routine.board = "rest", Afternoon.REST, Board.NONE
    lines = life.do("routine", "season").lines()
    assert "The routine stops, because somebody is run down." in lines
    assert (life.date, life.hero.ailment.names) == ("1900-05-02", ("run down",))
    assert not life.days(6).hero.ailment.ill
    assert life.days(1).happened(News.FELL_ILL) == ["Mary"]


def test_bed_and_board_put_it_right(live):
    life = live(cents=900, ailment=Ailment(wear=24, run_down=True, nights=6), at=DAWN)
    life.state.life.routine.afternoons = Afternoon.REST
    assert life.do("routine", "week").happened(News.PICKED_UP) == ["Mary"]
    assert life.hero.ailment.bouts == 0


def test_the_ill_earn_nothing(live):
    life = live(body=CLINIC, dice={"illness/*": "333"}, post="messenger", at=DAWN).do("chill")
    assert life.do("odd_jobs").happened(News.TOO_ILL) == ["Mary"]
    assert life.do("routine", "week").wealth <= 210


def test_a_menu_gives_the_odds_of_each_kind_of_care(live):
    life = live(body=CLINIC, ailment=GRAVE, fed_on=date(1900, 5, 1), **KEPT)
    assert life.option("start.give_none").note == "44% better in 5 days, 18% dead"
    assert "dead" not in life.option("start.give_medicine").note


@pytest.mark.parametrize("care", [None, *Care])
def test_only_neglect_of_a_grave_illness_kills(live, care):
    life = live(
        body=CLINIC, ailment=GRAVE, chits=0, dice={"illness/1900-05-05/*": "111", "illness/*": WELL}
    )
    if care:
        life.do(f"give_{care}")
    for _ in range(16):
        if life.prompt:
            life.days(1)
    assert life.hero.dead == (care is Care.NONE)
    if not life.hero.dead:
        assert not life.hero.ailment.ill
        assert life.hero.hand(Attribute.HEALTH)[1] == -1


def test_a_fever_that_is_let_run_asks_again_before_it_can_kill(live):
    life = live(body=CLINIC, ailment=FEVER, dice={"illness/*": BADLY}).do("give_none").days(5)
    assert (life.hero.ailment.stage, life.hero.ailment.care) == (Sickness.GRAVE, None)


def test_every_third_fever_leaves_its_mark():
    ailment, chests = Ailment(), []
    for _ in range(12):
        ailment = ailment.sickened().mended()
        chests.append(ailment.weak_chest)
    assert chests == [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3]


def test_an_adventure_by_itself_brings_no_illness(live):
    life = live(body=CLINIC.replace('campaign = "start"\n', ""), cents=0).do("chill").days(20)
    assert life.hero.ailment == Ailment()


def test_the_routine_buys_warmth_however_it_is_set(live):
    life = live("billy", cents=2000, at="1900-12-03 04:30:00")
    life.state.life.routine.wardrobe = Grade.E
    life.do("routine", "week")
    assert (life.hero.clothes, "shoes" in life.hero.items) == (Grade.D, True)


def test_the_unluckiest_child_is_out_of_hospital_in_a_season(live):
    weakest = Ailment(stage=Sickness.FEVER, bouts=1, weak_chest=3)
    life = live("billy", body=CLINIC, ailment=weakest, dice={"illness/*": "21"})
    assert not life.do("give_hospital").hero.in_hospital
    assert life.date < "1900-08-01"
