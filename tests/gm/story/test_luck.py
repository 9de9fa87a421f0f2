"""What chits buy at a story menu. Danny has 6, and Mary 8."""

import pytest

from tests.gm.party.test_chits import choice

CLIMB = choice('check = { skill = "athletics", tn = 12 }, success = { text = "up" }')


LUCKY = """
    act = "one"
    [acts.one]
    title = "One"
    start = "start"
    clue = "Look up."
    [scenes.start]
    clue = "Look down."
    nice = { text = "A stranger helps.", chits = "helped_by_a_stranger" }
    helpful = { text = "A cab stops.", goto = "rest" }
    found = "lockpicks"
    choices = { id = "go", label = "Go", goto = "rest" }
"""


def test_a_clue_is_paid_for_once_and_the_act_has_one_in_reserve(play):
    table = play(LUCKY).answer("chits", "clue", "chits", "clue")
    assert (table.lines()[-1], table.person("danny").chits) == ("Look down.", 5)
    table.answer("start.go", "chits", "clue")
    assert (table.lines()[-1], table.person("danny").chits) == ("Look up.", 4)


def test_lucky_events_are_used_once_and_earn_nothing(play):
    table = play(LUCKY).answer("chits", "something_nice", "chits")
    assert table.person("danny").chits == 5
    assert "something_nice" not in table.offered
    assert (table.answer("something_helpful").scene, table.person("danny").chits) == ("rest", 2)


def test_a_found_thing_costs_a_chit_a_dollar(play):
    danny = play(LUCKY).answer("chits", "found_it:lockpicks").person("danny")
    assert ("lockpicks" in danny.items, danny.chits) == (True, 3)


def test_luck_costs_nothing_where_it_has_nothing_to_give(play):
    assert play(CLIMB).offered == ["start.go"]
    assert [option.id for option in play(CLIMB).answer("chits").prompt.options] == ["back"]


def test_chits_are_on_the_menu_only_if_something_could_be_bought(play):
    assert "chits" in play(LUCKY).offered
    assert "chits" not in play(LUCKY, changes={"danny": {"chits": 0}}).offered


def test_what_is_too_dear_is_shown_unless_it_would_be_most_of_the_menu(play):
    table = play(LUCKY, changes={"danny": {"chits": 2}}).answer("chits")
    assert table.option("something_helpful").why_not == "it takes 3 chits"
    table.answer("clue", "chits", "something_nice", "chits")
    assert [option.id for option in table.prompt.options] == ["clue", "back"]


@pytest.mark.parametrize(("given", "held"), [(3, [8, 5]), (2, [7, 6])])
def test_sharing_spills_a_chit(play, given, held):
    table = play(CLIMB, "danny mary").answer("chits", "share", f"share:danny:{given}")
    assert [child.chits for child in table.state.pack] == held


def test_a_poorer_friend_may_share_too_one_step_away(play):
    table = play(CLIMB, "danny mary fred").answer("chits", "share")
    assert table.option("share:danny:3:fred").tucked
    table.answer("share:danny:3:fred")
    assert [child.chits for child in table.state.pack] == [8, 8, 3]
