from newsies_solo.rules import trades
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.names import Grade
from newsies_solo.rules.travel import Conveyance, minutes_between
from newsies_solo.rules.weather import Weather


def bonus(district="cadened", weather=Weather.WARM, clothes=Grade.C, tool=None, **keys):
    trade = trades.Trade(name="", skill="theater", tn=10, pay=(0, 1, 2, 3), **keys)
    return bonus_of(trade.modifiers(district=district, weather=weather, clothes=clothes, tool=tool))


def test_what_helps_and_hinders_a_trade():
    assert bonus(good_in=["cadened"]) == 2
    assert [bonus(weather=sky) for sky in (Weather.COLD, Weather.FROZEN)] == [-2, -4]
    assert [bonus(clothes=Grade.E, rags_help=rags) for rags in (True, False)] == [2, 0]
    assert [bonus(tool=Grade.D, needs_tools=needed) for needed in (True, False)] == [-1, 1]


def test_the_days_headlines():
    assert [trades.news_of(die).amount for die in range(1, 7)] == [-1, 0, 0, 0, 0, 1]


def test_three_miles_by_each_conveyance():
    assert [minutes_between((0, 0), (3, 0), by) for by in Conveyance] == [60, 30, 20, 20]
    assert minutes_between((1, 1), (1, 1), Conveyance.TRAIN) == 0
