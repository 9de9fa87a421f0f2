"""Chapter 14 in play. A plea is Sweet Tongue against 10, and 2 more for each conviction."""

from datetime import date

import pytest

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from tests.gm.city.town import CALENDAR, aged, hub

PASSED, FAILED, FUMBLED = "3", "2", "1"


def court(plea, die, **more):
    return {"/sentence": die, "court/*": plea, **more}


def tried(live, crime, dice, pack="mary", **fields):
    return live(pack, dice=dice, **fields).do(crime).carry_on()


def test_an_e_crime_costs_a_chit_and_the_third_goes_to_court(live):
    life = live().do("crime_e").do("crime_e")
    assert (life.hero.chits, life.hero.convictions) == (8 - 2, 0)
    assert life.do("crime_e").carry_on().hero.convictions == 1


def test_the_night_watch_has_the_dark_hours(live):
    assert "Night Watch" in " ".join(live(at="1900-05-01 22:00:00").do("crime_e").lines())
    assert "beat cop" in " ".join(live().do("crime_e").lines())


@pytest.mark.parametrize(("crime", "fine"), [("crime_d", 200), ("crime_c", 1000)])
def test_a_good_plea_brings_a_fine(live, crime, fine):
    life = tried(live, crime, court(PASSED, "2"), cents=0, at_bank=1500)
    assert (life.wealth, life.date) == (1500 - fine, "1900-05-01")


def test_a_fine_that_cannot_be_paid_is_served_and_savings_stay_put(live):
    life = tried(live, "crime_d", court(PASSED, "3"), cents=0, at_bank=100)
    assert life.happened(CityIncident.SENTENCED_TO_JAIL) == ["Mary"]
    assert (life.date, life.hero.at_bank) == ("1900-05-07", 100)


@pytest.mark.parametrize(
    ("crime", "plea", "die", "convictions", "penalty", "days"),
    [
        ("crime_d", FAILED, "2", 0, "jail", 6),
        ("crime_d", FAILED, "5", 0, "reformation_work", 25),
        ("crime_d", FUMBLED, "2", 1, "reform_school", 20),
        ("crime_c", FAILED, "1", 1, "reform_school", 91),
    ],
)
def test_each_sentence_is_served_to_the_day(live, crime, plea, die, convictions, penalty, days):
    life = tried(live, crime, court(plea, die), "anne", convictions=convictions, post="messenger")
    assert life.happened(CityIncident(f"sentenced_to_{penalty}")) == ["Anne"]
    assert (life.state.today - date(1900, 5, 1)).days == days
    assert (life.hero.arrested, life.hero.post) == (False, "")


def test_parole_comes_on_the_last_of_a_month_after_a_fourth(live):
    dice = court(FAILED, "2", **{"parole/*": "5"})
    life = tried(live, "crime_c", dice, "anne", convictions=1)
    # A fourth of 182 days is up on 16 June.
    assert (life.happened(CityIncident.PAROLED), life.date) == (["Anne"], "1900-06-30")


def test_a_second_conviction_shuts_the_lodge_for_four_weeks(live):
    life = tried(live, "crime_d", court("4", "1"), convictions=1)
    assert life.hero.barred_until == date(1900, 5, 29)
    assert life.do("rent").scene == "start"


def test_a_friend_carries_on_while_the_hero_is_in_jail(live):
    life = tried(live, "crime_d", court(FAILED, "1"), "anne fred")
    assert (life.state.lead, life.date) == ("fred", "1900-05-01")
    assert life.days(3).state.lead == "anne"


def test_no_sentence_outlasts_the_seventeenth_birthday(live):
    fields = {"body": hub(CALENDAR), "sheet": aged("anne", 16), "convictions": 1}
    life = tried(live, "crime_c", court(FAILED, "6"), "anne", **fields)
    assert (life.game.ending, life.date) == ("done", "1900-06-01")


def ward(live, die="1", **fields):
    return tried(live, "crime_c", {"/guardian": die} | court(FAILED, "2"), "anne", **fields)


@pytest.mark.parametrize(
    ("die", "guardian"), [("1", "master"), ("4", "master"), ("5", "regenstein"), ("6", "borowitz")]
)
def test_a_first_offender_is_placed_with_a_guardian_and_stays_in_play(live, die, guardian):
    life = ward(live, die, post="messenger")
    assert (life.hero.guardian, life.date, life.hero.post) == (guardian, "1900-05-01", "")
    assert (life.hero.kit, life.hero.board_on(life.state.today)) == (Grade.C, Board.GUARDIAN)


def test_a_ward_is_kept_for_a_season_and_earns_nothing(live):
    life = ward(live).do("odd_jobs").do("buy")
    assert (life.happened(CityIncident.IN_SERVICE), life.scene) == (["Anne"], "start")
    life.do("routine", "season")
    assert (life.wealth, life.hero.nights_rough, life.hero.lessons) == (150, 0, 0)
    assert life.do("routine", "season").happened(CityIncident.PLACEMENT_ENDED) == ["Anne"]
    assert (life.hero.guardian, life.hero.board) == (None, Board.BED_AND_DINNER)


def test_the_professor_gives_a_lesson_a_day(live):
    assert ward(live, "5").days(3).hero.lessons == 3


def test_a_foster_child_keeps_the_bed_and_may_earn_again(live):
    life = ward(live, body=hub(foster="foster = true", season="minutes = 131040"))
    life.do("foster").do("season")
    assert life.hero.board_on(life.state.today) is Board.GUARDIAN
    assert life.do("odd_jobs").prompt.id == "work"


def test_the_sailor_school_takes_three_years_in_place_of_a_minor_sentence(live):
    life = live("anne", dice=court(FAILED, "2")).do("crime_d", "", "sailor_school")
    assert (life.date, life.hero.convictions) == ("1903-05-01", 0)
    assert (life.hero.seaman, life.hero.post) == (True, "deckhand")


def test_the_sailor_school_is_not_offered_to_one_who_could_not_finish(live):
    life = live("anne", dice=court(FAILED, "2"), sheet=aged("anne", 15)).do("crime_d", "")
    assert life.happened(CityIncident.SENTENCED_TO_JAIL) == ["Anne"]
