"""The odds on a favor in a battle of wills, against every way that the dice could fall."""

from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.gm.checks.favor_offers import Purchase, favor_offers
from newsies_solo.gm.mystery.prospects import Prospect
from newsies_solo.rules.checks import Rival
from newsies_solo.rules.dice import FACES, Die, Pool, Roll
from newsies_solo.rules.favors import EXTRA_DICE, GAMBLES
from newsies_solo.rules.house.wills import Contest

POOL = Pool((Die.WEAK,) * 3)
HAND = (POOL, 0)


def tallies_after(offer, roll):
    """None stands for a lost gamble."""
    favor, places = Purchase.parse(offer.id)
    if gamble := GAMBLES.get(favor):
        return [gamble.multiplied(roll.tally), None]
    if favor in EXTRA_DICE:
        return [roll.joined(Roll(Pool((EXTRA_DICE[favor],)), (face,))).tally for face in FACES]
    pool = roll.only(places).pool
    return [roll.replaced(places, Roll(pool, f)).tally for f in product(FACES, repeat=len(places))]


@pytest.mark.parametrize(("faces", "score"), [((1, 2, 4), 10), ((2, 3, 4), 9), ((1, 1, 1), None)])
@pytest.mark.parametrize("resolve", [None, Contest(HAND, 0, HAND, 1)])
def test_each_favor_counts_a_win_a_tie_and_a_loss(faces, score, resolve):
    goal, roll = Rival(score), Roll(POOL, faces)
    prospect = Prospect(Contest(HAND, 1, HAND, 2), goal, 5, resolve, HAND, has_a_secret=False)

    def step(tally):
        if tally and goal.judge(tally).passed:
            return -1
        return 0 if score is None or (tally and goal.ties(tally)) else 2

    offers = favor_offers(goal, roll, 10, may_reroll=True)
    assert offers
    for offer in offers:
        each = [prospect.after([(step(one), 1)]) for one in tallies_after(offer, roll)]
        expected = Fraction(sum(one.exactly_passing for one in each), len(each))
        assert prospect.bought(offer, roll).odds.exactly_passing == expected, offer.id
