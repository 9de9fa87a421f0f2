import pytest

from newsies_solo.rules import healing
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.harm import HealthState, Injury

SWELL, HURT, GRAVE, DEAD = Injury


def test_target_numbers():
    assert healing.HEALING_TN == {HURT: 11, GRAVE: 14}


@pytest.mark.parametrize(
    ("outcome", "steps_by_die"),
    [
        (Outcome.FUMBLE, [-1] * 6),
        (Outcome.FAILURE, [-1, 0, 0, 0, 1, 1]),
        (Outcome.SUCCESS, [1] * 6),
        (Outcome.SPECTACULAR, [2] * 6),
    ],
)
def test_a_day_of_care(outcome, steps_by_die):
    assert [healing.steps_when_tended(outcome, die) for die in range(1, 7)] == steps_by_die


def test_a_day_without_care():
    assert [healing.steps_when_untended(die) for die in range(1, 7)] == [-1, -1, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("injury", "steps", "after", "bruises"),
    [
        (HURT, -1, GRAVE, 0),
        (HURT, 0, HURT, 0),
        (HURT, 1, SWELL, 5),
        (HURT, 2, SWELL, 0),
        (GRAVE, -1, DEAD, 0),
        (GRAVE, 0, GRAVE, 0),
        (GRAVE, 1, HURT, 0),
        (GRAVE, 2, SWELL, 5),
    ],
)
def test_getting_better_or_worse(injury, steps, after, bruises):
    healed = healing.healed(HealthState(injury=injury), steps)
    assert healed == HealthState(injury=after, bruises=bruises)


def test_toy_bruises_end_with_the_fight_and_real_ones_with_the_night():
    battered = HealthState(injury=HURT, bruises=2, toy_bruises=3)
    assert healing.after_the_fight(battered) == HealthState(injury=HURT, bruises=2)
    assert healing.after_a_full_night(battered) == HealthState(injury=HURT)
