import subprocess
import sys

import pytest

from newsies_solo.scenario.problems import ScenarioError
from tests.nachtberg import the_bell
from tests.support import make_scenario

CHAPEL = 'goto = "chapel"'


def errors(load, *text):
    with pytest.raises(ScenarioError) as raised:
        load(*text)
    return [problem.message for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("written", "name", "advice"),
    [
        ('check = { skill = "stealth", tn = 10 }', "check", "Use `roll`"),
        ('chits = "generosity"', "chits", "Use `benny`"),
        ("meal = true", "meal", "Take it out"),
        ('when = "hero.chits > 1"', "chits", "Use `bennies`"),
        ('when = "papers > 1"', "papers", "Take it out"),
        ('when = "since.porch > 1"', "since.porch", "Take it out"),
        ('text = "{konrad.bruises}"', "bruises", "Use `health`"),
        ('text = "{paper}"', "paper", "Take it out"),
        ('roll = { skill = "wits", who = "chits > 0" }', "chits", "Use `bennies`"),
    ],
)
def test_what_is_newsies_own_is_refused_by_name_in_nachtberg(written, name, advice):
    (message,) = errors(the_bell, CHAPEL, f"{CHAPEL}\n{written}")
    assert f"`{name}` belongs to the Newsies rules, and this scenario is played by the N" in message
    assert f'{advice}, or write rules = "newsies"' in message


@pytest.mark.parametrize(
    ("written", "name", "instead"),
    [
        ('roll = { skill = "wits" }', "roll", "check"),
        ("benny = 1", "benny", "chits"),
        ('combat = { foes = "bully", won = {}, lost = {} }', "combat", "fight"),
        ('text = "{hero.bennies}"', "bennies", "chits"),
    ],
)
def test_what_is_nachtbergs_own_is_refused_by_name_in_newsies(written, name, instead):
    (message,) = errors(make_scenario, f'[scenes.start]\ngoto = "rest"\n{written}\n')
    assert f"`{name}` belongs to the Nachtberg rules" in message
    assert f'Use `{instead}`, or write rules = "nachtberg"' in message


def test_a_key_of_the_other_rules_is_named_as_such_however_it_is_filled_in():
    (message,) = errors(the_bell, CHAPEL, f'{CHAPEL}\ncheck = {{ skill = "wits", difficulty = 2 }}')
    assert "Use `roll`" in message


def test_house_rules_are_newsies_own():
    (message,) = errors(the_bell, "format = 1", 'format = 1\nhouse_rules = ["courage"]')
    assert message.startswith("`house_rules` belongs to the Newsies rules")


def test_a_misspelled_rule_set_is_one_error():
    (message,) = errors(the_bell, 'rules = "nachtberg"', 'rules = "nachtburg"')
    assert "nachtberg" in message


def test_a_variable_may_have_the_name_of_the_other_rules_fact():
    own = "[variables]\nbennies = 2\n[scenes.start]\ntext = '{bennies}'\ngoto = 'rest'\n"
    assert make_scenario(own).variables == {"bennies": 2}


def test_a_start_imports_neither_nachtbergs_play_nor_a_fights():
    code = "import sys, newsies_solo.run.launch; print([m for m in sys.modules if 'gm.' in m])"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "gm.wiring.newsies" in loaded
    assert "wiring.nachtberg" not in loaded
    assert "nachtberg.combat" not in loaded
    assert "fight.roster" not in loaded
