"""Seasons, daylight and weather (8.2, 9.1)."""

from datetime import date, datetime, time

from newsies_solo.rules.names import Named


class Season(Named):
    SPRING = "spring"
    SUMMER = "summer"
    FALL = "fall"
    WINTER = "winter"


class Weather(Named):
    HOT = "hot"
    WARM = "warm"
    COOL = "cool"
    COLD = "cold"
    FROZEN = "frozen"

    @property
    def wet(self) -> bool:
        """Cool days drizzle, cold days pour and frozen days snow."""
        return self not in (Weather.HOT, Weather.WARM)


# One word for each total of two dice, from 2 to 12.
_TABLE = {
    Season.SPRING: "frozen cold cold cool cool cool cool cool warm warm warm",
    Season.SUMMER: "cold cool cool warm warm warm warm warm hot hot hot",
    Season.FALL: "frozen cold cold cold cold cool cool cool cool warm warm",
    Season.WINTER: "frozen frozen frozen cold cold cold cold cool cool cool cool",
}
_DAYLIGHT = {
    Season.SPRING: (time(5, 30), time(19)),
    Season.SUMMER: (time(5), time(20)),
    Season.FALL: (time(6), time(17, 30)),
    Season.WINTER: (time(7), time(17)),
}
_SEASONS = (Season.WINTER, Season.SPRING, Season.SUMMER, Season.FALL)


def season_of(day: date) -> Season:
    """Three whole months each, winter beginning with December."""
    return _SEASONS[day.month % 12 // 3]


def is_dark(moment: datetime) -> bool:
    dawn, dusk = _DAYLIGHT[season_of(moment)]
    return not dawn <= moment.time() < dusk


def is_halloween(day: date) -> bool:
    return (day.month, day.day) == (10, 31)


def weather_for(season: Season, two_dice: int) -> Weather:
    """9.1"""
    return Weather(_TABLE[season].split()[two_dice - 2])


def weather_holds(two_dice: int) -> bool:
    """Whether a new day keeps yesterday's weather. If not, the table is rolled again (9.1)."""
    return 5 <= two_dice <= 8
