"""Carrying, and the locker."""

from datetime import date

import pytest

from newsies_solo.rules.lodge import Board

A_WEEK_ON = date(1900, 5, 8)


def test_a_locker_counts_things_of_a_kind(live):
    life = live(items=["matches", "matches"], locker=["flute"]).do("locker")
    labels = [option.label for option in life.prompt.options[1:]]
    assert labels == ["Take out a flute", "Put away one of 2 boxes of matches"]


def test_two_dice_of_strength_carry_two_large_things_or_four_with_a_bag(live):
    life = live(cents=900, items=["doll", "bowl"]).do("general")
    assert life.why_not("flute") == "too much to carry"
    assert "flute" in life.answer("backpack").offered


def test_at_night_only_what_cannot_be_carried_is_stowed(live):
    life = live(items=["doll", "bowl", "flute", "pencil"]).days(1)
    assert (life.hero.items, life.hero.locker) == (["doll", "bowl", "pencil"], ["flute"])


@pytest.mark.parametrize(("board", "fee"), [(Board.BED, 0), (Board.NONE, 10), (Board.ROOM, 10)])
def test_a_locker_is_ten_cents_a_week_and_free_to_residents(live, board, fee):
    life = live(board=board, paid_until=A_WEEK_ON)
    life.do("locker", "put:mary:whistle", "put:mary:harmonica", "take:mary:whistle")
    assert (life.hero.locker, life.hero.cents) == (["harmonica"], 210 - fee)


def test_a_locker_takes_no_bicycle_and_no_bag_that_is_needed(live):
    life = live(items=["bicycle", "backpack", "doll", "bowl", "flute"]).do("locker")
    assert life.why_not("put:mary:bicycle")
    assert life.why_not("put:mary:backpack")
    assert "put:mary:backpack" in life.answer("put:mary:doll").offered
