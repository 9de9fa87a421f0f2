"""Each percentage in a fight is the chance of what its label promises."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import prod, sqrt
from random import Random

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Attacked, Happened
from newsies_solo.gm.model.promises import Settled
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.harm import HealthState
from newsies_solo.rules.sheet import Skill
from tests.gm.fight.fights import fight, turns
from tests.support import Table, make_scenario

ESCORT = 'escort = "pip"\n'
REFUGE = 'refuge = "home"\nrefuge_yards = 40\n'
TOMATOES = 'missiles = "tomato"\n'
SEIZE = 'wants = "seize"'
NO_CHITS = {name: {"chits": 0} for name in ("danny", "fred", "mary", "james")}


def was_told(option, events):
    """Whether a blow, a shot or a block came off, by what the player reads."""
    if option.promise == "block":
        told = [one for one in events if isinstance(one, Happened)]
        stopped = [one.whom.name for one in told if one.incident is FightIncident.BLOCKED]
        return any(f"Block {name} " in option.label for name in stopped)
    return any(isinstance(one, Attacked) and one.who.you and one.hit for one in events)


MITE = """
    [cast.mite]
    name = "Mite"
    sheet = { strength = "1d", agility = "1d" }
    [scenes.start.fight]
    fighters = { who = "mite", wants = "hold", distance = 1 }
