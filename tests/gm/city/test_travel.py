"""Getting about. Mary has $2.10, and starts in Cadened at 10:00."""

from tests.gm.city.town import WELL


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
    walked = live().do("travel", "decree_slums")
    assert (walked.scene, walked.state.place, walked.hero.cents) == ("start", "decree_slums", 210)


def test_dodging_the_fare_is_free_or_else_a_d_crime(live):
    life = live(dice={"fare_dodging/*": WELL}).do("travel", "royal_island", "dodging")
    assert (life.state.place, life.hero.cents) == ("royal_island", 210)
    life = live(dice={"fare_dodging/*": "1"}).do("travel", "royal_island", "dodging").carry_on()
    assert (life.state.place, life.hero.convictions) == ("cadened", 1)
    assert any("ticket man" in line for line in life.lines())
