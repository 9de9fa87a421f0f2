"""The deadlines of a life."""

from datetime import datetime

from tests.gm.city.town import hub

DAWN = "1900-05-01 04:30:00"
IDLE = ("mornings", "rest", "afternoons", "rest")
DUN = """
[deadlines.dun]
after = { scene = "loan", days = 3 }
countdown = "The loan"
call = "dun"
[scenes.dun]
text = "Pay up."
choices = { id = "pay", label = "Pay", back = true }
"""
TALE = """choices = [
    { id = "on", label = "On", minutes = 5000, set = { told = true } },
    { id = "out", label = "Out", back = true },
]"""


def test_the_days_run_from_a_scene_and_again_from_the_next_visit(live):
    life = live(body=hub(DUN, loan=""), at=DAWN, cents=900)
    assert life.game.view().countdowns == ()
    assert life.do("loan").game.view().countdowns == (("The loan", datetime(1900, 5, 4, 4, 30)),)
    life.do("routine", *IDLE, "week")
    assert (life.date, life.time, life.scene) == ("1900-05-04", "04:30", "dun")
    assert life.answer("dun.pay").date == "1900-05-08"
    assert life.game.view().countdowns == ()
    assert life.do("loan").do("routine", "week").date == "1900-05-11"


def test_none_breaks_into_a_story(live):
    more = DUN + '[deadlines.word]\nwhen = "told"\ntext = "Word."\n[variables]\ntold = false\n'
    life = live(body=hub(more, loan="", tale=TALE), at=DAWN).do("loan").do("tale", "tale.on")
    assert (life.scene, life.story) == ("tale", [])
    assert life.answer("tale.out").answer("dun.pay").story == ["Pay up.", "Word."]


def test_one_that_waits_on_a_variable_and_a_day_comes_in_the_routine(live):
    more = """
[variables]
weeks = 0
[pursuits.a]
label = "A"
weekly = { add = { weeks = 1 } }
[deadlines.word]
when = "weeks >= 1 and weekday == 'tuesday'"
goto = "rest"
"""
    life = live(body=hub(more), at=DAWN, cents=900)
    life.do("routine", *IDLE, "pursuit", "pursuit.a", "season")
    assert (life.date, life.scene) == ("1900-05-08", "rest")


def test_one_can_come_when_the_pack_is_home_for_the_night(live):
    more = """
[variables]
home = false
[deadlines.word]
when = "home"
text = "Word."
[scenes.home]
set = { home = true }
lodge = true
goto = "bed"
[scenes.bed]
set = { home = false }
goto = "start"
"""
    body = hub(more).replace('goto = "rest"', 'goto = "home"')
    assert live(body=body, at="1900-05-01 19:00:00").do("rest").carry_on().story == ["Word."]
