"""The keys of a fight do what the reference says, with the pack together or split."""

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Attacked, Ran
from newsies_solo.rules.harm import HealthState, Injury
from newsies_solo.wording.status import fight_lines
from tests.gm.fight.fights import arrival, fight, stunt, turns

ESCORT = 'escort = "pip"\n'
WAIT = stunt('text = "..."')
DUCKS = {"attack/dodge": "6", "attack": "3"}


@pytest.fixture(params=["together", "part", "only"])
def begin(request, play):
    """Danny fights with Fred beside him, or with Fred left behind in one of two ways."""
    split = {"together": "", "part": 'part = "fred"', "only": 'only = "danny"'}[request.param]

    def begin(body, **more):
        table = play(f"[scenes.start]\n{split}\n{body}", "danny fred", **more)
        table.children = ["Danny"] if split else ["Danny", "Fred"]
        return table

    return begin


def yards(table):
    return {one.name: one.yards for one in table.game.view().fight.fighters}


def status(table):
    return [line.text for line in fight_lines(table.game.view().fight)]


def test_everybody_starts_where_the_keys_put_them(begin):
    others = '{ who = "bully", count = 2, distance = 9 }, { who = "dog", when = "pack_size > 4" }'
    keys = ESCORT + 'escort_distance = 2\nrefuge = "home"\nrefuge_yards = 11'
    table = begin(fight(keys=keys, others=others, distance=5))
    rest = {"Pip": 2, "Rufus": 5, "the bully": 9, "the second bully": 9}
    assert yards(table) == dict.fromkeys(table.children, 0) | rest
    assert table.game.view().fight.refuge_yards == 13


def test_gain_and_run_move_all_the_children_who_are_there(begin):
    table = turns(begin(fight(keys=stunt("gain = 3, run = true"), distance=6)), "start.trick")
    assert [who.name for who, _, _ in table.of(Ran)[0].runners] == table.children
    assert table.of(Ran)[0].gap == 6 + 3 + 8


def test_footing_counts_in_every_close_attack(begin):
    table = turns(begin(fight(keys='footing = "low_light"'), dice=DUCKS), "strike:rufus")
    assert sorted(one.who.name for one in table.of(Attacked)) == [*table.children, "Rufus"]
    assert all(("low light", -1) in one.attack.modifiers for one in table.of(Attacked))


def test_giving_up_robs_only_those_who_are_there(begin):
    table = begin(fight('wants = "rob"')).answer("give_up", "yes")
    assert [child.name for child in table.state.pack if not child.cents] == table.children


def test_free_opens_every_hold(begin):
    keys = WAIT + arrival("turns = 1, free = true")
    table = turns(begin(fight('wants = "hold"', keys)), "start.trick")
    assert table.happened(FightIncident.GRABBED) == ["Rufus"]
    assert not any(one.held_by for one in table.game.view().fight.fighters)


def test_a_stunts_shout_starts_the_count(begin):
    keys = stunt("shout = true") + arrival('after_shout = 1, text = "news"')
    table = turns(begin(fight(keys=keys), dice=DUCKS), "start.trick")
    assert (table.story, "shout" in table.offered) == ([], False)
    assert turns(table, "start.trick").story == ["news"]


def test_new_orders_change_only_what_they_mention(begin):
    keys = WAIT + arrival('turns = 1, fighters = { who = "rufus", distance = 7 }')
    table = turns(begin(fight('wants = "rob"', keys), dice=DUCKS), "start.trick")
    assert (yards(table)["Rufus"], table.state.fight.stances[-1].wants) == (7, "rob")


def test_regrouping_brings_a_friend_into_the_fight(begin):
    table = turns(begin(fight(keys=stunt("regroup = true")), dice=DUCKS), "start.trick")
    assert {"Danny", "Fred"} <= yards(table).keys()


@pytest.mark.parametrize(
    ("split", "stays"), [('part = "fred"', "Danny"), ('only = "fred"', "Fred")]
)
def test_a_child_who_parts_from_the_pack_leaves_the_fight(play, split, stays):
    table = turns(play(fight(keys=stunt(split)), "danny fred"), "start.trick")
    assert yards(table).keys() == {stays, "Rufus"}
    assert [one.whom.name for one in table.of(Attacked) if one.who.name == "Rufus"] == [stays]


def test_an_escort_who_has_walked_away_is_not_abandoned(begin):
    body = fight(keys=ESCORT + stunt('dismiss = "pip"'), distance=40)
    table = turns(begin(body), "start.trick")
    assert table.option("run").label == "Run"
    assert turns(table, "run").story == ["fled"]


def test_the_police_are_not_the_authors_own_constable(play):
    crook = '[cast.constable]\nname = "Officer Grubb"\n'
    body = fight("relentless = true", stunt("police = 1"), others='{ who = "constable" }')
    table = turns(play(crook + body, dice=DUCKS), "start.trick")
    assert yards(table).keys() == {"Danny", "Rufus", "the constable"}


@pytest.mark.parametrize(
    ("relentless", "line"),
    [("true", "Rufus: going for you; Hurt"), ("false", "Rufus: Hurt, down")],
)
def test_a_foe_is_called_down_only_when_he_has_stopped(play, relentless, line):
    body = fight(f"relentless = {relentless}", others='{ who = "bully", distance = 30 }')
    dice = {"danny/attack": "6", "danny/wound/health": "1", "rufus/attack": "1", "nerve": "6"}
    table = turns(play(body, dice=dice), "strike:rufus")
    assert table.person("rufus").condition == HealthState(injury=Injury.HURT)
    assert line in status(table)


def test_a_dog_makes_no_remarks(play):
    table = turns(play(fight(keys=WAIT, others='{ who = "dog" }')), "start.trick")
    assert table.happened(FightIncident.JEERED) == []


def test_playing_it_out_does_not_promise_blows_from_one_who_is_held(play):
    table = play(fight('wants = "hold"', WAIT))
    assert table.option("play_out").note == "hit Rufus until something changes"
    note = turns(table, "start.trick").option("play_out").note
    assert note == "try to break free until something changes"
