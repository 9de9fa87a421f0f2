"""Whatever the dice show, the favors on the menu are a real choice."""

from itertools import permutations, product

from newsies_solo.gm.checks.favor_offers import favor_offers, sifted
from newsies_solo.rules.checks import Target
from newsies_solo.rules.dice import THREE_DICE, Roll


def beats(one, other):
    as_safe = not one.risk or (other.risk and one.chits <= other.chits)
    return as_safe and one.chits <= other.chits and one.odds.passing >= other.odds.passing


def test_no_favor_that_is_shown_is_beaten_and_every_other_is():
    for tn, faces in product((10, 14, 19), product((1, 3, 4, 6), repeat=3)):
        goal, roll = Target(tn, 0), Roll(THREE_DICE, faces)
        if goal.judge(roll.tally).passed:
            continue
        shown, beaten = sifted(favor_offers(goal, roll, 9, may_reroll=True), passed=False)
        assert all(one.odds.passing for one in shown)
        assert not any(beats(*pair) for pair in permutations(shown, 2))
        assert all(any(beats(one, other) for one in shown) for other in beaten)
