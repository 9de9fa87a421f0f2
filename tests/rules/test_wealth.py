from newsies_solo.rules import wealth
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Sheet


def test_the_price_ratings():
    assert [tuple(wealth.RATINGS[grade]) for grade in Grade] == [
        (1000, None), (500, 1500), (100, 600), (20, 150), (1, 30),
    ]  # fmt: skip
    assert [wealth.rating_of(cents) for cents in (3000, 700, 250, 45, 5)] == list(Grade)


def test_a_price_varies_by_a_quarter_and_stays_in_its_rating():
    assert [wealth.asking_price(200, dice, 0) for dice in (2, 7, 12)] == [150, 200, 250]
    assert wealth.asking_price(30, 12, 0) <= 150
    assert wealth.asking_price(1, 2, -20) == 1


def test_the_price_table_has_the_ratings_that_the_book_prints():
    printed = {1000: "A", 2000: "A", 700: "B", 500: "B", 400: "C", 175: "C", 60: "D", 45: "D"}
    assert {cents: wealth.rating_of(cents) for cents in printed} == printed


def test_prices_rise_more_often_than_they_fall():
    after = [wealth.inflation_after(0, one + other) for one in range(1, 7) for other in range(1, 7)]
    assert (sum(n > 0 for n in after), sum(n < 0 for n in after)) == (6, 1)


def test_a_good_tool_helps_and_a_bad_one_hinders():
    assert [wealth.tool_bonus(grade) for grade in Grade] == [2, 1, 0, -1, -2]


def test_carrying_limits():
    def fits(large, small, bag=False):
        sizes = [True] * large + [False] * small
        return wealth.can_carry(Sheet(strength="2wd+1d"), sizes, has_bag=bag)

    assert [fits(3, 12), fits(4, 0), fits(0, 13)] == [True, False, False]
    assert [fits(6, 99, bag=True), fits(7, 0, bag=True)] == [True, False]
