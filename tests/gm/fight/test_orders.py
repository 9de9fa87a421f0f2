"""What the pack can do in a fight, and how fights end."""

from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Attacked, Narrated, Ran, Rolled, TurnBegan, Wounded
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.rules.harm import Harm, HealthState
from tests.gm.fight.fights import arrival, fight, played_out, stunt, turns
from tests.support import Table, make_scenario

ESCORT = 'escort = "pip"\n'
TOMATOES = 'missiles = "tomato"\n'
REFUGE = 'refuge = "the church"\nrefuge_yards = 8\n'
WAIT = stunt('text = "..."')
SEIZE = 'wants = "seize"'


def attacks(table):
    return [(attack.who.name, attack.whom.name) for attack in table.of(Attacked)]


@pytest.mark.parametrize("order", ["start.trick", "shout", "shield", "run", "strike:rufus"])
def test_the_turn_is_announced_before_anything_happens_in_it(play, order):
    keys = ESCORT + stunt('check = { skill = "athletics" }') + arrival("after_shout = 3")
    assert isinstance(play(fight(keys=keys)).answer(order).latest[0], TurnBegan)


def test_drawing_back_from_a_stunt_takes_no_turn(play):
    table = play(fight(keys=stunt('check = { skill = "athletics" }')), "danny fred")
    table.attempt("start.trick", "back", "friends", "fight")
    assert (table.of(TurnBegan), table.game.view().fight.turn) == ([], 1)


def test_a_stunt_takes_the_turn_of_whoever_tries_it(play):
    table = play(fight(keys=stunt('check = { skill = "athletics" }')), "danny fred")
    table.attempt("start.trick", "who:fred")
    assert [who for who, _ in attacks(table)] == ["Rufus"]


@pytest.mark.parametrize(("rufus", "first"), [("445", "Rufus"), ("444", "Danny")])
def test_the_higher_initiative_acts_first_and_players_win_ties(play, rufus, first):
    table = turns(play(fight(), dice={"rufus/initiative": rufus}), "strike:rufus")
    assert attacks(table)[0][0] == first


@pytest.mark.parametrize(("faces", "hit"), [("445", True), ("444", False)])
def test_a_tie_misses(play, faces, hit):
    table = turns(play(fight(), dice={"danny/attack": faces}), "strike:rufus")
    assert table.of(Attacked)[0].hit is hit


@pytest.mark.parametrize(
    ("throw", "dodge", "hit"), [("333", "3", False), ("444", "444", False), ("445", "444", True)]
)
def test_a_missile_must_reach_its_target_number_and_beat_the_dodge(play, throw, dodge, hit):
    table = play(fight(keys=TOMATOES, distance=20), dice={"shot": throw, "dodge": dodge})
    shot = turns(table, "shoot:rufus").of(Attacked)[0]
    assert (shot.tn, shot.hit) == (10, hit)


def test_toy_bruises_go_when_the_fight_ends(play):
    table = play(fight(keys=TOMATOES, distance=20), dice={"shot": "5", "health": "2"})
    assert turns(table, "shoot:rufus").person("rufus").condition.toy_bruises == 1
    assert table.answer("give_up", "yes").person("rufus").condition == HealthState()


def test_toys_do_nothing_once_a_knife_is_out(play):
    table = play(
        fight('weapon = "knife"', TOMATOES), dice={"shot": "5", "attack/dodge": "5", "attack": "3"}
    )
    turns(table, "shoot:rufus", 2)
    assert (len(table.of(Wounded)), table.happened(FightIncident.TOY_IGNORED)) == (1, ["Rufus"])


