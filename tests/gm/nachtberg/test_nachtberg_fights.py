"""The short fight, in play."""

import re
from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.events import DieRolled
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.nachtberg.incidents import CombatIncident
from tests.gm.nachtberg.alps import RESULTS, fight, play, scenario
from tests.support import Table

NO_BENNIES = {"ada": {"bennies": 0}, "bruno": {"bennies": 0}}
NO_RUNNING = RESULTS.partition("fled")[0]


def throws(table):
    return [(one.throw.who.name, one.throw.total) for one in table.of(DieRolled)]


def test_guns_fire_once_and_then_blows_go_by_rating():
    table = play(fight('foes = "bear"'), dice=["4", "1", "1", "1"], changes=NO_BENNIES)
    table.answer("strike")
    assert throws(table) == [("Bruno", 4)]
    assert "the bear 2" in table.prompt.question
    table.answer("strike")
    assert throws(table)[1:] == [("Ada", 3), ("the bear", 4), ("Bruno", 1)]


def test_equal_ratings_can_fell_each_other():
    table = play(fight('foes = "bear"\nrange = false'), "ada", dice=["6", "6"], changes=NO_BENNIES)
    table.answer("strike")
    assert (table.story, table.person("ada").down) == (["Won."], True)


def test_a_surprise_gives_the_foes_a_round_and_no_gun_fires():
    table = play(fight('foes = "bear"\nsurprise = true'), dice=["2"])
    assert (throws(table), table.person("ada").health) == ([("the bear", 5)], 1)
    assert table.option("strike").label == "Go for the bear"


def test_several_are_struck_at_once_for_less():
    body = fight('foes = ["wolf", "wolf", "wolf"]\nrange = false')
    table = play(body, "ada", dice=["5", "5", "5"]).answer("sweep:3")
    assert (throws(table), table.story) == ([("Ada", 5 + 3 - 1 - 3)] * 3, ["Won."])
    assert table.happened(CombatIncident.FOE_FELLED)[-1] == "the third wolf"


def test_an_edge_counts_on_the_partys_blows():
    body = fight('foes = "bear"\nrange = false\nedge = { name = "a net", by = 2 }')
    assert play(body, "ada").option("strike").odds.exactly_passing == Fraction(4, 6)


def test_without_silver_or_a_way_out_the_fight_is_lost():
    table = play(fight('foes = "beast"', results=NO_RUNNING), changes=NO_BENNIES)
    assert table.story == ["Lost."]
    assert all(one.down for one in table.state.pack)


def test_a_silver_bullet_serves_in_anybodys_gun():
    table = play(fight('foes = "beast"', 'give = "bullet"')).answer("strike")
    assert table.story == ["Won."]


def test_a_shield_takes_the_blow_and_strikes_none():
    body = fight('foes = "bear"\nrange = false')
    table = play(body, dice=["1", "3"], changes=NO_BENNIES).answer("shield")
    assert [one.health for one in table.state.pack] == [2, 1]
    assert [name for name, _ in throws(table)] == ["Ada", "the bear"]


def test_running_is_free_until_the_sides_close():
    assert play(fight('foes = "bear"'), dice=["6"]).answer("run").of(DieRolled) == []
    body = fight('foes = "bear"\nrange = false')
    for pack, result in (("ada bruno", "Fled."), ("ada", "Lost.")):
        table = play(body, pack, dice=["6"], changes=NO_BENNIES).answer("run")
        assert (table.story, table.person("ada").down) == ([result], True)


def test_a_benny_can_turn_a_blow_that_would_fell_the_hero():
    table = play(fight('foes = "bear"\nrange = false'), dice=["6", "1"]).answer("run", "reroll")
    assert (table.story, table.person("ada").health) == (["Fled."], 2)
    # The order's odds were for the first die.
    assert [one.came_true for one in table.of(Settled)] == [True, False]


@pytest.mark.parametrize(("results", "told"), [(RESULTS, "Fled."), (NO_RUNNING, "Lost.")])
def test_a_party_that_is_all_frightened_does_not_fight(results, told):
    body = fight('foes = "wolf"', 'terror = { name = "it" }', results)
    assert play(body, dice=["1", "1"], changes=NO_BENNIES).story == [told]


