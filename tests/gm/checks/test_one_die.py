import pytest

from tests.support import Table, make_scenario

STORY = make_scenario(
    """[[scenes.start.choices]]
id = "tail"
label = "Follow him"
one_die = 4
success = { text = "Home.", goto = "rest" }
failure = { text = "Caught.", goto = "rest" }
"""
)


def follow(first, again="1", **more):
    dice = {"first": first, "again": again}
    return Table(STORY, "danny anne", dice=dice, reloading=True, **more).answer("start.tail")


def test_the_menu_shows_the_odds():
    assert Table(STORY).option("start.tail").odds.passing == 0.5


def test_the_youngest_rolls_and_the_number_itself_is_enough():
    table = follow("4")
    assert table.story == ["Home."]
    assert "rolled by Anne" in " ".join(table.lines())


@pytest.mark.parametrize(("again", "told"), [("6", "Home."), ("3", "Caught.")])
def test_one_reroll_costs_each_child_two_chits(again, told):
    table = follow("3", again)
    assert table.offered == ["keep", "reroll"]
    assert table.answer("reroll").story == [told]
    assert [child.chits for child in table.state.pack] == [4, 8]


def test_the_offer_of_a_reroll_names_its_roll():
    assert follow("3").game.prompt.about == "start.tail"


def test_there_is_no_reroll_unless_everybody_can_pay():
    assert follow("3", changes={"anne": {"chits": 1}}).story == ["Caught."]
