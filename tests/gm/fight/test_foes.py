"""What foes want, their nerve, their poisons, and the police."""

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Attacked, Rolled, TurnBegan, Wounded
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.rules.harm import HealthState, Injury
from tests.gm.fight.fights import arrival, fight, played_out, stunt, turns

ESCORT = 'escort = "pip"\n'
WAIT = stunt('text = "..."')
HURT = HealthState(injury=Injury.HURT)
DUCKS = {"attack/dodge": "6", "attack": "3"}


def struck(table, by="Rufus"):
    return [attack.whom.name for attack in table.of(Attacked) if attack.who.name == by]


def nerve_checks(table):
    return [rolled for rolled in table.of(Rolled) if rolled.throw.trait == "Nerve"]


def test_one_who_would_drive_you_off_stops_when_you_are_down(play):
    table = played_out(play(fight(), dice={"damage": "3334"}))
    assert table.person("danny").condition == HealthState(bruises=5)
    assert (table.story, len(struck(table))) == (["lost"], 5)
    assert table.happened(FightIncident.KNOCKED_DOWN) == ["Danny"]


def test_a_robber_strikes_twice_then_grabs_and_strips(play):
    table = played_out(play(fight('wants = "rob"')))
    danny = table.person("danny")
    assert (len(struck(table)), table.happened(FightIncident.GRABBED)) == (2, ["Rufus"])
    assert (danny.cents, danny.missing, table.story) == (0, ["shoes", "coat"], ["lost"])


def test_a_robber_grabs_an_escort_at_once(play):
    table = turns(play(fight('wants = "rob", target = "escort"', ESCORT + WAIT)), "start.trick", 2)
    assert (struck(table), "pendant" in table.person("rufus").items) == ([], True)


def test_an_escort_is_carried_off_two_turns_after_the_grab(play):
    table = turns(play(fight('wants = "seize"', ESCORT + WAIT)), "start.trick", 2)
    assert table.option("pull:pip").risk == "carried off this turn"
    assert turns(table, "start.trick").story[-1] == "seized"
    assert table.happened(FightIncident.DRAGGED) == ["Rufus"]


def test_one_who_would_hold_you_has_won_once_you_have_struggled(play):
    table = played_out(play(fight('wants = "hold"')))
    assert (table.story, struck(table), len(table.of(TurnBegan))) == (["lost"], [], 2)


def test_a_killer_strikes_those_who_are_down(play):
    table = played_out(play(fight('wants = "kill"'), dice={"health": "1"}))
    assert (len(struck(table)), table.person("danny").dead) == (3, True)
    assert table.game.ending == "out_of_action"


@pytest.mark.parametrize(
    "arms",
    [
        'weapon = "knife"',
        'weapon = "shotgun", distance = 9',
        'weapon = "blowpipe", poison = "red"',
        'weapon = "needle", poison = "green"',
        'weapon = "needle", poison = "blue"',
    ],
)
def test_nobody_else_takes_a_child_past_hurt(play, arms):
    table = played_out(play(fight(arms), dice={"health": "1", "dodge": "2"}))
    danny = table.person("danny")
    assert danny.condition.injury <= Injury.HURT
    assert (danny.in_hospital, len(struck(table))) == (False, 1)


@pytest.mark.parametrize("weapon", ["needle", "blowpipe"])
def test_one_who_is_down_is_robbed_and_not_poisoned(play, weapon):
    body = fight(f'wants = "rob", weapon = "{weapon}", poison = "blue"')
    table = turns(play(body, changes={"danny": {"condition": HURT}}), "wait")
    assert (struck(table), table.person("danny").cents) == ([], 0)


def test_one_foe_at_a_time_goes_for_each_child(play):
    table = turns(play(fight(others='{ who = "bully", count = 2 }'), "danny fred"), "strike:rufus")
    assert sorted(struck(table) + struck(table, "the bully")) == ["Danny", "Fred"]
    assert table.happened(FightIncident.JEERED) == ["the second bully"]


def test_darts_run_out_and_their_poison_takes_hold_after_the_turn(play):
    body = fight('wants = "seize", weapon = "blowpipe", poison = "blue", shots = 1', ESCORT + WAIT)
    table = play(body, dice={"dodge": "2", "health": "554"}).answer("start.trick")
    assert not table.person("pip").condition.poisoned
    assert list(table.answer("keep").person("pip").condition.poisoned) == ["drowsy"]
    turns(table, "start.trick")
    assert (struck(table), table.happened(FightIncident.GRABBED)) == (["Pip"], ["Rufus"])


def test_bare_hands_carry_no_poison_after_the_last_dose(play):
    table = play(fight('poison = "white", shots = 1', WAIT), dice={"1/rufus/wound/health": "6"})
    causes = [wound.cause for wound in turns(table, "start.trick", 2).of(Wounded)]
    assert causes == ["white", "non_lethal"]


