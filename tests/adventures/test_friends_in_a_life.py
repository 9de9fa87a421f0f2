"""Friends' dreams, quarrels and farewells in A Life in New Paris."""

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures.screens import after, offered, told

FRIENDS = ["danny", "mary", "james", "anne", "fred", "billy"]


def scene_with(friend, scene, *, age=None, **own):
    """The hero has $100 put by, and the scene is the friend's."""
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["fred" if friend == "anne" else "anne", friend], 1)
    start_at(state, streets, scene, {"fr_whose": friend}, SHIPPED)
    state.pack[0].at_lodge = 10_000
    if age:
        state.pack[1].sheet = state.pack[1].sheet.model_copy(update={"age": age})
    own = {"fr_dream": "a dream", **own}
    state.progress["streets"].variables |= {f"{friend}.{name}": own[name] for name in own}
    return Game(streets, state, saved=False)


def value(game, name):
    return game.state.progress["streets"].variables.get(name)


@pytest.mark.parametrize("friend", FRIENDS)
def test_paying_for_a_dream_takes_the_heros_own_money(friend):
    game = scene_with(friend, "fr_need")
    before = game.state.pack[0].wealth
    game.answer(f"fr_{friend}_need.pay")
    assert before - game.state.pack[0].wealth == 2500
    assert (value(game, f"{friend}.bond"), value(game, f"{friend}.dream_steps")) == (7, 1)


@pytest.mark.parametrize("friend", FRIENDS)
def test_a_cold_friend_quarrels_and_no_way_out_is_free(friend):
    game = scene_with(friend, "fr_round", bond=2)
    assert f"fr_{friend}_quarrel" in game.prompt.id
    choices = [one for one in game.prompt.open_options if one.id.startswith("fr_")]
    assert all(one.cents or one.risk for one in choices)
    game.answer(next(one.id for one in choices if "leave the pack" in one.risk))
    assert (game.state.pack[1].retired, value(game, f"{friend}.fr_gone")) == (True, "quarrel")


def test_a_friend_cools_in_the_third_season_of_neglect():
    game = scene_with("mary", "fr_round", fr_cold=3, fr_asked=True)
    assert (value(game, "mary.bond"), "Mary" in told(game.opening)) == (4, True)


@pytest.mark.parametrize(("bond", "kept"), [(8, True), (5, False)])
def test_a_friend_who_makes_good_leaves_early_and_a_close_one_keeps_a_place(bond, kept):
    game = scene_with("billy", "fr_round", age=15, bond=bond, dream_steps=3)
    assert ("fr_parting.place" in offered(game)) is kept
    assert "Billy has left the pack" in after(game, "fr_parting.hands")
    assert value(game, "billy.fr_gone") == "dream"


def test_a_recruit_has_a_bond_a_dream_and_a_pursuit():
    game = scene_with("mary", "fr_odile_asks")
    game.answer("fr_taking_on.outfit")
    odile = game.view().members[-1]
    assert (odile.name, odile.is_player, odile.saved) == ("Odile", True, 400)
    lines = {"Toward you": "friendly", "Dream": "her father's boat (only a wish)"}
    assert lines.items() <= dict(odile.variables).items()
    assert game.holds(game.current.pursuits["fr_first"].when)


@pytest.mark.parametrize(("cold", "breaks_in"), [(0, False), (2, True)])
def test_the_seasons_round_breaks_in_only_with_something_to_tell(cold, breaks_in):
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["anne", "mary"], 1)
    start_at(state, streets, "street", {}, SHIPPED)
    state.clock = state.clock.replace(month=10, hour=17)
    progress = state.progress["streets"]
    progress.last_entered["fr_turn"] = state.today
    progress.variables |= {"mary.fr_dream": "a dream", "mary.fr_cold": cold}
    progress.fired += [name for name in streets.deadlines if not name.startswith("fr_")]
    game = Game(streets, state, saved=False)
    assert "fr_books" in game.deadlines_met
    assert ("fr_round" in game.deadlines_met, "Mary" in told(game.opening)) == (breaks_in,) * 2
