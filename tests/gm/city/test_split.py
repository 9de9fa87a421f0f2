"""The day's keys and the city's services reach those who are here, and nobody who is apart."""

from copy import deepcopy
from datetime import date, timedelta

import pytest

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.rules.harm import HealthState
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from tests.gm.city.town import CALENDAR, HURT, Life, hub, scenario_called

LODGER = {"board": Board.BED_AND_DINNER, "paid_until": date(1900, 5, 8)}
BRUISED = HealthState(bruises=1)


def pair(*, apart, body=None, at="1900-05-01 10:00:00", dice=None, **freds):
    """Mary leads, with $2.10. Fred has $20."""
    changes = {"fred": {"cents": 2000, "apart": apart, "items": []} | freds}
    town = scenario_called("trial", body or hub(), at=at)
    return Life(town, "mary fred", changes=changes, dice=dice)


@pytest.mark.parametrize(
    ("doing", "freds"),
    [
        (("buy", "star"), {}),
        (("rent", "bed"), {}),
        (("odd_jobs", "work"), {}),
        (("travel", "lorient", "train"), {}),
        (("school", "attend"), {}),
        (("office", "deposit_all"), LODGER),
    ],
    ids=lambda one: one[0] if isinstance(one, tuple) else "",
)
def test_a_friend_takes_part_only_while_here(doing, freds):
    def touched(apart):
        life = pair(apart=apart, **freds)
        life.hero.board, life.hero.paid_until = life.person("fred").board, freds.get("paid_until")
        before = deepcopy(life.person("fred"))
        return life.do(*doing).person("fred") != before

    assert (touched(apart=False), touched(apart=True)) == (True, False)


@pytest.mark.parametrize(
    ("service", "option", "freds"),
    [
        ("general", "clothes_B", {}),
        ("bank", "draw:700", {"at_bank": 700}),
        ("locker", "put:fred:bowl", {"items": ["bowl"]}),
        ("mending", "fred:bowl", {"items": ["bowl"], "quality": {"bowl": Grade.E}}),
        ("hospital", "fred", {"condition": HURT}),
        ("article", "fred", {"can_read": True}),
    ],
)
def test_a_friends_money_and_things_are_on_offer_only_while_here(service, option, freds):
    assert option in pair(apart=False, **freds).do(service).offered
    assert option not in pair(apart=True, **freds).do(service).offered


@pytest.mark.parametrize(("apart", "diners"), [(False, ["Fred"]), (True, [])])
def test_the_lodge_serves_dinner_from_seven(apart, diners):
    def dined(at):
        life = pair(apart=apart, at=f"1900-05-01 {at}", **LODGER).do("rent", "none")
        return life.happened(DayIncident.DINED)

    assert (dined("18:59:00"), dined("19:00:00")) == ([], diners)


@pytest.mark.parametrize(
    ("beds", "apart", "in_bed", "rough"),
    [
        ("lodge", False, ["Fred"], ["Mary"]),
        ("free", False, ["Mary", "Fred"], []),
        ("none", False, [], ["Mary", "Fred"]),
        ("lodge", True, [], ["Mary"]),
        ("free", True, ["Mary"], []),
        ("none", True, [], ["Mary"]),
    ],
)
def test_whose_the_beds_are(beds, apart, in_bed, rough):
    body = hub(doss=f'night = {{ until = "6:15", beds = "{beds}" }}')
    life = pair(apart=apart, body=body, at="1900-05-01 21:00:00", condition=BRUISED, **LODGER)
    life.do("doss")
    assert life.happened(DayIncident.SLEPT) == in_bed
    assert life.happened(DayIncident.SLEPT_ROUGH) == rough
    assert life.person("fred").condition.bruises == (0 if "Fred" in in_bed else 1)
    assert (life.date, life.time) == ("1900-05-02", "06:15")


def test_takings_are_reckoned_on_the_hours_and_the_district_given():
    """The Star sells in the Expanses, and badly in Decree."""

    def hoped_for(keys):
        life = Life(scenario_called("trial", hub(stock=f"buy = {{ {keys} }}")), "billy")
        life.hero.cents = 50
        note = life.do("stock").option("star").note
        return int(note.removeprefix("about ").partition("¢ back")[0])

    in_the_expanses = hoped_for('hours = 2, district = "inner_expanses"')
    assert hoped_for('hours = 1, district = "inner_expanses"') < in_the_expanses
    assert hoped_for('hours = 2, district = "decree_slums"') < in_the_expanses


@pytest.mark.parametrize("sixths", [1, 3, 5])
def test_chance_is_so_many_in_six(sixths):
    pie = '[scenes.pie]\nencounter = {}\ntext = "A pie."\nback = true\n'
    body = hub(pie, stroll=f"chance = {sixths}")
    met = [pair(apart=True, body=body, dice={"chance/1": die}).do("stroll") for die in "123456"]
    assert sum(len(life.story) for life in met) == sixths


def test_an_encounter_rests_a_year_unless_it_says_otherwise():
    body = hub('[scenes.pie]\nencounter = {}\ntext = "A pie."\nback = true\n')
    life = pair(apart=False, body=body, dice={"chance/?": "1"}).do("wander")
    for days, pies in ((364, 1), (365, 2)):
        life.state.clock = life.state.clock.replace(year=1900, month=5, day=1) + timedelta(days)
        assert len(life.do("wander").story) == pies


def test_a_birthday_comes_to_a_friend_who_is_apart_and_a_festivity_does_not():
    life = pair(apart=True, body=hub(CALENDAR), at="1900-05-31 10:00:00", hardship=5).days(1)
    assert life.happened(CityIncident.BIRTHDAY) == ["Mary", "Fred"]
    life = pair(apart=True, body=hub(CALENDAR), at="1900-12-24 10:00:00").days(1)
    assert life.happened(CityIncident.PRESENT) == ["Mary"]


def test_shoes_keep_a_child_in_d_clothes_from_the_cold():
    """Christmas Eve is frozen, which costs 2 chits in D clothes."""

    def lost(**freds):
        fed = {"fed_on": date(1900, 12, 24), "kit": Grade.D}
        life = pair(apart=False, at="1900-12-23 23:30:00", **fed, **freds).do("hour")
        before = life.person("fred").chits
        return before - life.do("day").person("fred").chits

    assert (lost(), lost(items=["shoes"])) == (2, 0)
    assert lost(items=["shoes"], quality={"shoes": Grade.E}) == 2
