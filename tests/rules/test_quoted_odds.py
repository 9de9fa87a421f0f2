"""The figures that the rulings rest on, to the nearest percent."""

import pytest

from newsies_solo.rules.checks import Outcome, Target
from newsies_solo.rules.combat import NERVE_TN, Nerve, nerve_after, ranged_tn, shot_odds
from newsies_solo.rules.dice import THREE_DICE, parse_pool
from newsies_solo.rules.harm import POISON_TN, Harm, Lethality, Poison, harm_from
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import higher_total_odds, odds, spread, team_odds
from newsies_solo.rules.rumors import Truth, truth_of
from newsies_solo.rules.sheet import Attribute, Sheet, Skill
from newsies_solo.rules.weapons import Weapon
from newsies_solo.world.new_paris import new_paris

THREE_WEAK = parse_pool("3wd")
CHILD = (THREE_WEAK, 0)
BULLY = new_paris().cast["bully"].sheet


def percent(probability):
    return round(100 * probability)


def chance_of(harms, cause, rank, bonus=0):
    """That a child with three weak dice of Health suffers one of these."""
    health = odds(Target(rank, bonus), THREE_WEAK)
    return sum(health.of(outcome) for outcome in Outcome if harm_from(cause, outcome) in harms)


def test_two_helpers_turn_9_percent_into_97():
    assert percent(odds(Target(14), THREE_WEAK).passing) == 9
    assert percent(team_odds(14, CHILD, (CHILD, CHILD)).passing) == 97


def test_a_bully_hits_95_percent_of_the_time_and_is_hit_5():
    assert percent(higher_total_odds((BULLY.pool(Skill.FISTICUFFS), 0), CHILD).passing) == 95
    assert percent(higher_total_odds(CHILD, (BULLY.pool(Skill.DODGING), 0)).passing) == 5


@pytest.mark.parametrize(("bonus", "quoted"), [(0, 18), (-5, 60)], ids=["swell", "hurt"])
def test_how_often_a_bullys_hit_injures(bonus, quoted):
    ranks = spread(BULLY.pool(Attribute.STRENGTH))
    injuring = sum(
        ways * chance_of({Harm.STEP}, Lethality.NON_LETHAL, rank.total, bonus)
        for rank, ways in ranks.items()
    )
    # The 60 is a round figure.
    assert 100 * injuring / sum(ranks.values()) == pytest.approx(quoted, abs=1)


def test_foes_break_half_the_time():
    nerve = odds(Target(NERVE_TN), THREE_DICE)
    assert sum(nerve.of(o) for o in Outcome if nerve_after(o) is not Nerve.HOLDS) == 0.5


def test_six_blue_darts_at_ten_yards_put_a_child_to_sleep_95_percent_of_the_time():
    marksman = Sheet(eyes_and_ears="3wd", good_at=["shooting"]).pool(Skill.SHOOTING)
    blowpipe = Weapon.BLOWPIPE.stats
    hit = shot_odds(blowpipe, ranged_tn(blowpipe, 10), (marksman, 0), CHILD).passing
    sleep = chance_of({Harm.ASLEEP, Harm.COMA}, Poison.BLUE, POISON_TN[Poison.BLUE])
    assert percent(1 - (1 - hit * sleep) ** 6) == 95


def test_a_red_dart_almost_always_kills_a_child_whom_the_first_left_grave():
    fatal = {Harm.STEP, Harm.GRAVE, Harm.DEATH}
    assert chance_of(fatal, Poison.RED, POISON_TN[Poison.RED], bonus=-5) > 0.99


@pytest.mark.parametrize(
    ("grade", "truth", "quoted"),
    [
        (Grade.D, Truth.TRUE, pytest.approx(5, abs=0.5)),
        (Grade.D, Truth.HALF, pytest.approx(33, abs=0.5)),
        (Grade.E, Truth.TRUE, pytest.approx(0.5, abs=0.05)),
        (Grade.E, Truth.HALF, pytest.approx(16, abs=0.5)),
    ],
)
def test_unlikely_rumors(grade, truth, quoted):
    rolls = spread(THREE_DICE).items()
    ways = sum(count for roll, count in rolls if truth_of(grade, roll.total) is truth)
    assert 100 * ways / 216 == quoted
