"""In the Prince's escape, whatever was prepared counts, and nothing makes the door safe."""

from functools import partial

import pytest

from tests.adventures import screens
from tests.adventures.screens import after, offered, told

HELPERS = {
    "escape_law": "constables",
    "escape_army": "army",
    "escape_princes": "Forty princes",
    "escape_reporter": "Miss Quill",
}
at = partial(screens.at, "hidden_prince", albert=True)
at_dusk = partial(at, escape_dusk=True, time="1900-10-31t18:00")


def chance(game, choice):
    return game.request_odds().option(choice).odds.passing


def story(game):
    return game.state.progress["hidden_prince"]


def test_being_known_at_the_corner_is_not_the_end_of_it():
    game = at_dusk("albion_corner", "fred", dice={"*": "2"}, escape_army=True)
    game.answer("albion_corner.masks")
    while not game.prompt.id.startswith("story:"):
        game.answer(game.prompt.default)
    assert game.prompt.id == "story:albion_seized"


@pytest.mark.parametrize(("helper", "words"), HELPERS.items())
def test_nobody_who_was_brought_stands_by(helper, words):
    for hero, choice in (("mary", "shout"), ("fred", "horses"), ("james", "pin")):
        unhelped, helped = (at_dusk("albion_seized", hero, **{helper: on}) for on in (False, True))
        path = f"albion_seized.{choice}"
        assert chance(unhelped, path) < chance(helped, path) < 0.7
    assert words in told(helped.opening)
    assert words in after(helped, "albion_seized.follow")


def test_a_crowd_called_for_dusk_is_no_help_by_day():
    unhelped, early = (at("albion_seized", "fred", escape_army=on) for on in (False, True))
    assert chance(early, "albion_seized.horses") == chance(unhelped, "albion_seized.horses")
    assert "not due until dusk" in told(early.opening)


@pytest.mark.parametrize("preparation", [*HELPERS, "escape_scouted", "heard_pierre"])
def test_each_preparation_helps_the_plea_and_none_makes_it_safe(preparation):
    bare, ready = (at_dusk("albion_red_dart", "james", **{preparation: on}) for on in (False, True))
    assert chance(bare, "albion_red_dart.talk") < chance(ready, "albion_red_dart.talk") < 0.5


def test_the_red_dart_is_the_heros_whoever_is_beside_them():
    alone, with_fred = (at_dusk("albion_red_dart", pack) for pack in ("mary", "mary fred"))
    for choice in ("albion_red_dart.shield", "albion_red_dart.throw"):
        assert chance(with_fred, choice) == chance(alone, choice)


@pytest.mark.parametrize(
    ("scene", "choice"),
    [
        ("train_platform", "trunks"),
        ("train_cocoa", "wrists"),
        ("embassy_step", "flag"),
        ("cadened_day", "sack"),
        ("albion_kitchen", "shoulder"),
        ("albion_red_dart", "shield"),
    ],
)
def test_a_bruiser_alone_has_a_way(scene, choice):
    assert chance(at(scene, "fred"), f"{scene}.{choice}") >= 0.35


def test_the_police_please_fred_and_frighten_anne():
    game = at("loft_police", "mary fred anne", knows_constable=True)
    game.answer("loft_police.dunphy")
    assert (story(game).variables["fred_mood"], story(game).variables["anne_mood"]) == (1, -1)


def test_talk_of_rowdies_keeps_the_crowd_away_in_either_order():
    game = at("loft_police", time="1900-10-31t10:00")
    game.answer("loft_police.rowdies")
    assert "loft_errands.army" not in offered(game)
    game.answer("loft_errands.costumes")
    assert "loft_costumes.princes" not in offered(game)


@pytest.mark.parametrize(
    ("friend", "scene"), [("danny", "albion_pranks"), ("anne", "albion_poisoned")]
)
def test_only_a_pleased_friend_offers(friend, scene):
    for mood in (0, 1):
        game = at_dusk(scene, f"mary {friend}", **{f"{friend}_mood": mood})
        assert (f"{scene}.{friend}" in offered(game)) == bool(mood)


def test_a_friend_put_down_a_hole_has_it_out_before_the_door():
    game = at("loft_scout", "danny billy", time="1900-10-31t10:00")
    after(game, "loft_scout.billy", "loft_errands.go", "loft_when.dusk")
    assert story(game).variables["escape_scouted"]
    assert "friends_reckoning" in story(game).visits
    assert game.prompt.id != "story:cadened_night"