"""


def test_a_grab_that_may_come_first_is_counted(play):
    """Mite must win the initiative and the grab to stop the blow, which must beat his dodge."""
    table = play(MITE, "mary")

    def beats_one_die(skill, *, ties_too=False):
        pool = table.person("mary").sheet.pool(Skill(skill))
        totals = [Roll(pool, faces).total for faces in product(range(1, 7), repeat=len(pool))]
        wins = sum(total + ties_too > die for total in totals for die in range(1, 7))
        return Fraction(wins, 6 * len(totals))

    stopped = prod(1 - beats_one_die(skill, ties_too=True) for skill in ("running", "dodging"))
    assert stopped > 0
    assert table.option("strike:mite").odds.success == (1 - stopped) * beats_one_die("fisticuffs")


def test_fighters_who_pass_each_other_come_to_blows(play):
    table = play(fight(SEIZE, ESCORT, distance=4), "fred", dice={"fred/initiative": "6"})
    turns(table, "strike:rufus")
    assert [(one.who.name, one.whom.name) for one in table.of(Attacked)] == [("Fred", "Rufus")]


def test_walking_away_to_hit_another_does_not_cheat_the_foe_at_your_elbow(play):
    body = fight(others='{ who = "bully", distance = 5, wants = "hold" }')
    table = turns(play(body).answer("targets"), "strike:bully#1")
    assert sorted(one.who.name for one in table.of(Attacked)) == ["Danny", "Rufus"]


def test_a_foe_whom_nobody_could_reach_is_a_sure_miss_and_the_turn_says_so(play):
    """Danny's best is three paces, 12 yards, and Rufus's the same."""
    table = play(fight(distance=26))
    assert table.option("strike:rufus").odds.passing == 0
    turns(table, "strike:rufus")
    assert "You make for Rufus, with 10 yards still to go." in " ".join(table.lines())


@pytest.mark.parametrize(
    ("foe", "dice", "why"),
    [
        ('wants = "hold"', {}, "hangs on. You never get your go."),
        (
            "count = 1",
            {"health": "1"},
            "limp away. You never get your go.",
        ),
        (
            'weapon = "slingshot", distance = 3',
            {"health": "1", "shot": "6"},
            "You are off balance, and nothing comes of your turn.",
        ),
    ],
)
def test_a_blow_that_is_never_struck_says_why(play, foe, dice, why):
    table = play(fight(foe), dice={"rufus/initiative": "6"} | dice, changes=NO_CHITS)
    turns(table, "strike:rufus")
    assert why in " ".join(table.lines())
    assert table.of(Settled) == [("hit", False)]


def test_a_friend_does_not_fell_the_heros_foe_first(play):
    dice = {"fred/initiative": "6", "fred/attack": "6", "fred/wound/health": "1"}
    table = turns(play(fight(), "danny fred", dice=dice), "strike:rufus")
    assert [one.who.name for one in table.of(Attacked)][:2] == ["Danny", "Fred"]


def test_a_block_shows_the_chance_that_any_child_stops_the_foe(play):
    body = fight(SEIZE, ESCORT + REFUGE)
    alone = [play(body, hero).option("cover").odds.passing for hero in ("danny", "fred")]
    together = play(body, "danny fred").option("cover")
    assert together.odds.passing == pytest.approx(1 - (1 - alone[0]) * (1 - alone[1]))
    assert together.note == "with help"


def test_harm_on_both_sides_is_named_before_the_roll(play):
    bruised = {"danny": {"condition": HealthState(bruises=2)}}
    table = play(fight(keys=TOMATOES + 'footing = "cramped"', distance=11), changes=bruised)
    blow, shot, run = (table.option(one).trial for one in ("strike:rufus", "shoot:rufus", "run"))
    assert blow.modifiers == (("bruises", -2), ("cramped", -2))
    assert (shot.tn, shot.shifts, shot.modifiers) == (8, (("distance", 2),), (("bruises", -2),))
    assert run.modifiers == (("bruises", -2),)


def test_looking_at_the_odds_and_changing_your_mind_rerolls_nothing():
    scenario = make_scenario(
        fight(SEIZE, ESCORT + TOMATOES, others='{ who = "bully" }', distance=6)
    )
    straight, roundabout = (Table(scenario, "danny fred", seed=3) for _ in range(2))
    roundabout.answer("friends", "guard", "targets", "back", "friends", "pelt")
    assert roundabout.state == straight.state
    assert roundabout.answer("strike:rufus").latest == straight.answer("strike:rufus").latest


SLINGERS = '{ who = "boy", count = 2, weapon = "stone", distance = 9 }'
STRAY = '{ who = "boy", side = "nobody", distance = 5 }'
BRAWLS = [
    fight(SEIZE, ESCORT + REFUGE + TOMATOES, distance=4),
    fight(SEIZE, ESCORT + REFUGE + TOMATOES, others=SLINGERS, distance=7),
    fight('wants = "rob"', TOMATOES, others=STRAY, distance=11),
    fight('wants = "hold"', ESCORT + REFUGE, others='{ who = "boy", wants = "rob" }', distance=9),
    fight('wants = "hold"', 'going = "bicycle"\nfoes_going = "bicycle"\n', distance=9),
]


def tally(runs):
    """Plays orders at random, and returns what was shown and what happened, by order."""
    luck, found = Random(1), defaultdict(list)
    for seed in range(runs):
        pack = luck.choice(["danny", "fred mary", "mary james danny"])
        table = Table(make_scenario(luck.choice(BRAWLS)), pack, seed=seed, changes=NO_CHITS)
        for _ in range(4):
            options = [one for one in table.prompt.open_options if one.odds] if table.prompt else []
            if not (options and table.state.fight):
                break
            option, before = luck.choice(options), len(table.events)
            events = turns(table, option.id).events[before:]
            settled = next(one for one in events if isinstance(one, Settled))
            assert settled.promise is option.promise
            found[option.promise].append(
                (option.odds.passing, settled.came_true, was_told(option, events))
            )
    return found


def test_orders_given_at_random_come_true_as_often_as_they_say():
    found = tally(150)
    assert len(found) == 5
    for promise, trials in found.items():
        surprise = sum(settled - shown for shown, settled, _ in trials)
        assert abs(surprise) < 3 * sqrt(sum(shown * (1 - shown) for shown, *_ in trials)), promise
        assert all(shown == settled for shown, settled, _ in trials if shown in (0, 1)), promise
        if promise in ("hit", "shoot", "block"):
            assert all(settled == happened for _, settled, happened in trials), promise
