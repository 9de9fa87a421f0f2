from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.rules.dice import FACES
from newsies_solo.rules.house import cover


@pytest.mark.parametrize(("bonus", "in_six"), [(-1, 2), (0, 3), (1, 4)])
def test_an_experts_task_is_three_in_six_give_or_take_sweet_tongue(bonus, in_six):
    assert cover.task_odds(bonus, trades=2).exactly_passing == Fraction(in_six, 6)


@pytest.mark.parametrize(("bonus", "trades"), list(product((-1, 0, 1), (0, 2, 3, 5))))
def test_the_odds_of_a_task_are_those_of_every_throw(bonus, trades):
    throws = list(product(FACES, repeat=2 if trades >= 3 else 1))
    passing = sum(cover.passes_as_an_expert(max(throw), bonus) for throw in throws)
    assert cover.task_odds(bonus, trades).exactly_passing == Fraction(passing, len(throws))


@pytest.mark.parametrize(("bonus", "ways"), [(-1, 15), (0, 21), (1, 26)])
def test_a_contact_deals_on_seven_or_more(bonus, ways):
    assert cover.reaction_odds(bonus).exactly_passing == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("die", "following", "rank", "drawn"), [(2, 0, 5, 2), (6, 0, 3, 3), (4, 2, 3, 1), (4, 5, 3, 0)]
)
def test_recruits_are_one_die_up_to_the_rank(die, following, rank, drawn):
    assert cover.recruits_drawn(die, following, rank) == drawn