@pytest.mark.parametrize(("initiative", "shots"), [("5", [1, 0, 1]), ("3", [0, 1, 1])])
def test_embarrassment_costs_one_turn_whoever_acted_first(play, initiative, shots):
    body = fight('weapon = "slingshot"', TOMATOES, distance=20)
    dice = {"rufus/initiative": initiative, "1/danny/shot": "5", "shot": "2", "health": "1"}
    table, fired = play(body, dice=dice), []
    for _ in range(3):
        before = attacks(table).count(("Rufus", "Danny"))
        fired.append(attacks(turns(table, "shoot:rufus")).count(("Rufus", "Danny")) - before)
    assert fired == shots


@pytest.mark.parametrize(
    ("side", "ours", "surprised"),
    [
        ("pack", "445", ["Rufus"]),
        ("pack", "444", []),
        ("foes", "444", []),
        ("foes", "443", ["Danny"]),
    ],
)
def test_the_watcher_wins_a_tied_surprise_roll(play, side, ours, surprised):
    table = play(
        fight(keys=f'ambush = "{side}"'), dice={"surprise": ours}, changes={"danny": {"chits": 0}}
    )
    assert table.happened(FightIncident.SURPRISED) == surprised


def test_the_worst_sneak_rolls_and_night_and_rain_help(play):
    table = play(
        fight(keys='ambush = "pack"'), "danny james", weather="cold", at="1900-05-01 23:00:00"
    )
    rolled = table.of(Rolled)[0]
    assert (rolled.throw.who.name, rolled.rival.total) == ("James", 12 - 3 - 2)


def test_surprised_foes_lose_the_turn_and_try_their_nerve(play):
    table = play(fight(keys='ambush = "pack"', distance=15), dice={"surprise": "5", "nerve": "3"})
    turns(table, "strike:rufus")
    assert [attack.attack.modifiers for attack in table.of(Attacked)] == [(("surprise", 3),)]
    assert (table.of(TurnBegan)[0].order, table.story) == ((), ["won"])


def test_a_surprised_pack_is_given_no_order_and_disobeys_nobody(play):
    obedient = HealthState(poisoned={Harm.OBEDIENT: "1900-05-01 11:00:00"})
    table = play(
        fight(keys='ambush = "foes"'),
        dice={"surprise": "3"},
        changes={"danny": {"chits": 0, "condition": obedient}},
    )
    assert (attacks(table), table.game.view().fight.turn) == ([("Rufus", "Danny")], 2)
    assert table.happened(StoryIncident.DISOBEYED) == []


def test_white_poison_hurts_after_the_roll_whose_odds_were_shown(play):
    obedient = HealthState(poisoned={Harm.OBEDIENT: "1900-05-01 11:00:00"})
    table = turns(play(fight(), changes={"danny": {"condition": obedient}}), "strike:rufus")
    assert table.of(Attacked)[0].attack.modifiers == ()
    assert table.happened(StoryIncident.DISOBEYED) == ["Danny"]


@pytest.mark.parametrize(
    ("standing", "weapons", "shields"),
    [
        ("fight", ["unarmed"], []),
        ("pelt", ["tomato"], []),
        ("guard", [], ["Fred"]),
        ("keep_clear", [], []),
    ],
)
def test_friends_follow_the_standing_order(play, standing, weapons, shields):
    table = play(fight(keys=ESCORT + TOMATOES + WAIT), "danny fred").answer("friends", standing)
    turns(table, "start.trick")
    assert [attack.weapon for attack in table.of(Attacked) if attack.who.name == "Fred"] == weapons
    assert table.happened(FightIncident.SHIELDED) == shields


def test_another_foe_can_be_picked(play):
    table = play(fight(others='{ who = "bully" }')).answer("targets", "strike:bully#1")
    assert attacks(table)[0] == ("Danny", "the bully")


def test_a_shield_takes_what_was_meant_for_the_escort(play):
    assert attacks(turns(play(fight(SEIZE, ESCORT)), "shield")) == [("Rufus", "Danny")]


