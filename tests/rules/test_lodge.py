from datetime import time

import pytest

from newsies_solo.rules import lodge
from newsies_solo.rules.lodge import Board


@pytest.mark.parametrize(
    ("board", "cents", "included"),
    [
        (Board.NONE, 0, []),
        (Board.DINNER, 50, ["dinner"]),
        (Board.BED, 50, ["bed"]),
        (Board.BED_AND_DINNER, 100, ["bed", "dinner"]),
        (Board.FULL, 300, ["bed", "dinner", "nurse"]),
    ],
)
def test_what_a_week_costs_and_buys(board, cents, included):
    has = {"bed": board.has_bed, "dinner": board.has_dinner, "nurse": board.has_nurse}
    assert (board.price, [part for part in has if has[part]]) == (cents, included)


def test_school_and_lockers():
    assert (lodge.SCHOOL_PRICE, lodge.LOCKER_PRICE) == (50, 10)


def test_a_newcomer_sleeps_and_eats_on_a_months_credit():
    assert lodge.LOAN_BOARD.has_bed
    assert lodge.LOAN_BOARD.has_dinner
    assert lodge.LOAN_DAYS == 30


def test_the_weekday_timetable():
    hours = [lodge.BREAKFAST_TIME, lodge.DINNER_TIME, lodge.LIGHTS_OUT]
    assert hours == [time(4, 30), time(19), time(21)]
