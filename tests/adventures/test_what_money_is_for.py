"""What growing up costs in a life, what else wants the money, and who the backers are."""

import re
from pathlib import Path

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import furniture, offered, told


def at(scene, saved=0, pack="mary fred", clothes=Grade.C, **variables):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, pack.split(), 1)
    start_at(state, streets, scene, {}, SHIPPED)
    for child in state.pack:
        child.cents, child.kit = 0, clothes
    state.pack[0].at_lodge = saved
    state.progress["streets"].variables |= variables
    return Game(streets, state, saved=False)


def value(game, name):
    return game.state.progress["streets"].variables.get(name)


@pytest.mark.parametrize(
    ("choice", "left", "slowed"), [("new", 200, False), ("pawned", 1700, True), ("cut", 2000, True)]
)
def test_boots_cost_money_or_a_winters_work(choice, left, slowed):
    game = at("gr_boots", 2000)
    words = told(game.answer(f"gr_boots.{choice}"))
    assert (game.state.pack[0].wealth, "sales −10%" in words) == (left, slowed)


def test_a_child_with_nothing_can_still_choose_to_help_a_friend():
    game = at("gr_dray")
    assert offered(game) == ["gr_dray.sign", "gr_dray.limp", "chits"]
    game.answer("gr_dray.sign")
    assert [value(game, name) for name in ("gr_owed", "gr_given", "fred.bond")] == [6000, 1, 7]


@pytest.mark.parametrize("hero", SHIPPED.scenario("streets").world.heroes)
def test_the_letter_is_about_a_parent_of_the_heros_own(hero):
    game = at("gr_letter", pack=hero)
    assert f"our {value(game, 'gr_parent')}" in told(game.opening)
    assert value(game, "gr_kin") in ("dead", "missing", "hospital", "prison")


@pytest.mark.parametrize(("saved", "warned"), [(900, True), (1000, False)])
def test_a_child_who_cannot_replace_outgrown_clothes_is_warned(saved, warned):
    game = at("birthday", saved, pack="mary", clothes=Grade.E)
    game.state.clock = game.state.clock.replace(hour=9)
    assert game.holds(game.scenario.deadlines["gr_worn_out"].when) is warned


def test_a_backer_is_asked_by_name():
    game = at("street", backers=1, backer_new="Mrs. Stubbs")
    assert value(game, "backer_1") == "Mrs. Stubbs"
    assert "Take it to Mrs. Stubbs" in furniture(at("gr_dray", backers=1, backer_1="Mrs. Stubbs"))


def test_every_backer_who_is_gained_has_a_name():
    for file in (Path(__file__).parents[2] / "scenarios/streets").glob("*.toml"):
        words = file.read_text(encoding="utf-8")
        gained = re.findall(r"add = \{[^}]*\bbackers = 1\b", words)
        assert len(gained) == len(re.findall(r'backer_new = "[^"]', words)), file.name
