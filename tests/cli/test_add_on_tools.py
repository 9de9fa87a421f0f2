"""The author's commands, given an add-on."""

import json
from pathlib import Path

import pytest

from newsies_solo.run.cards import games
from newsies_solo.scenario.loading.library import players_library
from tests.add_ons import CITY, HEAD, PIES, small_city  # noqa: F401
from tests.samples import cli, write

DOOR = '\n[[shared.errands]]\nid = "go"\nlabel = "Go"\ntext = "Gone."\n'


def test_the_starter_is_sound_and_can_be_handed_on():
    assert cli("new", "pies", "--extends", "streets").status == 0
    assert cli("check", "pies", "--strict").out.startswith("0 errors, 0 warnings. 65 words, 2 sc")
    assert cli("pack", "pies").status == 0
    assert "part of the city" in cli("install", "pies.zip").out
    assert [card.id for card in games(players_library())] == ["streets"]
    assert "The Pie Cart" in cli("list").out.partition("\nAdd-on")[2]
    assert "--extends streets" in cli("new", "x", "--extends", "hidden_prince").err


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('start = { scene = "x" }', "4: error: start: An add-on has no `start`"),
        ('campaign = "street"', "4: error: campaign: An add-on has no `campaign`"),
        ('acts.one = { title = "One", start = "street" }', "4: error: acts: An add-on has no"),
        ('clues.one = { title = "One", text = "One." }', "plays by the city's rules"),
        (f'{DOOR}goto = "stret"', "9: error: shared.errands.1.goto: There is no scene called"),
        (DOOR.replace("errands", "erands"), "Did you mean 'errands'?"),
        (DOOR.replace("errands", "street"), "Did you mean 'errands'?"),
        ("variables.trust = 1", "4: warning: variables.trust: The city has its own 'trust'"),
        ("variables.spare = 1", "4: warning: variables.spare: The variable 'spare' is never read"),
        ("scenes.lost = { back = true }", "4: warning: scenes.lost: "),
        (
            f'variables.want = "pie"\nitems.pie.name = "a pie"{DOOR}when = "want in items"',
            "Compare items with 'pie' itself.",
        ),
    ],
)
def test_check_speaks_in_the_authors_own_names(body, said):
    write(Path("mine"), HEAD + body)
    *problems, _ = cli("check", "mine").out.splitlines()
    assert any(said in line for line in problems), problems
    assert all(line.startswith("mine/scenario.toml:") for line in problems)
    assert not any("mine/" in line.partition(":")[2] for line in problems)


def test_check_of_an_adventure_covers_its_city():
    write(Path("quest"), CITY.replace('campaign = "street"', ""))
    write(Path("quest/city"), f"{HEAD}{DOOR}when = \"ending.quest == 'grown' and wett\"")
    assert "quest/city/scenario.toml:9: error" in cli("check", "quest").out
    assert "1 error," in cli("check", "quest").out
    write(Path("quest/city"), HEAD.replace('extends = "streets"', ""))
    assert 'needs extends = "streets"' in cli("check", "quest").out
    write(Path("quest/city"), CITY)
    assert cli("check", "quest").status == cli("check", "quest/city").status == 0


def test_play_takes_its_bare_names():
    write(Path("pies"), PIES)
    play = ("play", "pies", "--plain", "--hero", "mary")
    ran = cli(*play, "--at", "intro", "--set", "item.pie=2", "--set", "hero.crumbs=5")
    assert "You have 2, and 5 crumbs." in ran.out
    assert "Did you mean 'intro'?" in cli(*play, "--at", "intor").err
    assert "Did you mean 'pies'?" in cli(*play, "--set", "piess=1").err


def test_simulate_and_map_keep_to_it():
    write(Path("pies"), PIES)
    figures = json.loads(cli("simulate", "pies", "--json", "--jobs", "1").out)
    assert (figures["scenes_seen"], figures["scenes_total"], figures["choices_total"]) == (2, 2, 5)
    assert figures["runs"] <= 10
    assert "baker" in figures["endings"]
    drawn = cli("map", "pies").out
    assert all(name in drawn for name in ("intro", "brawl", "street, in the city", "A Baker"))
    assert "pies/" not in drawn
    assert "Grown" not in drawn
