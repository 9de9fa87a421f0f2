"""The house rules as pure functions. Danny is good at Theater, not bad at Running, bad at Locks."""

from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.rules.checks import contest_score, judge
from newsies_solo.rules.dice import FACES, Roll, parse_pool
from newsies_solo.rules.house import clues, courage, wills
from newsies_solo.rules.house.wills import Contest
from newsies_solo.rules.sheet import Sheet, Skill
from newsies_solo.world.new_paris import new_paris

DANNY = new_paris().heroes["danny"].sheet
BAD_FAIR_GOOD = (Skill.LOCKS, Skill.RUNNING, Skill.THEATER)
HAND = (parse_pool("3d"), 0)


def test_ratings_and_specialities():
    assert [clues.rating(DANNY, skill) for skill in BAD_FAIR_GOOD] == [0, 1, 2]
    assert [clues.may_specialize(DANNY, skill) for skill in BAD_FAIR_GOOD] == [False, True, True]
    assert [clues.rating(DANNY, skill, Skill.THEATER) for skill in BAD_FAIR_GOOD] == [0, 1, 3]


def test_rating_two_and_a_five_find_extra_clues_at_difficulty_two():
    assert [clues.finds_extra_clues(die, 2, 2) for die in FACES] == [False] * 3 + [True] * 3


@pytest.mark.parametrize(("rated", "difficulty", "sixths"), [(0, 4, 0), (1, 2, 2), (3, 0, 6)])
def test_the_odds_of_a_search(rated, difficulty, sixths):
    assert clues.search_odds(rated, difficulty).success == Fraction(sixths, 6)


def test_pools_prices_and_combining():
    assert [clues.pool_size(DANNY, skill) for skill in BAD_FAIR_GOOD] == [0, 1, 2]
    assert [clues.clue_price(points, speciality=True) for points in (1, 2, 3)] == [0, 1, 2]
    assert clues.combine(3, [2, 2, 1]) == [2, 1, 0]
    assert clues.combine(3, [1, 1]) is None


@pytest.mark.parametrize(("age", "least"), [(8, 3), (12, 3), (13, 2), (16, 2)])
def test_courage(age, least):
    assert [die for die in FACES if courage.stands_firm(die, age)] == list(range(least, 7))
    assert courage.courage_odds(age).success == Fraction(7 - least, 6)


def test_training():
    assert [wills.training(DANNY, skill) for skill in BAD_FAIR_GOOD] == [-1, 0, 1]
    assert [wills.training(DANNY, skill, skill) for skill in BAD_FAIR_GOOD[1:]] == [0, 2]
    assert [wills.resolve_training(Sheet(health=dice)) for dice in ("3d", "4wd", "6d")] == [0, 1, 1]


def test_a_stranger_who_loses_the_tactic_and_wins_resolve_is_tn_nine():
    tactic, resolve = Contest(HAND, 2, HAND, 0), Contest(HAND, 0, HAND, 1)
    difficulty = 5 + tactic.step(attacker_won=True) + resolve.step(defender_won=True)
    assert (difficulty, wills.final_tn(difficulty)) == (4, 9)


def test_a_mortal_enemy_who_wins_the_tactic_cannot_be_won():
    contest = Contest(HAND, 1, HAND, 2)
    difficulty = 10 + contest.step(defender_won=True) + contest.step()
    assert (difficulty, wills.final_odds(difficulty, HAND).passing) == (12, 0)


def test_a_winner_who_is_bad_at_it_moves_it_against_themselves():
    contest = Contest(HAND, -1, HAND, -1)
    assert (contest.step(attacker_won=True), contest.step(defender_won=True)) == (1, -1)


def test_the_ends_of_the_scale():
    assert [wills.final_tn(one) for one in (0, 1, 5, 10, 11)] == [None, 6, 10, 15, None]
    assert wills.final_odds(0, HAND).passing == 1
    assert [wills.swayed(1, -1), wills.swayed(10, 1), wills.swayed(5, 1)] == [1, 10, 6]
    assert len(wills.SecretKind) == 12


@pytest.mark.parametrize("start", [1, 5, 10])
def test_a_battles_odds_match_a_count_of_every_way_the_dice_can_fall(start):
    one, two = parse_pool("1d"), parse_pool("2wd")
    won = 0
    for a, b, c, d, *last in product(FACES, repeat=6):
        difficulty = start
        for ours, theirs, bonus, trainings in ((a, b, 1, (2, -1)), (c, d, 0, (1, 1))):
            own = contest_score(Roll(one, (ours,)).tally, bonus) or 0
            other = contest_score(Roll(one, (theirs,)).tally) or 0
            difficulty += -trainings[0] if own > other else trainings[1] if other > own else 0
        passed = judge(Roll(two, tuple(last)).tally, 5 + difficulty, 3).passed
        won += difficulty <= 0 or (difficulty < 11 and passed)
    tactic, resolve = Contest((one, 1), 2, (one, 0), -1), Contest((one, 0), 1, (one, 0), 1)
    assert wills.battle_odds(start, tactic, resolve, (two, 3)).success == Fraction(won, 6**6)
