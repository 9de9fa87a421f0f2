"""Getting about, trades and articles. Mary has $2.10, and starts in Cadened at 10:00."""

from newsies_solo.gm.model.events import HourSold
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.rules.checks import Outcome
from newsies_solo.world.new_paris import new_paris
from tests.gm.city.town import BADLY, WELL


def pay(trade, outcome):
    return new_paris().trades[trade].pay[outcome]


def test_walking_is_free_and_takes_twenty_minutes_a_mile(live):
    life = live().do("travel", "lorient", "foot")
    assert (life.state.place, life.time, life.hero.cents) == ("lorient", "10:15", 210)


def test_it_takes_a_bicycle_for_every_two(live):
    assert live("danny mary fred").do("travel", "lorient").why_not("bicycle")
    assert live("danny mary").do("travel", "lorient", "bicycle").time == "10:10"


def test_the_train_is_ten_cents_each(live):
    life = live("mary danny").do("travel", "royal_island", "train")
    assert life.wealth == 210 + 180 - 20


def test_three_tokens_are_used_before_money(live):
    life = live(items=["tokens"])
    for district in ("lorient", "cadened", "lorient"):
        life.do("travel", district, "train")
    assert (life.hero.items, life.hero.cents) == ([], 210)
    assert life.do("travel", "cadened", "train").hero.cents == 200


def test_no_fare_no_train_and_no_station_in_decree(live):
    assert "short" in live(cents=9).do("travel", "lorient").why_not("train")
    assert "does not stop" in live().do("travel", "decree_slums").why_not("train")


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


def test_an_extra_edition_helps_a_sale(live):
    life = live(dice={"news/*": "6"}).do("buy", "star").do("sell").carry_on()
    assert life.happened(DayIncident.BOUGHT) == ["Mary"]
    assert "extra edition" in repr(life.of(HourSold)[0])


def test_papers_are_harder_to_sell_in_a_season_when_prices_rise(live):
    for dice, hard in (("66", True), ("34", False)):
        life = live(at="1900-05-31 10:00:00", dice={"inflation/*": dice}).days(1)
        life.do("buy", "star").do("sell").carry_on()
        assert ("hard times" in repr(life.of(HourSold)[0])) is hard


def test_dodging_the_fare_is_free_or_else_a_d_crime(live):
    life = live(dice={"fare_dodging/*": WELL}).do("travel", "royal_island", "dodging")
    assert (life.state.place, life.hero.cents) == ("royal_island", 210)
    life = live(dice={"fare_dodging/*": "1"}).do("travel", "royal_island", "dodging").carry_on()
    assert (life.state.place, life.hero.convictions) == ("cadened", 1)
