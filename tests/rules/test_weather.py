from datetime import date, datetime

import pytest

from newsies_solo.rules import weather
from newsies_solo.rules.weather import Season, Weather


@pytest.mark.parametrize(
    ("total", "spring_to_winter"),
    [
        (2, "frozen cold frozen frozen"),
        (3, "cold cool cold frozen"),
        (4, "cold cool cold frozen"),
        (5, "cool warm cold cold"),
        (6, "cool warm cold cold"),
        (7, "cool warm cool cold"),
        (8, "cool warm cool cold"),
        (9, "cool warm cool cool"),
        (10, "warm hot cool cool"),
        (11, "warm hot warm cool"),
        (12, "warm hot warm cool"),
    ],
)
def test_the_weather_table(total, spring_to_winter):
    assert [weather.weather_for(season, total) for season in Season] == spring_to_winter.split()


def test_weather_holds_on_five_to_eight():
    assert [total for total in range(2, 13) if weather.weather_holds(total)] == [5, 6, 7, 8]


def test_cool_and_worse_are_wet():
    assert [kind for kind in Weather if kind.wet] == ["cool", "cold", "frozen"]


def test_seasons_from_january():
    seasons = [weather.season_of(date(1900, month, 1)) for month in range(1, 13)]
    assert seasons == ["winter"] * 2 + ["spring"] * 3 + ["summer"] * 3 + ["fall"] * 3 + ["winter"]


def test_halloween():
    days = [date(1900, 10, 30), date(1900, 10, 31), date(1900, 12, 31), date(1901, 10, 31)]
    assert [weather.is_halloween(day) for day in days] == [False, True, False, True]


@pytest.mark.parametrize("month", [1, 4, 7, 10])
def test_the_lodge_wakes_and_goes_to_bed_in_the_dark(month):
    dark = [weather.is_dark(datetime(1900, month, 15, hour)) for hour in (4, 8, 16, 21)]
    assert dark == [True, False, False, True]


def test_summer_evenings_are_longer():
    assert [weather.is_dark(datetime(1900, month, 15, 18)) for month in (1, 7)] == [True, False]
