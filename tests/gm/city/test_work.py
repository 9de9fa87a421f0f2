"""Trades and articles. Mary has $2.10, and starts in Cadened at 10:00."""

from newsies_solo.rules.checks import Outcome
from newsies_solo.world.new_paris import new_paris
from tests.gm.city.town import BADLY, WELL


def pay(trade, outcome):
    return new_paris().trades[trade].pay[outcome]


def test_a_trade_pays_by_the_hour_until_its_hours_are_up(live):
    life = live(dice={"work/mary/1": "444", "work/mary/2": BADLY}).do("odd_jobs", "work", "work")
    earned = pay("odd_jobs", Outcome.SUCCESS) + pay("odd_jobs", Outcome.FAILURE)
    assert (life.scene, life.time, life.hero.cents) == ("start", "12:00", 210 + earned)


def test_boots_need_a_kit(live):
    life = live().do("boots")
    assert (life.scene, life.time) == ("start", "10:00")
    life = live(items=["blackboot_kit"]).do("boots", "work", "back")
    assert life.hero.cents == 210 + pay("boots", Outcome.SUCCESS)


def test_begging_costs_one_chit_and_stealing_three_the_first_time(live):
    life = live(dice={"work/mary/*": WELL}).do("begging", "work", "work")
    assert life.hero.chits == 8 - 1
    assert life.do("stealing", "work", "work").hero.chits == 8 - 1 - 3


def test_a_failed_theft_is_judged_only_if_the_law_is_near(live):
    unseen = live(dice={"law/*": "6", "work/*": "333"}).do("stealing", "work", "back")
    assert unseen.hero.convictions == 0
    seen = live(dice={"law/*": "1", "work/*": "333"}).do("stealing", "work").carry_on()
    assert seen.hero.convictions == 1


def test_an_article_is_tn_15_then_13_then_11_and_pays_sixty_cents(live):
    life = live("danny", dice={"article/danny/0": "3", "article/danny/1": "4"}).do("article")
    assert life.option("danny").trial.tn == 15
    life.answer("danny").carry_on()
    assert (life.time, life.hero.cents) == ("13:00", 180)
    assert life.do("article").why_not("danny") == "one a week"
    life.answer("back").days(7).do("article")
    assert life.option("danny").trial.tn == 13
    assert life.answer("danny").hero.cents == 240
    assert life.do("article").option("danny").trial.tn == 11


def test_only_a_reader_writes(live):
    assert live().do("article").why_not("mary") == "cannot read or write"
