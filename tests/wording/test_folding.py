"""Which rolls are shown whole, where the others go, and whose luck their color speaks of."""

import pytest

from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.rules.dice import ONE_DIE, Roll
from newsies_solo.wording.entries import Kind, Tone
from newsies_solo.wording.narrator import narrate
from tests.gm.fight.fights import fight, turns
from tests.support import Table, make_scenario


def checked(check, dice=()):
    body = f"""
        [cast.hans]
        name = "Hans"
        [scenes.start]
        goto = "rest"
        check = {{ skill = "athletics", {check} }}
        success.text = "Over."
        failure.text = "Short."
    """
    return Table(make_scenario(body), "danny", dice=list(dice))


def test_the_players_own_roll_is_whole_and_comes_before_its_result():
    roll, result = narrate(checked("tn = 5").events)[1:3]
    assert (roll.kind, roll.spans[-1].tone, result.text) == (Kind.DICE, Tone.GOOD, "Over.")


@pytest.mark.parametrize(
    ("tn", "text", "tone", "words"),
    [(5, "Over.", Tone.BAD, "(bad for you)"), (14, "Short.", Tone.GOOD, "(good for you)")],
)
def test_an_opponents_roll_folds_after_its_result_and_is_judged_for_the_pack(tn, text, tone, words):
    result, roll = narrate(checked(f'tn = {tn}, by = "hans"').events)[1:3]
    assert (result.text, roll.kind, roll.spans[-1].tone) == (text, Kind.FOLDED_DICE, tone)
    assert roll.text.endswith(words)


def test_after_a_favor_only_what_changed_is_told():
    table = checked('against = "hans"', ["444", "443"])
    table.answer(next(one.id for one in table.prompt.options if one.id.startswith("extra")))
    first, second = [one.text for one in narrate(table.events) if one.kind is Kind.DICE]
    assert "Hans's Athletics" in first
    assert second.startswith("Now [4][4][3][4] = 15 against 12")


def test_a_table_roll_follows_what_it_caused_or_else_what_went_before():
    roll = ev.TableRolled("Damage", Roll(ONE_DIE, (3,)), "destroyed", folded=True)
    damaged = ev.Happened(StoryIncident.DAMAGED, thing="the kite: destroyed")
    told = narrate([roll, damaged, ev.Narrated("Oh."), roll, ev.Narrated("Next day.")])
    assert [one.kind for one in told] == [
        Kind.ACTION, Kind.FOLDED_DICE, Kind.STORY, Kind.FOLDED_DICE, Kind.STORY,
    ]  # fmt: skip


def test_a_blow_on_which_favors_were_offered_is_not_rolled_out_again():
    table = Table(make_scenario(fight()), "danny", always_ask=True)
    lines = turns(table, "strike:rufus").lines()
    assert sum("Your Fisticuffs" in line for line in lines) == 1
    assert any(line.startswith("Rufus's Dodging") for line in lines)


def test_a_dodge_that_folds_away_has_a_sentence():
    body = '[scenes.start]\naccident = "debris"\ngoto = "rest"'
    sentence, roll = narrate(Table(make_scenario(body), "danny").events)[1:3]
    assert (sentence.kind, roll.kind) == (Kind.ACTION, Kind.FOLDED_DICE)


def test_a_last_chance_that_needs_no_favor_folds_like_any_roll_of_a_fight():
    dice = {"struggle": "6", "holder": "2"}
    table = turns(Table(make_scenario(fight('wants = "rob"')), "danny", dice=dice), "strike:rufus")
    while not any(one.id.startswith("pull") for one in table.prompt.open_options):
        turns(table, "strike:rufus")
    told = narrate(table.answer("pull:danny").latest)
    assert [one.kind for one in told if "against Rufus's Strength" in one.text] == [
        Kind.FOLDED_DICE
    ]
