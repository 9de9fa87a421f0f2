"""The ladder to Mount St. Michel in A Life in New Paris."""

import pytest

from tests.adventures.screens import after, at, offered


def variables(game):
    return game.state.progress["streets"].variables


def test_a_hero_who_cannot_read_is_taken_on_and_sent_to_school():
    game = at("streets", "co_dog", "mary", dream="college")
    assert "until you can read" in after(game, "co_dog.dog", "co_terms.coals")
    assert variables(game)["college_rung"] == 1


@pytest.mark.parametrize(("marks", "rung"), [(7, 2), (6, 1)])
def test_nine_marks_pass_the_examinations(marks, rung):
    game = at("streets", "co_essay", "anne", college_rung=1, co_marks=marks)
    game.answer("co_essay.invent")
    assert variables(game)["college_rung"] == rung


def test_standing_by_nance_costs_the_patron_and_the_rung():
    game = at("streets", "co_carriage", "anne", college_rung=3, co_patron="lathrop")
    game.answer("co_carriage.down")
    assert (variables(game)["college_rung"], variables(game)["co_patron"]) == (2, "")


@pytest.mark.parametrize(("sittings", "backers", "barred"), [(1, 0, 0), (2, 0, 1), (2, 3, 0)])
def test_a_third_sitting_wants_three_backers(sittings, backers, barred):
    game = at("streets", "co_viva", "anne", college_rung=3, co_sittings=sittings, backers=backers)
    game.answer("co_viva.yield")
    assert bool(variables(game).get("co_barred")) == barred


def test_passing_the_entrance_is_not_enough_without_the_fees():
    game = at("streets", "co_viva", "anne", college_rung=3, co_marks=9, co_owing=42000)
    game.answer("co_viva.yield")
    assert "co_bursar.later" in offered(game)
    assert "co_bursar.pay" not in offered(game)
