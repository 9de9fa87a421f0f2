"""The ruling on bold ways to sell, and the forecast of a pack's sales."""

from fractions import Fraction
from random import Random

import pytest

from newsies_solo.rules.checks import judge
from newsies_solo.rules.dice import Roll, parse_pool
from newsies_solo.rules.hawking import Manner, face_needed, money_back, odds_of_getting_away
from newsies_solo.rules.selling import hourly_demand, papers_sold, sales_dice
from newsies_solo.rules.weather import Weather


@pytest.mark.parametrize(
    ("manner", "weather", "rush", "sellers", "needed"),
    [
        (Manner.STRETCH, Weather.WARM, False, 3, 4),
        (Manner.STRETCH, Weather.WARM, True, 1, 3),
        (Manner.STRETCH, Weather.COLD, True, 1, 3),
        (Manner.CORNER, Weather.WARM, False, 2, 3),
        (Manner.CORNER, Weather.WARM, True, 2, 4),
        (Manner.CORNER, Weather.WARM, False, 3, 2),
        (Manner.CORNER, Weather.COLD, False, 3, 2),
    ],
)
def test_the_risk_goes_by_weather_hour_and_pack(manner, weather, rush, sellers, needed):
    assert face_needed(manner, weather, rush=rush, sellers=sellers) == needed
    assert odds_of_getting_away(needed).exactly_passing == Fraction(7 - needed, 6)


def test_the_odd_cent_is_kept():
    assert money_back(43) == 14


@pytest.mark.parametrize("held", [10, 30, 45, 200])
def test_the_forecast_allows_for_running_out(held):
    luck, pool = Random(1), parse_pool("3d")

    def rolled(dice):
        return Roll(dice, tuple(luck.randint(1, 6) for _ in dice))

    def an_hour():
        outcome = judge(rolled(pool).tally, 10)
        return papers_sold(outcome, rolled(sales_dice(outcome)[0]).total, held)

    sold = [min(held, an_hour() + an_hour() + an_hour()) for _ in range(600)]
    hour = hourly_demand(10, (pool, 0))
    assert hour.plus(hour).plus(hour).met_from(held) == pytest.approx(sum(sold) / 600, abs=1.5)