@pytest.mark.parametrize(
    ("pack", "order"), [("ada", "strike"), ("ada bruno", "shield"), ("ada", "run")]
)
def test_an_orders_odds_are_those_of_every_throw(pack, order):
    story, came_true = scenario(fight('foes = "bear"\nrange = false')), 0
    for dice in product("123456", repeat=2):
        table = Table(story, pack, dice=list(dice), changes=NO_BENNIES)
        odds = table.option(order).odds
        came_true += table.answer(order).of(Settled)[0].came_true
    assert 0 < Fraction(came_true, 36) == odds.exactly_passing < 1


def test_lead_takes_up_no_round_when_a_silver_blade_would_serve():
    table = play(fight('foes = "beast"', 'give = "knife"'))
    assert table.option("strike").chance > 0
    assert table.answer("strike").happened(CombatIncident.BULLET_IN_VAIN) == ["Bruno"]
    assert table.story == ["Won."]


def test_an_armed_foe_fires_on_a_party_that_has_no_gun():
    poacher = '\n[cast.poacher]\nname = "the poacher"\nitems = "pistol"\n'
    table = play(fight('foes = "poacher"') + poacher, "ada", dice=["4"])
    assert table.option("strike").odds.exactly_passing == Fraction(4, 6)
    assert table.answer("strike").person("ada").health == 1


def test_the_attacks_on_one_menu_are_measured_alike():
    troll = '\n[cast.troll]\nname = "the troll"\nhealth = 11\n'
    table = play(fight('foes = "troll"\nrange = false') + troll)
    strike, shield = table.option("strike"), table.option("shield")
    assert strike.promise is shield.promise
    assert strike.note == "3% to fell; 97% to win the fight"


DUELIST = """
[cast.duelist]
name = "the duelist"
health = 1
difficulty = 4
attack = { name = "thrust", rating = 0, bonus = 5 }
"""


def test_the_whole_fight_has_its_odds():
    """Ada strikes first and fells him on a 5 or 6. Otherwise he fells her on 4 or more."""
    table = play(fight('foes = "duelist"\nrange = false') + DUELIST, "ada")
    assert (
        table.option("strike").note == f"{(2 / 6) / (2 / 6 + 4 / 6 * 3 / 6):.0%} to win the fight"
    )
    assert "to win" not in table.option("run").note


def test_a_bullet_is_the_only_chance_of_a_party_with_no_other_silver():
    """Bruno's pistol does the beast's 3 on a 4 or more."""
    table = play(fight('foes = "beast"', 'give = "bullet"'))
    assert table.option("strike").note.endswith("50% to win the fight")


def test_the_odds_of_winning_follow_the_silver_from_hand_to_hand():
    """Once Ada is down, Bruno has the knife."""
    body = fight(
        'foes = "beast"\nrange = false\nedge = { name = "dark", by = -3 }', 'give = "knife"'
    )
    story, won, runs = scenario(body), 0, 200
    for seed in range(runs):
        state = first_state(story, ["ada", "bruno"], seed)
        for person in state.pack:
            person.bennies = 0
        game = Game(story, state, saved=False, odds_on_request=True)
        if not seed:
            note = game.with_odds(game.prompt.option("strike")).note
        while game.prompt.id == "combat":
            game.answer(game.prompt.open_options[0].id)
        won += game.state.totals.fights_won
    shown = int(re.search(r"(\d+)% to win", note)[1])
    assert 20 < shown < 80
    assert won / runs == pytest.approx(shown / 100, abs=0.08)


def test_a_crowd_has_too_many_ways_to_follow(monkeypatch):
    monkeypatch.setattr("newsies_solo.gm.nachtberg.prospects._MOST_TO_FOLLOW", 20)
    table = play(fight('foes = ["bear", "bear"]\nrange = false'))
    assert "to win" not in table.option("strike").note
    assert [one.wounds for one in table.state.pack] == [0, 0]


def test_an_order_that_can_do_nothing_is_closed_with_its_reason():
    table = play(fight('foes = "beast"\nrange = false'))
    assert table.option("strike").why_not == "nothing that you hold will serve"
    table = play(fight('foes = ["bear", "bear"]\nrange = false'), "ada")
    assert table.option("sweep:2").odds.passing  # A 6 is just enough.
    table = play(fight('foes = ["bear", "bear", "bear"]\nrange = false'), "ada")
    assert table.option("sweep:3").why_not == "none of your blows could wound"


def test_where_somebody_must_fall_running_shows_the_chance_of_getting_away():
    body = fight('foes = "duelist"\nrange = false') + DUELIST.replace("rating = 0", "rating = 3")
    run = play(body).option("run")
    assert (run.chance, run.chance_of) == (1, "getting away")
    assert play(body, "ada").option("run").why_not == "you would be struck down as you turned"
