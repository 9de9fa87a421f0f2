"""What loads and plays, but not as its author meant."""

import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.analysis.parcels import check_parcel
from newsies_solo.scenario.loading.library import SHIPPED
from tests.scenario.analysis.warned import findings, warnings
from tests.support import write_scenario

NAMES = """
[variables]
club = "Wicks"
full = ""
trust = 1
price = 0
[person_variables]
nerve = 0
[items.nut]
name = "a nut"
plural = "nuts"
"""


def said(text, keys=""):
    body = f"{NAMES}[scenes.start]\ntext = '''{text}'''\n{keys}\ngoto = 'rest'\n"
    return [one for one in warnings(body) if one.startswith("scenes.start")]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[[Go on->rest]]", "A choice is"),
        ("A.\n* [Go on]", "A choice is"),
        ("A.\n*if trust > 1\nB.", "Write [if"),
        ("A.\n-> b\nB.", "goto ="),
        ("He nods. -> rest", "goto ="),
        ("A.\n// TODO fix", "A comment"),
        ("(set: $trust to 1)", "set = {"),
        ("The $club meet.", "write {club}"),
        ("You have ${money}.", "Write {money}, with no $"),
        ("Trust: ${trust}", "{trust:money}"),
        ("It is *very\ncold*.", "[i]...[/i]"),
        ("**Very.**", "[b]...[/b]"),
        ("He is //upset//.", "[i]...[/i]"),
    ],
)
def test_a_habit_from_elsewhere_is_warned_of_once(text, advice):
    (warning,) = said(text)
    assert advice in warning


def test_honest_punctuation_is_let_be():
    text = """A.\n\n* * *\n\nD**n, 2*3*4, a note* and another*. $5, $US, ${price}, [[sic],
    http://a.example/b//c, snake_case_name, Mr. ____, this -> that. [if trust *2* 1 > 2] So.

    [verse]\n-> docks\n# 4 Mill Lane\n[endverse]"""
    assert said(text) == []


@pytest.mark.parametrize(
    ("text", "keys", "warned"),
    [
        ("You now have {things.nut}. They are hot.", "give = { nut = 3 }", True),
        ("He hands you {things.nut}.", "give = { nut = 3 }", True),
        ("That makes {trust}.", "add = { trust = 1 }", True),
        ("You have {money} left.", "money = -5", True),
        ("He wants {price:money}.", "set = { price = '1d' }", True),
        ("Your nerve is now {hero.nerve}.", "add = { nerve = 1 }\nto = 'hero'", True),
        ("You hand over your {money}.", "money = '-money'", False),
        ("Now hand over your {money}.", "money = '-money'", False),
        ("You have {money} left, and he takes a nickel.", "money = -5", False),
        ("You have {things.nut}. He gives you three more.", "give = { nut = 3 }", False),
        ("You were the {club}, and now you are Moths.", "set = { club = 'Moths' }", False),
        ("You eat {things.nut}.", "take = { nut = 3 }", False),
        ("Hot.", "give = { nut = 3 }\nalso = [{ text = 'You now have {things.nut}.' }]", False),
    ],
)
def test_an_old_value_is_warned_of_only_where_the_new_is_meant(text, keys, warned):
    assert ["shows the old value" in one for one in said(text, keys)] == [True] * warned


def test_a_variables_name_is_warned_of_unless_it_is_asked_for_as_a_word():
    (warning,) = said("A.", "set = { full = 'club' }")
    assert 'full = "{club}"' in warning
    assert said('[if full == "club"] A.', "set = { full = 'club' }") == []


@pytest.mark.parametrize(
    ("keys", "warned"),
    [
        ("give = { fig = 3 }", True),
        ("give = { fig = '1d' }", True),
        ("give = ['fig', 'fig']", True),
        ("text = '{things.fig}'", True),
        ("give = { fig = 1 }", False),
    ],
)
def test_a_thing_that_is_counted_wants_a_plural(keys, warned):
    found = warnings(f"[items.fig]\nname = 'a fig'\n[scenes.start]\n{keys}\ngoto = 'rest'\n")
    assert ["Add plural" in one for one in found] == [True] * warned


@pytest.mark.parametrize("name", ["hero.nerve", '"hero.nerve"'])
def test_a_dotted_variable_points_to_to(name):
    (error,) = findings(f"{NAMES}[scenes.start]\nset = {{ {name} = 3 }}\ngoto = 'rest'\n").errors
    assert 'set = { nerve = ... } and, beside that, to = "hero"' in error.message


def test_each_plain_mistake_in_a_text_has_its_own_line():
    text = "{a + b}\n{hero} [if wet &&] A\n<<if wet>>\n{~x|y} [else] B [end]"
    errors = findings(f"[scenes.start]\ntext = '''{text}'''\ngoto = 'rest'\n").errors
    assert [one.line - errors[0].line for one in errors] == [0, 1, 2, 3]


ADD_ON = """format = 1
extends = "streets"
title = "Moths"
[variables]
club = "Wicks"
full = ""
[items.fig]
name = "a fig"
[scenes.gossip]
encounter = { when = "ending.lantern == 'dun'" }
text = "{full} $club. You now have {things.fig}."
give = { fig = 2 }
set = { full = "club" }
back = true
"""


def test_a_prequel_is_found_in_the_folder_next_door(tmp_path):
    text = "text = \"[if ending.lantern == 'dun'] A.\""
    sequel = write_scenario(tmp_path / "two", f"[scenes.start]\n{text}\ngoto = 'rest'\n")
    (warning,) = check_folder(sequel, SHIPPED).warnings
    assert "Put its folder, named lantern, beside this one" in warning.message

    write_scenario(tmp_path / "lantern", "[scenes.start]\ngoto = 'rest'\n")
    for found in check_folder(sequel, SHIPPED), check_parcel(sequel, SHIPPED):
        (warning,) = found.warnings
        assert "can never hold" in warning.message

    write_scenario(tmp_path / "lantern", "[scenes.start]\ngoto = 'nowhere'\n")
    (warning,) = check_folder(sequel, SHIPPED).warnings
    assert "has errors" in warning.message


def test_an_add_on_is_told_the_same_in_its_own_names(tmp_path):
    write_scenario(tmp_path / "lantern", "[scenes.start]\ngoto = 'rest'\n")
    (tmp_path / "moths").mkdir()
    (tmp_path / "moths/scenario.toml").write_text(ADD_ON, "utf-8")
    told = "\n".join(one.explained for one in check_folder(tmp_path / "moths", SHIPPED).warnings)
    for words in ("can never hold", "write {club}", "{things.fig} shows", "plural", '"{club}"'):
        assert words in told
    assert "moths/" not in told
