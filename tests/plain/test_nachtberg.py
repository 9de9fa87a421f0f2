"""A second rule set, from the command line to the ending."""

import json
import re

import pytest

from tests.nachtberg import NEWSIES_WORDS, write_the_bell
from tests.samples import cli
from tests.support import write_scenario

PAGES = "status\nsheet\nnotebook\ncasebook\nledger\nmap\nhelp\nset\nrules\nrules benny\n"


@pytest.fixture
def bell(tmp_path):
    return write_the_bell(tmp_path / "bell")


def play(bell, typed, *more):
    return cli("play", bell, "--hero", "ilse", "--seed", 1, "--new", *more, typed=typed)


def test_new_writes_a_starter_that_is_sound(tmp_path):
    assert cli("new", tmp_path / "mine", "--rules", "Nachtberg").status == 0
    assert cli("check", tmp_path / "mine", "--strict").out.startswith("0 errors, 0 warnings")


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (("--rules", "nachtburg"), "Did you mean 'nachtberg'?"),
        (("--rules", "nachtberg", "--extends", "streets"), "Leave out --rules"),
    ],
)
def test_new_refuses_rules_that_cannot_be(tmp_path, more, words):
    assert words in cli("new", tmp_path / "mine", *more).err
    assert not (tmp_path / "mine").exists()


def test_it_is_played_with_real_dice_through_undo_and_a_resumed_save(bell):
    first = play(bell, "porch.belfry\n1\nreroll\n1\nstatus\n", "--own-dice")
    assert "Ilse (you): 2 bennies, 12 marks, health 2 of 3" in first.out
    second = cli("resume", typed="undo\n6\nstatus\nporch.chapel\n6\n6\nstrike\n6\n")
    assert "New clue: Fresh tallow" in second.out
    assert "Ilse (you): 2 bennies, 12 marks\n" in second.out
    last = cli("resume", typed="conclude:smugglers\n")
    assert "A QUIET NIGHT" in last.out.upper()
    assert "Ilse: unhurt, 12 marks, 3 bennies" in last.out
    assert "Bennies spent: 1" in last.out
    after = cli("resume", typed=f"{PAGES}behind\ncity\n")
    assert "walk out" not in after.out
    assert not re.findall(NEWSIES_WORDS, first.out + second.out + last.out + after.out)


def test_no_page_speaks_of_newsies(bell):
    assert not re.findall(NEWSIES_WORDS, cli("play", bell, "--new", typed=f"sheet\n1\n{PAGES}").out)


def test_bennies_and_health_can_be_set_and_chits_cannot(bell):
    ran = play(bell, "status\n", "--set", "bennies=1", "--set", "konrad.health=0")
    assert "Konrad: 1 benny, 4 marks, down" in ran.out
    assert "no variable called 'chits'" in play(bell, "", "--set", "chits=1").err


def test_a_hero_who_is_made_here_is_offered_here_and_not_in_new_paris(bell, errand):
    made = cli("play", bell, "--new", "--seed", 1, typed="roll_up\nkeep\n\nstatus\n").out
    name = re.search(r"(\w+) \(you\): 3 bennies", made)[1]
    cli("play", errand, "--new", "--seed", 1, typed="roll_up\nkeep\n\n")
    here, there = (cli("play", one, "--new", typed="").out for one in (bell, errand))
    assert (name in here, name in there) == (True, False)
    assert len(re.findall(r"(?m)^\d\. .*, with ", here)) == 3
    assert f"{name} (you)" in cli("play", bell, "--new", "--hero", name, typed="status\n").out
    assert "no hero called" in cli("play", errand, "--new", "--hero", name).err


def simulated(bell, *more):
    return json.loads(cli("simulate", bell, "--jobs", 1, "--json", *more).out)


def test_the_odds_that_are_shown_come_true(bell):
    report = simulated(bell, "--runs", 150)
    assert (report["errors"], report["endings_unseen"]) == (0, [])
    kinds = report["calibration"]
    assert kinds.keys() >= {"rated_roll", "benny", "foe_felled", "none_fall"}
    assert not [name for name, kind in kinds.items() if kind["strays"] or kind["unsettled"]]


def test_a_careful_bot_does_better_for_its_bennies_and_for_not_guessing(bell):
    careful, stingy, greedy = (
        simulated(bell, "--runs", 40, *how)
        for how in (("--bot", "careful"), ("--bennies", "never"), ("--bot", "greedy"))
    )
    assert careful["wins"] > stingy["wins"] > greedy["wins"]
    assert careful["median_chits_at_start"] == stingy["median_chits_at_start"] == 6
    assert careful["median_chits_spent"] > stingy["median_chits_spent"] == 0


@pytest.mark.parametrize("bot", ["random", "explorer", "careful", "greedy"])
def test_every_bot_can_play_with_pools(tmp_path, bot):
    bell = write_the_bell(tmp_path / "bell", "format = 1", "format = 1\npools = true")
    report = simulated(bell, "--runs", 10, "--bot", bot)
    assert (report["errors"], report["wins"] > 0) == (0, True)


def test_a_run_is_refused_while_its_scenario_has_other_rules(errand):
    file = errand / "scenario.toml"
    cli("play", errand, "--hero", "danny", typed="1\n")
    as_it_was = file.read_text("utf-8")
    file.unlink()
    write_the_bell(errand)
    assert "took up the Nachtberg rules" in cli("resume", typed="").err
    file.write_text(as_it_was, "utf-8")
    assert "Danny (you)" in cli("resume", typed="status\n").out


def test_no_story_leads_into_one_with_other_rules(bell, tmp_path):
    cli("install", bell)
    tour = write_scenario(tmp_path / "tour", '[scenes.start]\nadventure = "bell"\ngoto = "rest"\n')
    assert "has a world of its own" in cli("play", tour, "--hero", "danny", typed="").err


def test_the_careful_bot_leaves_its_route_for_a_roll_that_cannot_pass(tmp_path):
    way = 'label = "Go into the chapel"\n'
    hopeless = f"""{way}goto = "chapel"
        [[scenes.porch.choices]]
        id = "leap"
        label = "Leap"
        roll = {{ skill = "class", difficulty = 6 }}
        goto = "chapel"
        [routes]
        rash = ["porch.leap"]
        """
    bell = write_the_bell(tmp_path / "bell", f'{way}goto = "chapel"', hopeless)
    assert "porch.leap" in simulated(bell, "--runs", 5, "--route", "rash")["choices_unseen"]


def test_the_front_page_repeats_no_title_and_has_its_own_words_for_one_who_is_gone(tmp_path):
    gone = 'label = "Go into the chapel"\nlose = "konrad"\nend = "ringing"'
    folder = write_the_bell(
        tmp_path / "gone", 'label = "Go into the chapel"\ngoto = "chapel"', gone
    )
    out = cli("play", folder, "--hero", "ilse", typed="3\n").out
    assert out.count("It Rings Yet") == 1
    assert "Konrad: no longer of the party" in out
