"""Rent, rooms, dinner and nights."""

import pytest

from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.rules.harm import HealthState
from tests.gm.city.town import aged

EVENING = "1900-05-01 19:00:00"


def lodge(night='until = "4:30"'):
    return f"""
        [scenes.start]
        lodge = true
        goto = "bed"
        [scenes.bed]
        night = {{ {night} }}
        choices = {{ id = "again", label = "Again", until = "19:00", goto = "start" }}
    """


BRUISED = {"danny": {"condition": HealthState(bruises=3), "cents": 300}}


@pytest.mark.parametrize(
    ("board", "cents", "chits", "bruises"),
    [
        ("bed_and_dinner", 200, 6, 0),
        ("bed", 250, 5, 0),
        ("dinner", 250, 6, 3),
        ("full", 0, 6, 0),
        ("none", 300, 5, 3),
    ],
)
def test_a_bed_heals_bruises_and_a_dinner_saves_a_chit(play, board, cents, chits, bruises):
    table = play(lodge(), at=EVENING, changes=BRUISED).answer(board)
    danny = table.person("danny")
    assert (danny.cents, danny.chits, danny.condition.bruises) == (cents, chits, bruises)
    assert table.time == "04:30"


def test_a_short_night_heals_nothing(play):
    table = play(lodge('until = "0:59"'), at=EVENING, changes=BRUISED).answer("bed")
    assert table.person("danny").condition.bruises == 3


def test_rent_lasts_a_week(play):
    table = play(lodge(), at=EVENING).answer("bed_and_dinner", *["bed.again"] * 6)
    assert table.prompt.topic is Topic.STORY
    assert table.answer("bed.again").prompt.topic is Topic.LODGE


def test_a_week_without_a_bed_costs_a_chit(play):
    table = play(lodge(), at=EVENING).answer("dinner", *["bed.again"] * 5)
    assert table.person("danny").chits == 6
    assert table.answer("bed.again").person("danny").chits == 5


@pytest.mark.parametrize(
    ("answers", "purse", "debt"), [(["loan", "bed"], 130, 100), (["bed"], 80, 0)]
)
def test_a_penniless_newcomer_borrows_or_is_paid_for(play, answers, purse, debt):
    table = play(lodge(), "danny billy", at=EVENING).answer(*answers)
    assert (table.person("danny").cents, table.person("billy").owes_lodge) == (purse, debt)
    assert table.happened(DayIncident.SLEPT) == ["Danny", "Billy"]


def test_a_deadline_breaks_into_the_night(play):
    body = lodge() + '[deadlines.cat]\nat = 1900-05-02 02:00:00\ntext = "{time}"'
    table = play(body, at=EVENING, changes=BRUISED).answer("bed")
    assert (table.story, table.time, table.happened(DayIncident.SLEPT)) == (
        ["2:00 am"],
        "04:30",
        ["Danny"],
    )
    assert table.person("danny").condition.bruises == 0


def test_at_fifteen_a_room_is_three_dollars(live):
    life = live(sheet=aged("mary", 15), cents=350).do("rent")
    assert life.offered == ["room", "none"]
    life.answer("room").do("sleep")
    assert (life.hero.cents, life.happened(DayIncident.SLEPT)) == (50, ["Mary"])
