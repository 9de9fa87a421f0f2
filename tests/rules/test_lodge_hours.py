from datetime import datetime

from newsies_solo.rules.lodge import is_open
from newsies_solo.rules.weather import Weather


def test_the_lodge_shuts_by_day_but_for_sundays_and_snow():
    hours = ((6, 29), (6, 30), (15, 59), (16, 0))
    tuesday = [is_open(datetime(1900, 5, 1, *hour), Weather.WARM) for hour in hours]
    assert tuesday == [True, False, False, True]
    assert is_open(datetime(1900, 5, 6, 12), Weather.WARM)
    assert is_open(datetime(1900, 5, 1, 12), Weather.FROZEN)
