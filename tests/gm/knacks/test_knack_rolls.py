import pytest

from newsies_solo.gm.model.knacks import Learned
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.run.tips import tips_for
from newsies_solo.wording.options import details
from tests.support import Table, make_scenario

YARD = """
house_rules = ["knacks"]
variables.oiled = false
knacks = { locks = {}, appraisal = {}, listening = {} }
[scenes.start]
[[scenes.start.choices]]
id = "gate"
label = "Open the gate"
check = { skill = "locks", tn = 10, retry = "allowed", cool = true }
knack = { use = "locks", modifiers = { name = "oiled", by = 2, when = "oiled" } }
success.text = "Open, by [if roll.knack]{roll.knack}[else]skill[end]: {roll.margin}."
failure.text = "Shut."
near_miss = { label = "Force it", text = "Forced." }
[[scenes.start.choices]]
id = "safe"
label = "Open the safe"
knack = { use = "locks", ease = -2, retry = "never" }
failure.text = "Shut."
[[scenes.start.choices]]
id = "watch"
label = "Price the watch"
knack = { use = "appraisal", worth = 1250 }
branches = { text = "It is worth {roll.appraisal}." }
[[scenes.start.choices]]
id = "hark"
label = "Listen"
knack = { use = "listening", secret = true }
[[scenes.start.choices]]
id = "oil"
label = "Oil it"
set.oiled = true
[[scenes.start.choices]]
id = "trapped"
label = "Be locked in"
call = "cellar"
[scenes.cellar]
check = { skill = "locks", tn = 30 }
knack.use = "locks"
success.text = "Out."
failure.text = "Stuck."
back = true
"""


def yard(dice=None, pack="danny", chits=3, **pips):
    """The pips are the last child's."""
    knacks = {name: Learned(name.title(), count) for name, count in pips.items() if count}
    changes = {pack.split()[-1]: {"knacks": knacks, "chits": chits}}
    return Table(make_scenario(YARD), pack, dice=dice, changes=changes, reloading=True)


def ways(table):
    return [one.id for one in table.prompt.options if "start.gate" in (one.id, one.under)]


def shown(option):
    return [span.text for span in details(option)]


def test_with_no_pips_there_is_only_the_skill():
    table = yard()
    assert not any(one.startswith("by_") for one in ways(table))
    assert table.option("start.safe").why_not == "it takes the knack of Locks"
    assert yard(locks=2).option("start.safe").why_not == "it takes more pips of Locks"


def test_the_better_way_leads_and_the_other_stands_under_it():
    poor, good = yard(locks=2), yard(locks=3)
    assert (ways(poor)[0], ways(poor)[-1]) == ("start.gate", "by_knack:start.gate")
    assert shown(poor.option("by_knack:start.gate")) == [
        "Locks, 2 pips, you",
        "33%",
        "50% at a price",
    ]
    assert ways(good)[:2] == ["start.gate", "by_skill:start.gate"]
    assert shown(good.option("start.gate"))[:2] == ["Locks, 3 pips, you", "50%"]
    assert good.option("by_skill:start.gate").odds == poor.option("start.gate").odds
    assert "knack" in tips_for([], good.prompt, [])[0].text


def test_a_way_that_is_much_worse_has_no_line():
    assert not any(one.startswith("by_") for pips in (1, 8) for one in ways(yard(locks=pips)))


def test_either_way_leads_to_the_same_outcome():
    table = yard({"knack/0": "2", "gate/2": "6"}, locks=3)
    assert table.answer("start.gate").story[-1] == "Open, by Locks: 1."
    assert table.answer("by_skill:start.gate").story[-1].startswith("Open, by skill")


def test_modifiers_add_pips_and_are_named():
    option = yard(locks=5).answer("start.oil").option("start.gate")
    assert {"Locks, 7 pips here (5 learned), you", "pips +2 oiled"} <= set(shown(option))


def test_a_further_die_follows_a_failure_and_a_chit_rerolls_only_that_once():
    table = yard({"knack/0": "6", "knack/1": "5", "again": "6"}, locks=8).answer("start.gate")
    assert table.offered == ["keep", "reroll"]
    assert table.option("reroll").chance == 0.5
    table.answer("reroll")
    assert (table.story[-1], table.person("danny").chits) == ("Shut.", 2)
    assert sum("or less: failure" in line for line in table.lines()) == 3


def test_a_miss_by_one_is_near_but_a_six_never_is():
    table = yard({"knack/0": "5"}, locks=4, chits=0).answer("start.gate", "near_miss:0")
    assert table.story[-2:] == ["Forced.", "Open, by Locks: 0."]
    assert yard({"knack/0": "6"}, locks=5, chits=0).answer("start.gate").story[-1] == "Shut."


def test_failures_by_either_way_count_against_both():
    table = yard({"knack/0": "6"}, locks=3)
    table.answer("start.gate", "keep", "start.gate", "keep")
    assert [table.option(one).chits for one in ways(table)[:2]] == [1, 1]
    assert table.answer("start.gate", "keep").person("danny").chits == 2
    assert table.answer("start.safe", "keep").option("start.safe").why_not


def test_the_child_with_most_pips_tries_unless_another_is_asked_for():
    table = yard({"knack/0": "1"}, "danny mary", locks=1).answer("start.oil")
    assert table.option("start.gate").trial.who == "Mary"
    assert table.answer("how:start.gate").offered == ["who:mary", "who:danny", "back"]
    assert table.answer("back", "how:by_skill:start.gate").prompt.topic is Topic.APPROACH
    assert table.answer("back").attempt("start.gate", "who:danny").state.actor == "danny"


@pytest.mark.parametrize(
    ("face", "words"),
    [
        ("3", "about $12.50"),
        ("4", "about $12"),
        ("5", "about $10"),
        ("6", "nothing that you can tell"),
    ],
)
def test_appraisal(face, words):
    table = yard({"knack/0": face}, chits=0, appraisal=5).answer("start.watch")
    assert table.story[-1] == f"It is worth {words}."


def test_a_secret_knack_shows_no_odds_and_takes_no_chit():
    table = yard()
    assert shown(table.option("start.hark")) == []
    assert table.answer("start.hark").prompt.topic is Topic.STORY


def test_a_roll_that_no_menu_offered_goes_the_better_way():
    assert yard(locks=5).answer("start.trapped").story[-1] == "Out."
    assert yard(chits=0).answer("start.trapped").story[-1] == "Stuck."


def test_the_player_may_roll_their_own_die():
    changes = {"danny": {"knacks": {"locks": Learned("Locks", 5)}}}
    table = Table(make_scenario(YARD), changes=changes, own_dice=True).answer("start.gate", "1")
    assert table.story[-1] == "Open, by Locks: 4."