@pytest.mark.parametrize(("holder", "freed"), [("5553", []), ("5552", ["Pip"])])
def test_pulling_adds_half_to_the_captives_struggle(play, holder, freed):
    """Pip's 16, and half of Danny's 3, rounded up."""
    table = play(fight(SEIZE, ESCORT + WAIT), dice={"holder": holder, "struggle/danny": "1"})
    turns(turns(table, "start.trick"), "pull:pip")
    assert table.happened(FightIncident.BROKE_FREE) == freed


def test_a_holder_is_open_from_behind_and_lets_go_when_bruised(play):
    table = play(fight(SEIZE, ESCORT + WAIT), dice={"health": "2", "holder": "5"})
    assert turns(table, "start.trick").option("strike:rufus").trial.modifiers == (
        ("from behind", 5),
    )
    assert turns(table, "strike:rufus").happened(FightIncident.LET_GO) == ["Rufus"]


def test_a_holder_whom_an_arrival_fells_lets_go_at_once(play):
    keys = ESCORT + WAIT + arrival('turns = 1, make = "asleep", to = "rufus"')
    table = turns(play(fight(SEIZE, keys, others='{ who = "bully" }')), "start.trick")
    assert "pull:pip" not in table.offered


def test_one_who_is_held_cannot_run_and_is_not_left_behind(play):
    table = turns(play(fight('wants = "hold"', WAIT)), "start.trick")
    assert (table.option("run").why_not, "pull:danny" in table.offered) == ("you are held", True)


def test_one_who_is_down_may_only_shout_or_limp_away(play):
    table = play(
        fight('wants = "rob"', arrival("after_shout = 2"), distance=19),
        changes={"danny": {"condition": HealthState(bruises=5)}},
    )
    assert table.offered == ["wait", "run", "play_out", "shout", "give_up"]
    assert turns(table, "run").of(Ran)[0].runners[0][1:] == (4, None)


@pytest.mark.parametrize(("chaser", "story"), [("3", ["fled"]), ("4", [])])
def test_a_chase_is_over_at_twenty_yards(play, chaser, story):
    assert turns(play(fight(distance=16), dice={"rufus/running": chaser}), "run").story == story


@pytest.mark.parametrize(("pack", "story"), [("fred", ["fled"]), ("fred james", [])])
def test_a_pack_runs_for_a_refuge_with_its_slowest(play, pack, story):
    assert turns(play(fight(keys=REFUGE, distance=9), pack), "run").story == story


def test_a_fumbled_run_is_a_fall(play):
    table = turns(play(fight(distance=12), dice={"danny/running": "1", "health": "2"}), "run")
    assert (table.happened(FightIncident.FELL), table.person("danny").condition.bruises) == (
        ["Danny"],
        1,
    )


def test_the_escort_may_run_alone_while_the_way_is_blocked(play):
    table = play(fight(SEIZE, ESCORT + 'refuge = "home"\nrefuge_yards = 16'), "fred")
    assert turns(table, "cover").happened(FightIncident.BLOCKED) == ["Fred"]
    assert played_out(table).story == ["fled"]


def test_it_is_the_escort_who_must_reach_the_refuge(play):
    table = play(fight(SEIZE, ESCORT + REFUGE + "escort_distance = 3", distance=30))
    assert table.game.view().fight.refuge_yards == 11
    assert turns(table, "run").story == ["fled"]


@pytest.mark.parametrize(
    ("results", "told"),
    [
        (("abandoned", "seized", "lost"), "abandoned"),
        (("seized", "lost"), "seized"),
        (("lost",), "lost"),
    ],
)
def test_running_without_the_escort_falls_back_on_other_results(play, results, told):
    table = turns(play(fight(SEIZE, ESCORT + REFUGE + WAIT, results=results)), "start.trick")
    assert table.option("run").label == "Run for the church, and leave Pip"
    assert turns(table, "run").story[-1] == told


def test_a_dead_escort_ends_the_fight(play):
    body = fight('wants = "kill", target = "escort", weapon = "knife"', ESCORT + WAIT)
    assert turns(play(body, dice={"health": "1"}), "start.trick").story[-1] == "escort_out"


