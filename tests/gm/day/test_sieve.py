"""The sieve may pass over only what does not hold."""

import ast

import pytest

from newsies_solo import Game
from newsies_solo.gm.context.sieve import part_about
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.loading.library import SHIPPED
from tests.support import make_scenario

STORY = """
[variables]
rung = 0
asked = false

[roles]
climber = "can_read and rung > 1"

[scenes.start]
goto = "rest"
"""


@pytest.mark.parametrize(
    ("when", "needed"),
    [
        ("rung > 0 and hour > 12", "rung > 0"),
        ("asked or hour > 12", None),
        ("asked or (rung > 0 and wet)", "asked or rung > 0"),
        ("not (asked and wet)", None),
        ("climber and wet", "rung > 1"),
        ("not climber", None),
    ],
)
def test_what_a_condition_needs_of_the_variables(when, needed):
    part = part_about(make_scenario(STORY), Condition(when), frozenset())
    assert (part and ast.unparse(part.tree).replace("(", "").replace(")", "")) == needed


def test_whatever_holds_in_a_life_is_let_through():
    city = SHIPPED.scenario("streets")
    bot, game = CarefulBot(city), Game.start(city, ["anne", "fred"], seed=3, saved=False)
    passed = set()
    for _ in range(40):
        game.answer(bot.answer(game, game.prompt))
        if game.current is not city:
            continue
        context = game._context
        for sieve, table in (
            (context.deadline_sieve, city.deadlines),
            (context.circumstance_sieve, city.circumstances),
        ):
            passing = sieve.passing(game.state, context.progress)
            assert {name for name, one in table.items() if game.holds(one.when)} <= set(passing)
            passed.add(tuple(passing))
    assert len(passed) > 2
