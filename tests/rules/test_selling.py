from datetime import datetime, time

import pytest

from newsies_solo.rules.checks import Modifier, Outcome, bonus_of
from newsies_solo.rules.names import Grade
from newsies_solo.rules.selling import BUNDLE, Paper, papers_sold, sale_modifiers, sales_dice
from newsies_solo.rules.weather import Weather


def paper(**changes):
    plain = {"name": "the Bugle", "price": 2, "bundle_price": 100}
    return Paper(**plain | changes, reliability="C", quality="C")


def modifiers(sold=None, **changes):
    neutral = {"district": "middle", "weather": Weather.COOL, "clothes": Grade.C, "hour": 10}
    return sale_modifiers(sold or paper(), **neutral | changes)


def bonus(sold=None, **changes):
    return bonus_of(modifiers(sold, **changes))


def test_the_target_is_eight_plus_the_price():
    assert [paper(price=price).tn for price in (1, 10)] == [9, 18]


def test_districts():
    local = paper(good_in=["uptown"], bad_in=["docks"])
    assert [bonus(local, district=name) for name in ("uptown", "middle", "docks")] == [2, 0, -2]


def test_weather_from_hot_to_frozen():
    assert [bonus(weather=weather) for weather in Weather] == [2, 0, 0, -2, -4]


@pytest.mark.parametrize(
    ("fancy", "from_a_to_e"), [(False, [2, 1, 0, -1, -2]), (True, [2, 1, 0, -2, -4])]
)
def test_a_fancy_paper_doubles_only_the_penalty_for_clothes(fancy, from_a_to_e):
    assert [bonus(paper(fancy=fancy), clothes=clothes) for clothes in Grade] == from_a_to_e


def test_hours_from_six_to_seventeen():
    assert [bonus(hour=hour) for hour in range(6, 18)] == [0, 1, 1, 0, 0, 0, -1, -1, -1, 1, -1, -1]


def test_an_evening_paper_has_its_own_rush():
    assert [bonus(paper(rush_hour=16), hour=hour) for hour in (15, 16, 17)] == [-1, 1, -1]


def test_an_extra_edition_and_yesterdays_paper():
    assert bonus(extra=True) == 1
    assert [bonus(stale=True, hour=hour) for hour in (8, 10, 13)] == [-12, -12, -12]


def test_only_what_counts_is_listed():
    assert modifiers() == ()
    assert modifiers(weather=Weather.COLD, clothes=Grade.A) == (
        Modifier("cold weather", -2),
        Modifier("A clothes", 2),
    )


def test_what_an_hour_sells():
    sales = [(str(pool) if pool else None, more) for pool, more in map(sales_dice, Outcome)]
    assert sales == [(None, 0), ("1d", 0), ("4sd", 0), ("4sd", 12)]
    assert papers_sold(Outcome.SUCCESS, 20, held=BUNDLE) == 20
    assert papers_sold(Outcome.SPECTACULAR, 20, held=BUNDLE) == 32


def test_sales_stop_at_the_papers_held():
    assert papers_sold(Outcome.SPECTACULAR, 20, held=25) == 25
    assert BUNDLE == 100


def test_a_paper_is_sold_only_on_its_day_and_from_its_hour():
    saturday_evening = paper(weekday=5, out_at=time(16))
    assert saturday_evening.not_on_sale(datetime(1900, 11, 2, 16)) == "day"
    assert saturday_evening.not_on_sale(datetime(1900, 11, 3, 15, 59)) == "hour"
    assert saturday_evening.not_on_sale(datetime(1900, 11, 3, 16)) is None


def test_a_fancy_paper_wants_good_clothes_and_a_sponsor():
    fancy = paper(fancy=True)
    refusals = [fancy.refuses(clothes, sponsored=True) for clothes in Grade]
    assert refusals == [None, None, "clothes", "clothes", "clothes"]
    assert fancy.refuses(Grade.A, sponsored=False) == "sponsor"
    assert paper().refuses(Grade.E, sponsored=False) is None
