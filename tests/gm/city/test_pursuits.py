"""The routine's spare hours."""

import pytest

from newsies_solo.gm.model.events import DaysPassed
from newsies_solo.scenario.problems import ScenarioError
from tests.gm.city.town import hub, scenario_called

MONDAY = "1900-05-07 04:30:00"
AT_SCHOOL = ("mornings", "rest", "afternoons", "school")
FIDDLE = """
[variables]
tunes = 0
[pursuits.fiddle]
label = "Learn the fiddle"
when = "tunes < 2"
hint = "{tunes} of 2 tunes."
cost = 25
weekly = { add = { tunes = 1 }, also = { when = "tunes == 2", text = "You have them both." } }
"""
BAND = '[pursuits.band]\nlabel = "Play in the band"\nwhen = "tunes >= 1"\n'


def fiddling(live, more="", **fields):
    life = live(body=hub(FIDDLE + more), at=MONDAY, **{"cents": 1000} | fields)
    return life.do("routine", *AT_SCHOOL, "pursuit", "pursuit.fiddle")


def tunes(life):
    return life.state.progress[life.game.scenario.id].variables.get("tunes", 0)


def test_a_week_of_it_takes_three_afternoons_and_its_fee(live):
    life = fiddling(live).answer("week")
    (week,) = life.of(DaysPassed)
    assert (tunes(life), week.lessons, dict(week.money)["spare_hours"]) == (1, 3, -25)
    assert "Spare hours, 3 afternoons: Learn the fiddle. 1 of 2 tunes." in life.lines()


def test_the_menu_says_how_it_stands(live):
    line = fiddling(live).option("pursuit")
    assert (line.label, line.note) == ("Spare hours: Learn the fiddle…", "0 of 2 tunes; 25¢ a week")


def test_a_hero_who_cannot_pay_gets_nothing_from_it(live):
    life = fiddling(live, cents=0).answer("board", "none", "week")
    assert tunes(life) == 0


def test_the_player_is_asked_when_one_opens_and_when_the_chosen_one_closes(live):
    life = fiddling(live, BAND).answer("season")
    assert (life.date, life.prompt.default) == ("1900-05-14", "pursuit.fiddle")
    assert any("new call on your spare hours: Play in the band" in one for one in life.lines())
    life.answer("")
    assert (life.date, life.prompt.default) == ("1900-05-21", "nothing")
    assert any("free again" in one for one in life.lines())
    assert "You have them both." in life.story
    assert (life.answer("pursuit.band").date, tunes(life)) == ("1900-06-01", 2)


def test_a_rumor_is_overheard_every_fourth_week(live):
    body = hub(
        '[rumors]\na = { grade = "A", text = "A." }\nb = { grade = "A", text = "B." }\n'
        '[pursuits.ask]\nlabel = "Ask"\noverhears = ["a", "b"]\n'
    )
    life = live(body=body, at=MONDAY, cents=1000)
    life.do("routine", *AT_SCHOOL, "pursuit", "pursuit.ask", "season")
    assert len(life.game.view().rumors) == 0
    assert len(life.do("routine", "week").game.view().rumors) == 1


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        ('[pursuits.a]\nlabel = "A"\nweekly = { also = { minutes = 5 } }', "cannot have `minutes`"),
        (FIDDLE + '[routes]\na = ["pursuit.fidle"]', "'fiddle'"),
        ("[deadlines.a]\nwhen = \"pursuit == 'fidle'\"\n" + FIDDLE, "'fiddle'"),
    ],
)
def test_slips_are_named(more, complaint):
    with pytest.raises(ScenarioError, match=complaint):
        scenario_called("slip", hub(more))


def test_the_hours_go_back_to_what_was_put_aside(live):
    body = hub(FIDDLE + '[pursuits.walk]\nlabel = "Walk"\n')
    life = live(body=body, at=MONDAY, cents=1000).do("routine", *AT_SCHOOL)
    life.answer("pursuit", "pursuit.walk", "pursuit", "pursuit.fiddle", "season")
    assert (life.date, tunes(life), life.state.life.routine.pursuit) == ("1900-06-01", 2, "walk")


def test_one_that_is_over_is_summed_up_by_the_name_it_had(live):
    body = FIDDLE.replace('"Learn the fiddle"', '"[if tunes < 1] Learn the fiddle"')
    life = live(body=hub(body.replace("tunes < 2", "tunes < 1")), at=MONDAY, cents=1000)
    life.do("routine", *AT_SCHOOL, "pursuit", "pursuit.fiddle", "week")
    assert "Spare hours, 3 afternoons: Learn the fiddle." in life.lines()
