"""The Hidden Prince: friends who walk off, Midge's bargain, the chase and the hearing."""

from functools import partial

import pytest

from tests.adventures import screens
from tests.adventures.screens import after, offered, told

at = partial(screens.at, "hidden_prince")
FRIENDS = ("danny", "mary", "james", "anne", "fred", "billy")
LAST_ROLLS = ("royal", "paper", "mother", "sit")


def variables(game):
    return game.state.progress["hidden_prince"].variables


def away(game):
    return [child.id for child in game.state.pack if child.apart]


def chance(game, choice):
    return game.request_odds().option(choice).odds.passing


def with_friend(friend):
    return f"{'mary' if friend == 'fred' else 'fred'} {friend}"


@pytest.mark.parametrize("friend", FRIENDS)
def test_a_friend_who_is_let_down_walks_off_and_stays_away(friend):
    game = at("row_away", with_friend(friend), albert=True, **{f"{friend}_mood": -2})
    game.answer("friend_quarrel.go")
    assert game.prompt.id == "story:loft_truth"
    assert away(game) == [friend]
    assert variables(game)["absent"] == friend.title()


@pytest.mark.parametrize("friend", ["mary", "fred", "billy"])
def test_amends_keep_a_friend(friend):
    game = at("row_away", with_friend(friend), albert=True, **{f"{friend}_mood": -2})
    game.answer(offered(game)[0])
    assert (away(game), variables(game)[f"{friend}_mood"]) == ([], 0)


def test_a_friend_who_is_only_sore_stays():
    assert at("row_away", albert=True, fred_mood=-1).prompt.id == "story:loft_truth"


def test_a_friend_who_has_walked_off_can_be_fetched_back_and_the_other_stays_away():
    game = at("row_away", "danny mary fred", albert=True, mary_mood=-2, fred_mood=-2)
    after(game, "friend_quarrel.go", "friend_quarrel.go", "loft_truth.newsie", "loft_plan.british")
    assert away(game) == ["mary", "fred"]
    after(game, "loft_errands.fetch", "friends_terms.mary", "friends_terms.leave")
    assert away(game) == ["fred"]
    assert (variables(game)["walked_off"], variables(game)["absent"]) == (1, "Fred")


def test_the_ending_remembers_a_friend_who_was_let_down():
    endings = [
        after(at("the_invitation", albert=True, fred_mood=mood), "the_invitation.streets")
        for mood in (0, -2)
    ]
    assert ["still wrong" in ending for ending in endings] == [False, True]


def test_midges_bargain_can_be_kept():
    game = at("row_hans", albert=True, time="1900-10-31t05:30")
    ending = after(game, "row_hans.take", "row_sold.train", "midge_depot.tell")
    assert (game.ending, "Midge gets well" in ending) == ("the_mountains", True)


def test_or_gone_back_on_with_hans_forewarned():
    game = at("row_hans", "anne", albert=True, time="1900-10-31t05:30")
    after(game, "row_hans.take", "row_sold.train", "midge_depot.after")
    assert all(variables(game)[name] for name in ("captive", "midge_cured", "hans_expects"))


@pytest.mark.parametrize(
    "help_", [{"midge_dosed": True}, {"row_start": True}, {"fred_mood": 1}, {"row_roused": True}]
)
def test_what_was_earned_gains_ground_in_the_chase(help_):
    assert variables(at("row_run", albert=True, **help_))["row_lead"] > 0


def test_what_hans_has_learned_counts_against_the_pack():
    fresh, known = (at("row_chase", albert=True, hans_knows=learned) for learned in (0, 2))
    assert chance(known, "row_chase.presses") < chance(fresh, "row_chase.presses")


@pytest.mark.parametrize("hero", FRIENDS)
def test_the_evidence_decides_the_last_roll_for_any_hero_alone(hero):
    def best(belief):
        game = at("the_prussian_calls", hero, albert=True, belief=belief, trust=9)
        return max(chance(game, f"the_prussian_calls.{way}") for way in LAST_ROLLS)

    assert best(3) < 0.2
    assert best(7) >= 0.5


def test_the_last_roll_is_not_for_sale_beforehand():
    game = at("the_prussian_calls", albert=True, belief=5)
    assert not any(option.chits for option in game.prompt.options)


def test_a_pleased_friend_speaks_up_at_the_hearing():
    game = at("the_prussian_calls", albert=True, belief=4, fred_mood=1)
    assert ("Fred is in the doorway" in told(game.opening), variables(game)["belief"]) == (True, 5)


def test_whoever_has_sworn_cannot_sail():
    game = at("sworn_to", albert=True)
    assert "the_invitation.palace" not in offered(game)
    assert "House of Refuge" in after(game, "the_invitation.streets")


def test_those_who_turned_out_are_in_the_ending():
    game = at("handed_over", albert=True, escape_army=True, escape_dusk=True, escape_law=True)
    assert game.ending == "too_late"
    assert all(words in told(game.opening) for words in ("children who turned out", "A constable"))
