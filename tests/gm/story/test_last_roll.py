import pytest

from newsies_solo.gm.model.state import RollFigures
from newsies_solo.rules.sheet import Sheet
from tests.support import Table, make_scenario

THREE_DICE = Sheet.model_validate({"age": 12, "strength": "3d"})


def rolled(roll, dice, *answers, chits=0, pack="danny"):
    """Total, target, face and margin, as the next scene tells them."""
    scenario = make_scenario(f"""
house_rules = "rolled_clues"
[cast.porter]
name = "the porter"
sheet = {{ strength = "3d" }}

[scenes.start]
{roll}
goto = "after"

[scenes.after.choices]
id = "ask"
label = "Ask"
text = "{{roll.total}} {{roll.target}} {{roll.face}} {{roll.margin}}"
""")
    changes = {name: {"chits": chits, "sheet": THREE_DICE} for name in pack.split()}
    table = Table(scenario, pack, dice=dice, changes=changes, reloading=True)
    return table.answer(*answers, "after.ask").story[-1]


def check(terms):
    return f'check = {{ skill = "strength", {terms} }}'


@pytest.mark.parametrize(
    ("terms", "faces", "figures"),
    [
        ("tn = 9", "354", "12 9 5 3"),
        ("tn = 9", "324", "9 9 4 0"),
        ("tn = 9", "122", "5 9 2 -4"),
        ('tn = 9, modifiers = { name = "a lever", by = 3 }', "122", "8 9 2 -1"),
        ("tn = 22", "666", "18 22 6 0"),
        ("tn = 3", "111", "3 3 1 -1"),
    ],
)
def test_a_check_leaves_its_figures(terms, faces, figures):
    assert rolled(check(terms), {"start/1": faces}) == figures


@pytest.mark.parametrize(
    ("faces", "figures"),
    [("553", "13 10 5 3"), ("433", "10 10 4 0"), ("123", "6 10 3 -4"), ("666", "36 10 6 26")],
)
def test_a_contest_is_measured_against_the_other_side(faces, figures):
    assert rolled(check('against = "porter"'), {"rival": "442", "start/1": faces}) == figures


def test_help_counts_toward_the_total():
    dice = {"helper/0": "333", "start/1": "442"}
    assert rolled(check("tn = 12, helpers = 1"), dice, pack="danny fred") == "15 12 4 3"


def test_with_everyone_it_is_the_roll_of_the_one_who_failed():
    dice = {"start/1/0": "122", "start/1": "555"}
    assert rolled(check("tn = 9, everyone = true"), dice, pack="danny fred") == "5 9 2 -4"


def test_a_favor_is_counted():
    assert rolled("one_die = 4", {"first": "2", "again": "6"}, "reroll", chits=2) == "6 4 6 2"


def test_a_near_miss_that_is_paid_for_only_just_succeeds():
    roll = check("tn = 9") + '\nnear_miss = { label = "Strain", minutes = "2 * 5" }'
    assert rolled(roll, {"start/1": "223"}, "near_miss:0") == "7 9 3 0"


def test_a_search_has_a_face():
    assert rolled('search = { skill = "observation" }', {"search/first": "5"}).split()[2] == "5"


def test_the_digest_is_as_it_was_before_rolls_were_remembered():
    table = Table(make_scenario('[scenes.start]\none_die = 4\ngoto = "rest"'))
    progress, digest = table.state.progress["trial"], table.game.digest()
    assert progress.last_roll == RollFigures(total=4, target=4, face=4, margin=0)
    progress.last_roll = RollFigures()
    assert table.game.digest() == digest
