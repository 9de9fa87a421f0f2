"""Courage in play. Mary is 12 and Fred 14."""

import pytest

from newsies_solo.gm.model.events import Attacked, DieRolled
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.playthrough import play_through
from tests.support import make_scenario

CRYPT = """
[scenes.start]
dread = "ghost"
choices = [
{ id = "push", label = "P", check = { skill = "theater", helpers = 1 }, failure.text = "No." },
{ id = "run", label = "R", when = "all_frightened", goto = "rest" },
{ id = "again", label = "A", goto = "start" },
]
"""
FIGHT = """
[scenes.start]
dread = "zombie"
[scenes.start.fight]
fighters = { who = "zombie" }
refuge = "the ladder"
won.end = "done"
fled.end = "done"
lost.end = "done"
"""
TWOS = {"dread/*/first": "2"}


def test_a_two_frightens_a_child_of_twelve_but_not_one_of_fourteen(play):
    table = play("courage", CRYPT, "mary fred", dice=TWOS).answer("keep")
    assert table.happened(CaseIncident.FRIGHTENED) == ["Mary"]
    trial = table.option("start.push").trial
    assert (trial.who, trial.helpers, table.offered.count("start.run")) == ("Fred", 0, 0)


def test_a_chit_rerolls_it(play):
    table = play("courage", CRYPT, "mary", dice=TWOS).answer("reroll")
    assert (table.happened(CaseIncident.FRIGHTENED), table.person("mary").chits) == ([], 7)


def test_fright_lasts_the_scene_and_only_the_first_meeting_is_rolled(play):
    table = play("courage", CRYPT, "mary", dice=TWOS).answer("keep")
    assert table.offered[:2] == ["start.run", "start.again"]
    assert "start.push" in table.answer("start.again").offered
    assert len(table.of(DieRolled)) == 1


def test_in_a_fight_the_frightened_can_only_run(play):
    table = play("courage", FIGHT, "mary", dice=TWOS).answer("keep")
    assert "run" in table.offered
    assert not any(name.startswith("strike") for name in table.offered)


def test_a_frightened_friend_strikes_no_blow(play):
    table = play("courage", FIGHT, "fred mary", dice=TWOS).answer("keep")
    table.answer(next(name for name in table.offered if name.startswith("strike")))
    assert "Mary" not in {one.who.name for one in table.of(Attacked)}


@pytest.mark.parametrize("alone", [False, True])
def test_a_dreadful_fight_always_comes_to_an_end(alone):
    bot = Bot(make_scenario(f'house_rules = "courage"\n{FIGHT}'))
    assert {play_through(bot, "anne", seed, alone=alone).error for seed in range(60)} == {""}
