"""No fight is lost with chits in hand and no offer, and no roll that decides nothing asks."""

import pytest

from newsies_solo.gm.model.prompts import Topic
from newsies_solo.rules.harm import Harm, HealthState
from tests.gm.fight.fights import fight, stunt

ESCORT = 'escort = "pip"\n'
SEIZE = 'wants = "seize"'
FIRM = {"holder": "4", "struggle": "3"}


def offers(table):
    """What is said to be at stake in each offer, while the fight is played out and lost."""
    said = []
    while table.state.fight:
        if table.prompt.topic is Topic.FIGHT:
            table.answer("play_out")
        else:
            said.append(table.prompt.question.partition("? ")[2])
            table.answer("keep")
    return said


@pytest.mark.parametrize(
    ("foe", "keys", "loss"),
    [
        (SEIZE, ESCORT, "Pip is carried off"),
        ('wants = "hold"', "", "the fight is lost"),
        ('wants = "arrest"', "", "you are arrested"),
    ],
)
def test_the_grab_and_the_last_struggle_wait_for_chits(play, foe, keys, loss):
    table = play(fight(foe, keys), dice=FIRM | {"struggle/danny": "1", "damage": "3334"})
    assert offers(table) == [f"If the hold lasts, {loss}.", f"If it fails, {loss}."]


def test_a_robbery_waits_for_chits_only_at_the_struggle(play):
    table = play(fight('wants = "rob"'), dice=FIRM | {"struggle/danny": "1", "damage": "3334"})
    assert offers(table) == ["If it fails, you are robbed."]


def test_a_chit_undoes_a_grab(play):
    table = play(fight(SEIZE, ESCORT)).answer("wait", "missed_me:0")
    assert ("pull:pip" in table.offered, table.person("danny").chits) == (False, 5)


def test_being_caught_on_the_run_waits_for_chits(play):
    table = play(fight('wants = "hold"'), dice={"rufus/running": "5"}).answer("run")
    assert table.offered == ["keep", "missed_me:0"]


def test_of_five_bruises_only_the_last_waits_for_chits(play):
    assert offers(play(fight(), dice={"damage": "3334"})) == ["Otherwise the fight is lost."]


def test_a_bruise_that_lays_a_child_open_to_robbers_waits_for_chits(play):
    worn = {"danny": {"condition": HealthState(bruises=4)}}
    table = play(fight('wants = "rob"'), dice={"damage": "3334", "health": "5"}, changes=worn)
    assert offers(table) == ["Otherwise you are down, and easy to rob."]


def test_a_grab_asks_nothing_while_the_fight_would_go_on(play):
    body = fight('wants = "hold"', others='{ who = "bully", distance = 40 }')
    table = play(body, "danny fred").answer("wait")
    assert (table.prompt.id, "pull:danny" in table.offered) == ("fight:start", True)


def test_with_no_chits_nothing_is_asked(play):
    assert offers(play(fight('wants = "hold"'), changes={"danny": {"chits": 0}})) == []


def test_a_blow_at_the_holder_is_the_last_chance_of_an_escort_who_cannot_struggle(play):
    body = fight(SEIZE, ESCORT + stunt('make = "asleep", to = "pip"'))
    table = play(body, dice={"danny/attack": "2"}).answer("start.trick", "keep", "strike:rufus")
    assert Harm.ASLEEP in table.person("pip").condition.poisoned
    assert table.answer("strike:rufus").prompt.question.endswith("Pip is carried off.")
