"""Repeated encounters, the friends' own stories, and debts left by an episode."""

import pytest

from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import at, told


def value(game, name):
    return game.state.progress["streets"].variables.get(name)


def test_an_everyday_encounter_that_comes_again_has_a_second_telling():
    streets = SHIPPED.scenario("streets")
    everyday = {
        name: streets.scenes[name] for name in streets.encounters if name[:2] in ("c_", "d_", "n_")
    }
    repeated = {name: one for name, one in everyday.items() if one.text and not one.encounter.once}
    assert len(repeated) > 40
    assert [name for name, one in repeated.items() if not one.encounter.again] == []


def test_a_second_telling_is_told_in_place_of_the_first():
    first = told(at("streets", "n_pieman").opening)
    second = told(at("streets", "n_pieman", visits__n_pieman=1).opening)
    assert "lifts the lid" in first
    assert "lifts the lid" not in second
    assert "The pieman will toss you" in second


@pytest.mark.parametrize(
    ("friend", "ending"),
    [
        ("danny", "plain"),
        ("mary", "counted"),
        ("james", "named"),
        ("anne", "quits"),
        ("fred", "opened"),
        ("billy", "fed"),
    ],
)
def test_a_friends_story_moves_their_bond_and_their_dream(friend, ending):
    hero = "fred" if friend == "anne" else "anne"
    game = at("streets", "street", f"{hero} {friend}", **{f"ending__{friend}_story": ending})
    assert (value(game, f"{friend}.bond"), value(game, f"{friend}.dream_steps")) == (6, 1)


def test_a_fine_waits_for_a_child_who_has_nothing_put_by():
    game = at("streets", "street", ending__motor_race="smash")
    assert value(game, "ec_c_debt") == 300
    game.state.pack[0].at_lodge = 200
    game.answer("street.bed")
    assert (value(game, "ec_c_debt"), game.state.pack[0].at_lodge) == (100, 0)


def test_coal_had_on_trust_becomes_a_debt():
    game = at("streets", "street", carrying=["ec_c_tally"] * 3, ending__ice_bridge="cold")
    assert value(game, "ec_c_debt") == 150
    assert "ec_c_tally" not in game.state.pack[0].items
