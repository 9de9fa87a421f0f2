from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.rules.house import knacks


@pytest.mark.parametrize(
    ("pips", "dice", "chance"),
    [
        (-1, (), 0),
        (0, (), 0),
        (1, (1,), Fraction(1, 6)),
        (5, (5,), Fraction(5, 6)),
        (8, (5, 3), Fraction(11, 12)),
        (12, (5, 5, 2), Fraction(53, 54)),
    ],
)
def test_the_listed_cases(pips, dice, chance):
    assert knacks.targets(pips) == dice
    assert knacks.chance_of(pips) == chance
    assert knacks.knack_odds(pips).passing == pytest.approx(float(chance))


@pytest.mark.parametrize(("within", "slack"), [(0, 0), (1, 1), (3, 1), (4, 2), (5, 2)])
def test_the_odds_are_those_of_every_throw(within, slack):
    def passes(pips, faces):
        for face in faces:
            if pips > 0 and face < 6 and face <= pips + (slack if pips <= 5 else 0):
                return True
            pips -= 5
        return False

    throws = list(product(range(1, 7), repeat=3))
    for pips in range(16):
        expected = Fraction(sum(passes(pips, faces) for faces in throws), len(throws))
        assert knacks.chance_of(pips, within) == expected


@pytest.mark.parametrize(
    ("cents", "margin", "guess"),
    [(1250, 0, 1000), (1250, 1, 1200), (1250, 2, 1250), (1257, 9, 1257), (7, 0, 7), (0, 0, 0)],
)
def test_an_appraisal_gives_a_digit_and_one_for_each_point(cents, margin, guess):
    assert knacks.appraised(cents, margin) == guess


def test_each_three_pips_of_boxing_add_one():
    assert [knacks.boxing_bonus(pips) for pips in (2, 3, 5, 6)] == [0, 1, 1, 2]
