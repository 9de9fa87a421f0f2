from fractions import Fraction
from itertools import permutations, product

import pytest

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.house import secrets
from newsies_solo.world.new_paris import new_paris


@pytest.mark.parametrize("among", [1, 2, 3, 5])
def test_the_cost_of_buying_blind_is_that_of_every_order(among):
    costs = [2 * (order.index(0) + 1) for order in permutations(range(among))]
    assert secrets.chits_to_draw(among) == Fraction(sum(costs), len(costs))


def test_every_background_has_a_secret_and_every_secret_a_child():
    world = new_paris()
    backgrounds = product(Birthplace, Parent, Parent, (0, 1))
    assert {secrets.own_secret(*one) for one in backgrounds} | {*world.heroes} == {*world.secrets}


def test_the_worst_thing_in_a_background_is_the_secret():
    slums, dead, prison = Birthplace.DECREE_SLUMS, Parent.DEAD, Parent.PRISON
    assert secrets.own_secret(slums, dead, dead, 0) == "born_decree_slums"
    assert secrets.own_secret(slums, prison, dead, 0) == "father_prison"
    assert secrets.own_secret(slums, prison, dead, 1) == "convicted"
