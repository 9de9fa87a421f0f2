"""Every exact figure against brute force over all faces.

The rules are stated afresh here, on bare faces, so that the two sides share no code.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from newsies_solo.rules.checks import Outcome, Target
from newsies_solo.rules.combat import shot_odds
from newsies_solo.rules.dice import Die, Pool, Roll, parse_pool
from newsies_solo.rules.favors import Favor, extra_die_odds, gamble_odds, rerolls
from newsies_solo.rules.odds import (
    CERTAIN,
    all_pass,
    contest_odds,
    higher_total_odds,
    odds,
    spread,
    team_odds,
)
from newsies_solo.rules.selling import mean_sales
from newsies_solo.rules.weapons import Weapon

FUMBLE, FAILURE, SUCCESS, SPECTACULAR = Outcome
READINGS = {Die.FOOL: "123444", Die.WEAK: "123455", Die.NORMAL: "123456", Die.SWELL: "663456"}


def hand(dice, bonus=0):
    return parse_pool(dice), bonus


def throw(pool, faces):
    """Each die as (face, reading)."""
    return [(face, int(READINGS[die][face - 1])) for die, face in zip(pool, faces, strict=True)]


def throws(pool):
    return [throw(pool, faces) for faces in product(range(1, 7), repeat=len(pool))]


def points(dice):
    return sum(reading for _, reading in dice)


def ones(dice):
    return all(reading == 1 for _, reading in dice)


def sixes(dice):
    return all(face == 6 for face, _ in dice)


def by_total(total, tn):
    if total >= tn:
        return SPECTACULAR if total - tn >= 8 else SUCCESS
    return FUMBLE if tn - total >= 8 else FAILURE


def check(dice, tn, bonus=0):
    if ones(dice):
        return FUMBLE
    return SPECTACULAR if sixes(dice) else by_total(points(dice) + bonus, tn)


def shares(outcomes):
    counts = Counter(outcomes)
    return [Fraction(counts[outcome], counts.total()) for outcome in Outcome]


def listed(exact):
    return [exact.fumble, exact.failure, exact.success, exact.spectacular]


def happens(truths):
    return shares(SUCCESS if truth else FAILURE for truth in truths)


@pytest.mark.parametrize("dice", ["1fd", "1sd", "3fd", "3wd", "3d", "2wd+1d", "1fd+1wd+1d+1sd"])
def test_checks(dice):
    pool = parse_pool(dice)
    every = throws(pool)
    for tn, bonus in product((1, 4, 8, 11, 14, 19, 30), (-5, 0, 2)):
        expected = shares(check(thrown, tn, bonus) for thrown in every)
        exact = odds(Target(tn, bonus), pool)
        assert listed(exact) == [exact.of(outcome) for outcome in Outcome] == expected
        assert exact.passing == float(sum(expected[2:]))


def test_the_largest_pool_is_counted_exactly():
    pool = parse_pool("40d")
    assert sum(spread(pool).values()) == 6**40
    assert odds(Target(10), pool).fumble == Fraction(1, 6**40)


def test_someone_without_the_attribute_cannot_pass():
    assert odds(Target(1), Pool()).passing == 0


@pytest.mark.parametrize(
    ("tn", "leader", "helpers"),
    [
        (10, hand("2wd"), ()),
        (10, hand("2wd"), (hand("2wd"),)),
        (4, hand("2d", 1), (hand("1sd"), hand("2fd"))),
        (18, hand("2d", -1), (hand("2wd", -5), hand("1d", 2))),
    ],
)
def test_teamwork(tn, leader, helpers):
    def outcome(lead, *others):
        if any(ones(dice) for dice in (lead, *others)):
            return FUMBLE
        if all(sixes(dice) for dice in (lead, *others)):
            return SPECTACULAR
        halves = [
            max(0, (points(dice) + bonus + 1) // 2)
            for dice, (_, bonus) in zip(others, helpers, strict=True)
        ]
        return by_total(points(lead) + leader[1] + sum(halves), tn)

    every = product(*(throws(pool) for pool, _ in (leader, *helpers)))
    assert listed(team_odds(tn, leader, helpers)) == shares(outcome(*team) for team in every)


@pytest.mark.parametrize("minimum", [None, 3, 12])
@pytest.mark.parametrize(
    ("own", "other"),
    [
        (hand("2wd"), hand("2wd")),
        (hand("3d", -2), hand("1d+1sd")),
        (hand("2fd", 3), hand("3wd", -1)),
    ],
)
def test_contests(own, other, minimum):
    def entry(dice, bonus):
        if minimum is not None:
            standing = check(dice, minimum, bonus)
        else:
            standing = FUMBLE if ones(dice) else SPECTACULAR if sixes(dice) else SUCCESS
        return standing, (points(dice) + bonus) * (2 if standing is SPECTACULAR else 1)

    def outcome(ours, theirs):
        outscored = theirs[0] >= SUCCESS and theirs[1] >= ours[1]
        return FAILURE if ours[0] >= SUCCESS and outscored else ours[0]

    sides = ([entry(dice, bonus) for dice in throws(pool)] for pool, bonus in (own, other))
    expected = shares(outcome(*pair) for pair in product(*sides))
    assert listed(contest_odds(own, other, minimum)) == expected


@pytest.mark.parametrize(
    ("own", "other"), [(hand("2d"), hand("2d")), (hand("2wd", 5), hand("3sd", -1))]
)
def test_close_combat(own, other):
    pairs = product(throws(own[0]), throws(other[0]))
    expected = happens(points(a) + own[1] > points(b) + other[1] for a, b in pairs)
    assert listed(higher_total_odds(own, other)) == expected


def test_the_worst_of_several_checks():
    tries = [(parse_pool("2d"), 4), (parse_pool("2wd"), 11), (parse_pool("1d"), 3)]
    each = [[check(dice, tn) for dice in throws(pool)] for pool, tn in tries]
    exact = all_pass(tuple(odds(Target(tn), pool) for pool, tn in tries))
    assert listed(exact) == shares(map(min, product(*each)))


def test_a_certainty():
    assert listed(CERTAIN) == [0, 0, 1, 0]


def random_rolls(count):
    random = Random(52)
    for _ in range(count):
        pool = Pool(random.choices(list(Die), k=random.randint(1, 4)))
        roll = Roll(pool, tuple(random.randint(1, 6) for _ in pool))
        yield roll, Target(random.randint(4, 18), random.randint(-3, 2))


def test_rerolls_are_the_best_at_each_price_and_their_odds_exact():
    for roll, goal in random_rolls(40):
        size, lying = len(roll.pool), throw(*roll)
        wanted = SPECTACULAR if check(lying, goal.tn, goal.bonus) >= SUCCESS else SUCCESS
        expected, best = {}, Counter()
        for count in range(1, size + 1):
            for places in combinations(range(size), count):
                kept = [die for place, die in enumerate(lying) if place not in places]
                fresh = throws([roll.pool[place] for place in places])
                expected[places] = shares(check(kept + new, goal.tn, goal.bonus) for new in fresh)
                price = min(count, 3)
                best[price] = max(best[price], sum(expected[places][wanted:]))
        worth_it = [
            (price, best[price])
            for price in sorted(best)
            if all(best[price] > best[cheaper] for cheaper in range(price))
        ]
        offers = rerolls(goal, roll)
        assert [(offer.price, sum(listed(offer.odds)[wanted:])) for offer in offers] == worth_it
        for offer in offers:
            assert listed(offer.odds) == expected[offer.places]


@pytest.mark.parametrize(
    ("favor", "die"), [(Favor.EXTRA_WEAK_DIE, Die.WEAK), (Favor.EXTRA_SWELL_DIE, Die.SWELL)]
)
def test_extra_dice(favor, die):
    for roll, goal in random_rolls(200):
        expected = shares(check(throw(*roll) + new, goal.tn, goal.bonus) for new in throws([die]))
        assert listed(extra_die_odds(goal, roll, favor)) == expected


@pytest.mark.parametrize(
    ("favor", "times"), [(Favor.DOUBLE_OR_NOTHING, 2), (Favor.TRIPLE_OR_NOTHING, 3)]
)
def test_gambles(favor, times):
    for roll, goal in random_rolls(200):
        lying = throw(*roll)
        won = check(lying, goal.tn, goal.bonus + (times - 1) * points(lying))
        assert listed(gamble_odds(goal, roll.tally, favor)) == shares([won, FUMBLE])


@pytest.mark.parametrize(("weapon", "times"), [(Weapon.SLINGSHOT, 1), (Weapon.REVOLVER, 2)])
@pytest.mark.parametrize(
    ("tn", "shooter", "dodger"),
    [
        (8, hand("2d"), None),
        (6, hand("2d", -1), hand("3wd")),
        (9, hand("3wd", 1), hand("2sd", 2)),
    ],
)
def test_shots(weapon, times, tn, shooter, dodger):
    def hits(shot, dodge):
        if check(shot, tn, shooter[1]) < SUCCESS:
            return False
        return not dodger or check(dodge, (points(shot) + shooter[1]) * times, dodger[1]) < SUCCESS

    pairs = product(throws(shooter[0]), throws(dodger[0] if dodger else ()))
    expected = happens(hits(*pair) for pair in pairs)
    assert listed(shot_odds(weapon.stats, tn, shooter, dodger)) == expected


@pytest.mark.parametrize(("tn", "seller"), [(9, hand("3d", 1)), (18, hand("2wd+1sd", -2))])
def test_mean_sales(tn, seller):
    # A normal die averages 3.5 and a swell die 5.
    papers = {FUMBLE: 0, FAILURE: 3.5, SUCCESS: 20, SPECTACULAR: 32}
    hours = [papers[check(dice, tn, seller[1])] for dice in throws(seller[0])]
    assert mean_sales(tn, seller) == pytest.approx(sum(hours) / len(hours))
