"""Lessons and school books."""

from tests.gm.city.town import hub


def test_school_is_fifty_cents_a_week_and_one_lesson_a_day(live):
    life = live().do("school", "attend")
    assert (life.hero.cents, life.hero.lessons, life.time) == (160, 1, "12:00")
    assert life.do("school").lines()[-1] == "No lesson now: one lesson a day."
    assert life.days(1).do("school").lines()[-1] == "Lessons so far: you 2 of 100."
    assert (life.hero.cents, life.hero.lessons) == (160, 2)
    assert live(cents=49).do("school").lines()[-1] == "No lesson now: you are 1¢ short."


def test_an_unbound_school_book_lasts_a_term(live):
    body = hub(season="minutes = 132480")
    life = live(body=body, at="1900-05-31 10:00:00", items=["cheap_school_book"], cents=500)
    assert life.do("school", "attend").days(1).hero.items == ["cheap_school_book"]
    assert life.do("school").days(2).do("school").do("season").hero.items == []