def test_a_turn_asks_once_about_all_its_blows(play):
    table = play(fight(keys=WAIT, others='{ who = "bully" }'), "danny mary", dice={"health": "1"})
    table.answer("start.trick")
    assert table.prompt.question.startswith("You have 6 chits and Mary has 8 chits. Spend any")
    assert [option.note for option in table.prompt.options[1:]] == [
        "you pay, and Rufus's blow leaves you untouched, not Hurt",
        "Mary pays, and the bully's blow leaves Mary untouched, not Hurt",
    ]
    table.answer("missed_me:1", "keep")
    assert [(c.condition.injury, c.chits) for c in table.state.pack] == [(1, 6), (0, 7)]


def test_a_blow_that_a_chit_undoes_does_not_cost_the_turn(play):
    dice = {"rufus/initiative": "5", "rufus/wound/health": "1"}
    table = play(fight(), dice=dice).answer("strike:rufus", "missed_me:0")
    assert (struck(table, "Danny"), table.prompt.topic) == (["Rufus"], Topic.FIGHT)


LANDS = {
    "danny/attack/dodge": "3",
    "danny/wound/health": "2",
    "rufus/attack/dodge": "6",
    "rufus/attack": "3",
}


@pytest.mark.parametrize(("nerve", "story"), [("443", []), ("442", ["won"])])
def test_foes_who_have_the_worst_of_a_turn_need_eleven(play, nerve, story):
    assert turns(play(fight(), dice=LANDS | {"nerve": nerve}), "strike:rufus").story == story


@pytest.mark.parametrize(("foe", "dice"), [("relentless = true", LANDS), ("slippery = true", {})])
def test_nerve_is_not_tried_without_cause(play, foe, dice):
    assert nerve_checks(turns(play(fight(foe), dice=dice), "strike:rufus")) == []


def thief(keys, foe='wants = "drive_off"', **more):
    return '[scenes.start]\nrob = "money"\nby = "rufus"\n' + fight(foe, keys, **more)


@pytest.mark.parametrize(("nerve", "cents"), [("444", 0), ("222", 180)])
def test_foes_who_break_keep_their_loot_and_those_routed_drop_it(play, nerve, cents):
    table = play(thief(stunt("scare = 3")), dice={"scare": nerve}).answer("start.trick")
    assert (table.story, table.person("danny").cents) == (["won"], cents)


def test_a_foe_left_lying_gives_up_his_loot(play):
    table = turns(play(thief(""), dice=LANDS | {"danny/wound/health": "1"}), "strike:rufus")
    assert (table.story, table.person("danny").cents) == (["won"], 180)
    assert table.happened(FightIncident.WENT_DOWN) == ["Rufus"]


@pytest.mark.parametrize(
    ("foe", "runs", "arrested"),
    [("count = 1", "3", True), ("count = 1", "4", False), ("slippery = true", "3", False)],
)
def test_a_constable_races_a_foe(play, foe, runs, arrested):
    table = play(thief(stunt("police = 1"), foe), dice={"runs": runs}).answer("start.trick")
    assert (table.story, table.person("rufus").arrested) == (["won"], arrested)
    assert table.person("danny").cents == 180 * arrested


def test_a_relentless_foe_is_arrested_if_still_held_a_turn_later(play):
    body = fight("relentless = true", WAIT + arrival("turns = 1, police = 1"))
    dice = {"constable#1/attack": "5", "holder": "5"}
    table = turns(play(body, dice=dice), "start.trick", 2)
    assert not table.person("rufus").arrested
    assert turns(table, "start.trick").person("rufus").arrested


def test_a_relentless_foe_fights_on_until_grave(play):
    table = play(fight("relentless = true"), dice=LANDS | {"danny/wound/health": "1"})
    assert turns(table, "strike:rufus").story == []
    assert turns(table, "strike:rufus").story == ["won"]
    assert table.person("rufus").condition.injury is Injury.GRAVE


def test_a_shout_brings_help_sooner(play):
    body = fight(keys=WAIT + arrival('turns = 9, after_shout = "1d", police = 1'))
    table = turns(play(body, dice=DUCKS | {"news.shout": "2"}), "shout")
    assert "shout" not in table.offered
    assert turns(table, "start.trick").state.fight
    assert turns(table, "start.trick").story[-1] == "won"


def test_somebody_on_nobodys_side_goes_for_any_child(play):
    body = fight(keys=WAIT, others='{ who = "adult", side = "nobody" }')
    table = turns(play(body, dice=DUCKS), "start.trick", 2)
    assert sorted(struck(table, "a passer-by")) == ["Danny", "Rufus"]


def test_a_fight_of_thirty_turns_is_lost(play):
    table = played_out(play(fight(), dice=DUCKS))
    assert (table.story, table.of(TurnBegan)[-1].turn) == (["lost"], 30)
