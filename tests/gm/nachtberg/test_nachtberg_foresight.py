"""`odds.SCENE` gives the chance that the scene itself will show."""

import pytest

from tests.gm.nachtberg.alps import RESULTS, play

START = """
[scenes.start]
set = { seen = "odds.ahead" }
goto = "rest"
[variables]
seen = -9
"""


def foreseen(ahead, **keys):
    table = play(START + ahead, **keys)
    return table.game.state.progress[table.game.current.id].variables["seen"]


def a_menu(*keys):
    return "".join(
        f'[[scenes.ahead.choices]]\nid = "c{n}"\nlabel = "Try"\ngoto = "rest"\n{one}\n'
        for n, one in enumerate(keys)
    )


HARD = 'roll = { skill = "wits", difficulty = 2 }'
PLAIN = 'roll = { skill = "wits" }'


@pytest.mark.parametrize(
    ("choices", "percent"),
    [([HARD], 50), ([HARD, PLAIN], 83), ([HARD, PLAIN + '\nwhen = "day > 5"'], 50), ([""], 0)],
)
def test_it_is_of_the_best_roll_that_is_open(choices, percent):
    assert foreseen(a_menu(*choices)) == percent


def test_a_modifier_that_asks_for_its_own_odds_finds_them_nil():
    bonus = 'modifiers = { name = "luck", by = 1, when = "odds.ahead == 0" }'
    assert foreseen(a_menu(f'roll = {{ skill = "wits", difficulty = 2, {bonus} }}')) == 67


@pytest.mark.parametrize("pools", [False, True])
def test_a_foe_that_nothing_can_wound_is_never_beaten(pools):
    assert foreseen(f'[scenes.ahead.combat]\nfoes = "beast"{RESULTS}', pools=pools) == 0


def test_with_pools_what_can_be_paid_for_is_certain():
    assert foreseen(a_menu(HARD), pools=True) == 100
    assert foreseen(f'[scenes.ahead.combat]\nfoes = "bear"{RESULTS}', pools=True) == 100


def test_a_surprise_counts_against_the_party():
    chances = [
        foreseen(f'[scenes.ahead.combat]\nfoes = "bear"\n{how}{RESULTS}')
        for how in ("surprise = true", "range = false", "")
    ]
    assert 0 < chances[0] < chances[1] < chances[2] < 100
