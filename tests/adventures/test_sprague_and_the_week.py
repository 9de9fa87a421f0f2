"""Who Mr. Sprague is, and the three clocks of The Flea's Treasure."""

from functools import partial

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures import screens
from tests.adventures.screens import after, offered, told

at = partial(screens.at, "fleas_treasure")
SIXES, TWOS = {"": "6"}, {"": "2"}
PROOF = {"clue__his_card": True, "clue__cradle": True, "clue__small_shirt": True}
TRUTHS = {
    "son": ("hoard_named.lantern", "hoard_laurence.call", "fleas_son"),
    "heir": ("hoard_heir.rub", "hoard_cook.sprague", "from_cook"),
    "actor": ("hoard_actor.catch", "hoard_lucy.quiet", "last_appearance"),
}
FRIDAY_NIGHT = {"time": "1900-12-21t19:30", "week_owing": True, "rival": 1, "bed_held": True}


def named(truth, scene="vault_standoff", **settings):
    game = at(scene, answer__sprague=truth, bed_held=True, **PROOF | settings)
    if game.prompt.option("keep"):
        game.answer("keep")
    after(game, "hoard_naming.name", f"conclude:{truth}")
    return game


def keep_until_a_menu(game):
    while not game.prompt.id.startswith("story:"):
        game.answer(game.prompt.default)


def rival(game):
    return game.state.progress["fleas_treasure"].variables["rival"]


def test_each_truth_comes_up():
    flea = SHIPPED.scenario("fleas_treasure")
    games = (Game(flea, first_state(flea, ["mary"], seed), saved=False) for seed in range(20))
    cases = [game.state.progress[flea.id].case for game in games]
    assert set(flea.questions["sprague"].answer) == set(TRUTHS)
    assert {case.inquiries["sprague"].answer for case in cases} == set(TRUTHS)


def test_the_cradle_is_the_same_for_every_truth_and_each_other_clue_differs():
    names = SHIPPED.scenario("fleas_treasure").questions["sprague"].clues
    held = {f"clue__{name}": True for name in names}
    books = [at("plans", answer__sprague=truth, **held).view().case.clues for truth in TRUTHS]
    assert [len(set(wordings)) for wordings in zip(*books, strict=True)] == [1, 3, 3, 3, 3]


@pytest.mark.parametrize("truth", TRUTHS)
def test_each_truth_has_its_own_appeal_and_ending(truth):
    appeal, last_word, ending = TRUTHS[truth]
    game = named(truth, dice=SIXES)
    after(game, appeal, last_word, "hoard_good_news.keep_corner")
    assert (game.ending, game.won) == (ending, True)


@pytest.mark.parametrize("truth", TRUTHS)
@pytest.mark.parametrize("brick_quit", [False, True])
def test_after_a_failed_appeal_the_pack_can_run_only_if_brick_is_gone(truth, brick_quit):
    game = named(truth, dice=TWOS, brick_quit=brick_quit)
    game.answer(TRUTHS[truth][0])
    keep_until_a_menu(game)
    left = {one for one in offered(game) if "." in one} - {"vault_standoff.yield"}
    assert left == ({"vault_standoff.run"} if brick_quit else set())


@pytest.mark.parametrize("truth", TRUTHS)
def test_proof_helps_the_appeal_and_being_late_or_wrong_hurts_it(truth):
    def odds(**settings):
        return named(truth, pack="danny", **settings).prompt.option(TRUTHS[truth][0]).odds.passing

    assert odds() > odds(clue__cradle=False)
    assert odds() > odds(made_a_noise=True) > odds(was_bitten=True)


@pytest.mark.parametrize(
    ("day", "nearness", "due"), [(20, 0, 24), (21, 1, 24), (21, 2, 23), (20, 2, 22), (22, 1, None)]
)
def test_the_day_that_he_will_reach_the_hoard_is_shown(day, nearness, due):
    game = at("week_kate_places", time=f"1900-12-{day}t08:00", rival=nearness)
    shown = [when.day for label, when in game.view().deadlines if "Sprague" in label]
    assert shown == ([due] if due else [])


def test_selling_him_the_notes_pays_the_rent_and_gains_him_a_day():
    game = at("week_book", **FRIDAY_NIGHT)
    game.answer("week_book.notes")
    keep_until_a_menu(game)
    assert (game.prompt.id, rival(game)) == ("story:plans", 3)
    assert "by morning" in game.prompt.question


def test_unpaid_rent_costs_the_whole_of_saturday():
    game = at("week_book", pack="anne", **FRIDAY_NIGHT | {"bed_held": False})
    game.answer("week_book.coal_hole")
    keep_until_a_menu(game)
    game.answer("week_coal_hole.stove")
    keep_until_a_menu(game)
    assert (game.prompt.id, game.state.clock.day) == ("story:week_doctor", 22)


def test_a_run_that_was_never_asked_for_the_rent_owes_none():
    game = at("week_book_due", pack="anne", time="1900-12-21t19:30")
    assert "black book" not in told(game.opening)
    assert "week_book.coal_hole" not in offered(game)
