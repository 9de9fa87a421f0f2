"""The Newsboy Lodge's prices and hours (10.1, 10.3)."""

from datetime import datetime, time

from newsies_solo.rules.names import Named
from newsies_solo.rules.weather import Weather

WEEK = 7
LOAN_DAYS = 30
SCHOOL_PRICE = 50
LOCKER_PRICE = 10
"""For outsiders. A resident's locker is free."""
LANDLADYS_DINNERS = 150
"""A week of them, for each who rents a room. The book gives only the room."""
DINNER_TIME = time(19)
LIGHTS_OUT = time(21)
BREAKFAST_TIME = time(4, 30)


class Board(Named):
    """What a week at the Lodge includes."""

    NONE = "none"
    DINNER = "dinner"
    BED = "bed"
    BED_AND_DINNER = "bed_and_dinner"
    FULL = "full"
    ROOM = "room"
    """Not the Lodge's: a rented room, which those of 15 and over share (8.1.4)."""
    GUARDIAN = "guardian"
    """Nor this: a ward's keep (14.3.2)."""

    @property
    def price(self) -> int:
        """Cents a week: the usual value of each price rating (4.3)."""
        return _PRICES[self]

    @property
    def has_bed(self) -> bool:
        """A bed comes with breakfast, which is not a full meal."""
        return self not in (Board.NONE, Board.DINNER)

    @property
    def is_resident(self) -> bool:
        """Those who sleep at the Lodge have a free locker, and may deposit money."""
        return self.has_bed and self not in (Board.ROOM, Board.GUARDIAN)

    @property
    def has_dinner(self) -> bool:
        return self not in (Board.NONE, Board.BED, Board.ROOM)

    @property
    def has_nurse(self) -> bool:
        return self is Board.FULL


_PRICES = {
    Board.NONE: 0,
    Board.DINNER: 50,
    Board.BED: 50,
    Board.BED_AND_DINNER: 100,
    Board.FULL: 300,
    Board.ROOM: 300,
    Board.GUARDIAN: 0,
}

LOAN_BOARD = Board.BED_AND_DINNER
"""What a newcomer may have on credit, for the first week only."""


def is_open(now: datetime, weather: Weather) -> bool:
    """It shuts from 6:30 to 16:00, except on Sundays and in the worst weather (10.3)."""
    return (
        now.weekday() == 6 or weather is Weather.FROZEN or not time(6, 30) <= now.time() < time(16)
    )