def test_giving_up_to_robbers_costs_the_purse_but_no_blow(play):
    table = play(fight('wants = "rob"'), "danny fred").answer("give_up", "yes")
    assert (table.story, attacks(table), table.time) == (["gave_up"], [], "10:02")
    assert [child.cents for child in table.state.pack] == [0, 0]


@pytest.mark.parametrize(
    ("keys", "story"),
    [
        ('finish = "fled"', ["fled"]),
        ('dismiss = "rufus"', ["won"]),
        ("gain = 19", ["fled"]),
        ('goto = "rest"', []),
        ("run = true", ["fled"]),
    ],
)
def test_a_stunt_can_end_the_fight(play, keys, story):
    table = play(fight(keys=REFUGE + stunt(keys))).answer("start.trick")
    assert (table.story, table.scene, table.state.fight) == (story, "rest", None)


def test_a_trip_costs_this_turn_and_the_next(play):
    table = turns(play(fight(keys=stunt("trip = true"))), "start.trick")
    turns(table, "strike:rufus", 2)
    assert [who for who, _ in attacks(table)] == ["Danny", "Danny", "Rufus"]


def test_an_arrival_brings_fighters_and_stops_playing_out(play):
    news = 'turns = 2, text = "{fight.turn} {fight.foes}", fighters = { who = "dog" }'
    table = turns(play(fight(keys=arrival(news))), "play_out")
    assert (table.story, len(table.game.view().fight.fighters)) == (["2 1"], 3)
    assert isinstance(table.events[-1], Narrated)


def test_a_deadline_waits_for_the_end_of_the_fight(play):
    body = (
        fight(keys=stunt("minutes = 30"))
        + '[deadlines.bell]\nat = 1900-05-01 10:01:00\ntext = "bell"'
    )
    table = turns(play(body), "start.trick", 2)
    assert table.story == []
    assert table.answer("give_up", "yes").story == ["gave_up", "bell"]


FEEBLE = """
    [cast.mite]
    name = "Mite"
    sheet = { pace = 3, strength = "1d", agility = "1d" }
    [scenes.start.fight]
    missiles = "tomato"
    fighters = { who = "mite", wants = "hold", distance = %d }
"""


@pytest.mark.parametrize(
    ("hero", "yards", "order", "ours", "theirs"),
    [
        ("mary", 1, "shoot:mite", "mary/shot", "mary/shot/dodge"),
        ("james", 3, "run", "james/running", "mite/running"),
    ],
)
def test_the_odds_on_the_menu_are_the_share_of_all_rolls_that_succeed(
    hero, yards, order, ours, theirs
):
    scenario, successes = make_scenario(FEEBLE % yards), 0
    for first, second, third in product("123456", repeat=3):
        table = Table(scenario, hero, dice={ours: first + second, theirs: third}, saved=False)
        shown = table.option(order).odds
        table.answer(order)
        successes += table.of(Ran)[-1].gap >= 2 if order == "run" else table.of(Attacked)[0].hit
    assert 0 < shown.success + shown.spectacular == Fraction(successes, 6**3) < 1


def test_a_foe_who_is_held_cannot_dodge_and_the_odds_know_it(play):
    ally = '{ who = "constable", side = "pack", wants = "hold" }'
    body = fight(SEIZE, ESCORT + TOMATOES + WAIT, others=ally, distance=0)
    dice = {
        "constable#1/initiative": "6",
        "constable#1/attack": "6",
        "rufus/attack": "3",
        "holder": "6",
    }
    table = turns(play(body, dice=dice), "shield")
    on_target = sum(
        sum(min(face, 5) for face in faces) >= 6 for faces in product(range(1, 7), repeat=3)
    )
    assert table.option("shoot:rufus").odds.passing == on_target / 6**3
