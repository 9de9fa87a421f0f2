"""The Flea's Treasure shows nothing that the player has not learned, or that is not so."""

from functools import partial

import pytest

from tests.adventures import screens
from tests.adventures.screens import after, furniture, named_too_soon, told

at = partial(screens.at, "fleas_treasure")
TO_BE_LEARNED = (
    "Mount Clear", "Sprague", "Croll", "Hasp", "Lisle", "Orrery", "Tumbrel", "Claes", "STAY",
    "Laurence", "Widow's Friend", "the seven", "Christmas Eve",
)  # fmt: skip


@pytest.mark.parametrize(("pack", "seed"), [("mary fred billy", 0), ("james", 1), ("anne", 2)])
def test_no_name_is_shown_before_the_story_has_said_it(pack, seed):
    assert named_too_soon("fleas_treasure", pack, seed, TO_BE_LEARNED) == set()


def test_no_deadline_is_shown_until_the_doctor_has_named_it():
    game = at("infirmary")
    assert game.view().deadlines == ()
    game.answer("infirmary.landing")
    assert len(game.view().deadlines) == 2


def test_mr_croll_thaws_at_clean_boots_only_when_he_sees_them():
    game = at("vault_parlor", rumor__flea_potion="false", clue__reward=True)
    assert "Croll" not in after(game, "vault_parlor.stay", "vault_stay.boots") + furniture(game)
    meeting = at("hoard_mutual", hoard_boots_black=True)
    assert "your boots" in told(meeting.opening)
    assert ("Mr. Croll", 7) in meeting.view().case.dispositions


@pytest.mark.parametrize(("scene", "lifts"), [("vault_parlor", True), ("sprague_has_it", False)])
def test_sprague_has_the_dog_in_hand_before_he_turns_its_paper_over(scene, lifts):
    game = at(scene, dice={"": "6"}, answer__sprague="son", clue__cradle=True, clue__his_card=True)
    if lifts:
        knob = game.state.progress["fleas_treasure"].case.inquiries["knob"].answer
        after(game, "vault_parlor.box", "vault_box.pull", f"conclude:{knob}", "vault_moment.seat")
    reading = after(game, "keep", "hoard_naming.name", "conclude:son", "hoard_named.look")
    assert ("lifts the dog" in reading.partition("turns the paper over")[0]) == lifts


@pytest.mark.parametrize(
    ("scene", "goal"),
    [("below_ring", "wrong tunnel"), ("below_blind", "wrong door"), ("hoard_bad_news", "Tuppence")],
)
def test_the_goal_keeps_up_with_the_story(scene, goal):
    assert goal in at(scene).view().goal


def test_an_errand_goes_somewhere_and_takes_time():
    game = at("week_errands", time="1900-12-20t08:00")
    game.answer("week_errands.office")
    assert (game.view().place, f"{game.state.clock:%H:%M}") == ("The Newsboy Lodge", "08:10")
