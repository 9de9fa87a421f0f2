from fractions import Fraction
from itertools import product
from random import Random

import pytest

from newsies_solo.rules.money import chip_in, split_by_stake
from newsies_solo.world.look import usual_look

dollars = usual_look().money


@pytest.mark.parametrize(
    ("cents", "text"),
    [
        (0, "0¢"),
        (99, "99¢"),
        (100, "$1.00"),
        (105, "$1.05"),
        (123456, "$1,234.56"),
        (-45, "−45¢"),
        (-190, "−$1.90"),
    ],
)
def test_how_money_is_written(cents, text):
    assert dollars(cents) == text


def test_takings_are_split_by_stake_and_the_odd_cent_goes_to_the_nearest_claim():
    assert split_by_stake(1000, [300, 100, 0]) == [750, 250, 0]
    assert split_by_stake(10, [1, 2]) == [3, 7]


def test_a_split_loses_no_cent_and_is_fair_to_within_one():
    random = Random(93)
    for _ in range(300):
        stakes = [random.randint(1, 400) for _ in range(random.randint(1, 4))]
        cents = random.randint(0, 1000)
        shares = split_by_stake(cents, stakes)
        assert sum(shares) == cents
        for share, stake in zip(shares, stakes, strict=True):
            assert abs(share - Fraction(cents * stake, sum(stakes))) < 1


def test_the_richer_make_up_what_the_poorer_lack():
    assert chip_in(150, [210, 190, 180]) == [50, 50, 50]
    assert chip_in(150, [210, 10, 180]) == [70, 10, 70]


def test_chipping_in_pays_exactly_and_overdraws_nobody():
    for purses in product(range(5), repeat=3):
        assert chip_in(sum(purses) + 1, purses) is None
        for cents in range(sum(purses) + 1):
            paid = chip_in(cents, purses)
            assert sum(paid) == cents
            assert all(0 <= part <= purse for part, purse in zip(paid, purses, strict=True))
