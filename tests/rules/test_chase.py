import pytest

from newsies_solo.rules.chase import Going, away, caught, yards_run
from newsies_solo.rules.checks import Outcome


@pytest.mark.parametrize(
    ("going", "yards"),
    [
        ("on foot", 4),
        ("swimming", 2),
        ("bicycle", 8),
        ("horseless carriage", 13),
        ("light carriage", 14),
        ("horse", 15),
        ("heavy carriage", 10),
    ],
)
def test_a_twelve_year_olds_pace(going, yards):
    assert Going(going).pace(4) == yards


def test_nobody_swims_backward():
    assert Going.SWIMMING.pace(1) == 0


def test_running_doubles_or_triples_the_pace():
    assert [yards_run(3, outcome) for outcome in Outcome] == [3, 3, 6, 9]


def test_caught_under_two_yards_and_away_at_twenty():
    assert [caught(gap) for gap in (-3, 1, 2)] == [True, True, False]
    assert [away(gap) for gap in (19, 20)] == [False, True]
