"""What is known of a person makes a tactic right or wrong."""

import pytest

from newsies_solo.gm.model.events import Rolled
from tests.gm.mystery.test_wills import RULES, dice, disposition, porter

KNOWN = """known = "'naps' in secrets" """
RIGHT = f'wills.right = {{ tactic = "awareness", {KNOWN}, why = "yawn", text = "You yawn." }}'
WRONG = f'wills.wrong = {{ tactic = "cunning", {KNOWN}, why = "he is proud", text = "He swells." }}'


def facing(play, keys, start=7, rolls=None):
    body = porter(start).replace('wills.against = "porter"', f'wills.against = "porter"{keys}')
    return play(RULES, body, dice=rolls, changes={"danny": {"chits": 0}}).answer("keep")


def menu(table, *before):
    return table.answer(*before, "start.press").prompt.options


def test_the_menu_gives_nothing_away_until_it_is_known(play):
    assert menu(facing(play, f", {RIGHT}, {WRONG}")) == menu(facing(play, ""))


def test_the_right_tactic_once_known_goes_first_with_the_odds_of_a_lower_difficulty(play):
    assert menu(facing(play, f", {RIGHT}"))[0].id == "cunning"
    best = menu(facing(play, f", {RIGHT}"), "start.spy")[0]
    easier = {one.id: one for one in menu(facing(play, "", start=4), "start.spy")}["awareness"]
    assert (best.id, best.odds, best.with_a_secret) == (
        easier.id,
        easier.odds,
        easier.with_a_secret,
    )
    assert best.note.endswith("starts 3 easier: yawn")


def test_the_battle_starts_from_that_difficulty(play):
    table = facing(play, f", {RIGHT}", rolls=dice("us", "tie", last="123"))
    table.answer("start.spy", "start.press", "awareness", "keep")
    assert (table.of(Rolled)[-1].tn, table.story) == (5 + 7 - 3 - 2, ["You yawn.", "No"])


def test_what_is_not_true_of_them_in_this_run_does_not_count(play):
    keys = f", {RIGHT}, {WRONG}".replace("why =", 'when = "day > 1", why =')
    assert menu(facing(play, keys), "start.spy") == menu(facing(play, ""), "start.spy")


def test_a_tactic_known_to_be_wrong_goes_last_with_a_warning(play):
    best, worst = menu(facing(play, f", {WRONG}"), "start.spy")
    assert (worst.id, worst.risk, best.risk) == ("cunning", "he is proud", "")
    assert worst.odds.passing > best.odds.passing


@pytest.mark.parametrize(("last", "after"), [("665", 7), ("112", 8)])
def test_the_wrong_tactic_gives_offense_though_nobody_knew(play, last, after):
    table = facing(play, f", {WRONG}", start=5, rolls={"/last": last})
    table.answer("start.press", "cunning")
    assert (disposition(table), table.story[0]) == (after, "He swells.")
