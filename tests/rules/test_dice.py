from collections import Counter
from random import Random

import pytest

from newsies_solo.rules.dice import NO_DICE, Die, KeyedDice, Pool, Roll, parse_pool

FOOL, WEAK, NORMAL, SWELL = Die.FOOL, Die.WEAK, Die.NORMAL, Die.SWELL


@pytest.mark.parametrize(
    ("die", "readings"),
    [
        (FOOL, [1, 2, 3, 4, 4, 4]),
        (WEAK, [1, 2, 3, 4, 5, 5]),
        (NORMAL, [1, 2, 3, 4, 5, 6]),
        (SWELL, [6, 6, 3, 4, 5, 6]),
    ],
)
def test_how_faces_are_read(die, readings):
    assert [die.read(face) for face in range(1, 7)] == readings
    assert Roll(Pool([die] * 6), (1, 2, 3, 4, 5, 6)).readings == readings


def test_dice_move_one_step_and_the_ends_stay_put():
    every_kind = Pool([FOOL, WEAK, NORMAL, SWELL])
    assert every_kind.shifted(1) == (WEAK, NORMAL, SWELL, SWELL)
    assert every_kind.shifted(-1) == (FOOL, FOOL, WEAK, NORMAL)


@pytest.mark.parametrize("text", ["2wd+1d", "2 wd, 1 d", "2 wd 1d", " 2WD + 1ND ", "1wd+1wd+1d"])
def test_a_pool_may_be_written_as_the_book_prints_it(text):
    assert parse_pool(text) == (WEAK, WEAK, NORMAL)
    assert str(parse_pool(text)) == "2wd+1d"


@pytest.mark.parametrize("text", ["", "d", "3", "0d", "3xd", "3d6", "-1d", "2d+", "2d-1", "٣d"])
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="Write it like"):
        parse_pool(text)


def test_a_pool_holds_at_most_forty_dice():
    assert len(parse_pool("20d+20wd")) == 40
    for text in ("20d+21wd", "999999d"):
        with pytest.raises(ValueError, match="at most 40"):
            parse_pool(text)


def test_a_pool_reads_back_from_its_own_text():
    random = Random(1)
    for _ in range(100):
        pool = Pool(random.choices(list(Die), k=random.randint(1, 12)))
        assert parse_pool(str(pool)) == pool


@pytest.mark.parametrize(
    ("dice", "faces", "total", "all_ones", "all_sixes"),
    [
        ("3wd", (1, 1, 1), 3, True, False),
        ("3wd", (1, 1, 2), 4, False, False),
        ("2d+1sd", (1, 1, 1), 8, False, False),
        ("3fd", (6, 6, 6), 12, False, True),
        ("3wd", (6, 6, 5), 15, False, False),
        ("2sd", (1, 2), 12, False, False),
    ],
)
def test_ones_count_as_read_and_sixes_as_landed(dice, faces, total, all_ones, all_sixes):
    tally = Roll(parse_pool(dice), faces).tally
    assert tally == (total, all_ones, all_sixes)
    assert NO_DICE.joined(tally) == tally


def test_part_of_a_roll_is_rolled_again_in_place():
    roll = Roll(parse_pool("2wd+1d"), (1, 4, 2))
    again = roll.only([0, 2])
    assert again == (parse_pool("1wd+1d"), (1, 2))
    assert roll.replaced([0, 2], Roll(again.pool, (6, 6))).readings == [5, 4, 6]


def test_an_extra_die_joins_the_roll():
    roll = Roll(parse_pool("2d"), (1, 1)).joined(Roll(parse_pool("1sd"), (1,)))
    assert roll.pool == parse_pool("2d+1sd")
    assert roll.tally == (8, False, False)


def test_keyed_dice_ignore_whatever_was_rolled_in_between():
    pool, dice = parse_pool("20d"), KeyedDice(7)
    first = dice.roll(pool, "fence/1")
    dice.roll(pool, "a detour")
    assert dice.roll(pool, "fence/1") == first == KeyedDice(7).roll(pool, "fence/1")


def test_another_seed_or_key_gives_other_faces():
    pool = parse_pool("20d")
    cases = [(7, "a"), (7, "b"), (8, "a"), (-7, "a"), (1, "1a"), (11, "a")]
    assert len({KeyedDice(seed).roll(pool, key) for seed, key in cases}) == len(cases)


def test_keyed_dice_are_fair_across_similar_keys():
    dice, pool = KeyedDice(1), parse_pool("2d")
    pairs = Counter(dice.roll(pool, f"check/{tries}").faces for tries in range(3600))
    assert set(pairs) == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6
