"""Getting about by water and on wheels (6.5), and on one's feet when Grave (6.7.2)."""

from itertools import product

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Ran, TurnBegan, Wounded
from newsies_solo.rules.harm import HealthState, Injury
from tests.gm.fight.fights import fight, turns

REFUGE = 'refuge = "home"\nrefuge_yards = 90\n'


def chase(going, foes_going="on_foot", distance=3):
    return fight(keys=f'{REFUGE}going = "{going}"\nfoes_going = "{foes_going}"', distance=distance)


@pytest.mark.parametrize(
    ("going", "label", "skill", "pace"),
    [
        ("on_foot", "Run for home", "Running", 4),
        ("swimming", "Swim for home", "Swimming", 2),
        ("bicycle", "Pedal for home", "Riding Bicycles", 8),
        ("horse", "Gallop for home", "Vehicles", 15),
        ("horseless_carriage", "Drive for home", "Vehicles", 13),
        ("light_carriage", "Drive for home", "Vehicles", 14),
        ("heavy_carriage", "Drive for home", "Vehicles", 10),
    ],
)
def test_each_way_of_going_has_its_skill_and_its_pace(play, going, label, skill, pace):
    table = play(chase(going, going))
    assert table.option("run").label == label
    ours, theirs = (ran.runners[0] for ran in turns(table, "run").of(Ran))
    assert (ours[1], ours[2].throw.trait) == (2 * pace, skill)
    assert (theirs[1] % pace, theirs[2].throw.trait) == (0, skill)


def test_a_cyclist_rolls_riding_for_initiative(play):
    order = turns(play(chase("bicycle")), "run").of(TurnBegan)[0].order
    assert {one.who.name: one.trait for one in order} == {
        "Danny": "Riding Bicycles",
        "Rufus": "Running",
    }


@pytest.mark.parametrize(
    ("going", "harmed"),
    [
        ("swimming", []),
        ("bicycle", [("Danny", "non_lethal", 12)]),
        ("light_carriage", [("Danny", "lethal", 13), ("Fred", "lethal", 13)]),
    ],
)
def test_a_fumble_throws_a_rider_and_hurts_all_in_a_carriage(play, going, harmed):
    dice = {"danny/running": "1", "fred/running": "1" if "carriage" in going else "4"}
    table = turns(play(chase(going, distance=15), "danny fred", dice=dice), "run")
    assert [(one.who.name, one.cause, one.health.tn) for one in table.of(Wounded)] == harmed


def test_a_carriage_does_not_slow_for_a_passenger_who_is_down(play):
    hurt = {"fred": {"condition": HealthState(injury=Injury.HURT)}}
    ran = turns(play(chase("heavy_carriage"), "danny fred", changes=hurt), "run").of(Ran)[0]
    assert [(who.name, yards) for who, yards, _ in ran.runners] == [("Danny", 20), ("Fred", 20)]


def test_a_head_start_is_what_gets_a_pack_clear_of_a_bully(play):
    close, far = (play(fight(distance=gap), "danny mary james").option("run") for gap in (2, 8))
    assert (close.odds.passing < 0.5, far.odds.passing > 0.9) == (True, True)


def test_the_odds_of_a_run_count_a_robber_who_means_to_strip_one_who_is_down(play):
    """Danny limps 4 yards. Rufus, 3 behind, covers 4 yards on a failure and 8 on a success."""
    body, down = (
        fight('wants = "rob"', distance=3),
        {"danny": {"condition": HealthState(bruises=5)}},
    )
    fails = sum(sum(faces) < 10 for faces in product((1, 2, 3, 4, 5, 5), repeat=3))
    for faces, gap in (("3", 3), ("4", 1)):
        table = play(body, dice={"rufus/running": faces}, changes=down)
        assert table.option("run").odds.passing == fails / 216
        assert turns(table, "run").of(Ran)[-1].gap == gap


def grave(play, dice):
    """A bullet leaves Danny, who was Hurt, Grave. His 5d of Health roll at -5."""
    sheet = play(fight()).person("danny").sheet.model_copy(update={"health": "5d"})
    changes = {"danny": {"condition": HealthState(injury=Injury.HURT), "chits": 0, "sheet": sheet}}
    body = fight('wants = "kill", weapon = "revolver", shots = 1', distance=18)
    table = play(body, dice={"shot": "5", "wound/health": "4"} | dice, changes=changes)
    assert turns(table, "wait").person("danny").condition.injury is Injury.GRAVE
    return table


@pytest.mark.parametrize(
    ("standing", "walking", "told", "yards"),
    [
        ("33332", "6", FightIncident.CANNOT_RISE, []),
        ("33333", "43333", FightIncident.CANNOT_WALK, []),
        ("33333", "44333", FightIncident.GOT_UP, [4]),
    ],
)
def test_one_who_is_grave_stands_on_ten_and_walks_on_twelve(play, standing, walking, told, yards):
    table = grave(play, {"standing": standing, "walking": walking})
    assert "Health 10 to stand and 12 to walk" in table.option("run").note
    assert turns(table, "run").happened(told) == ["Danny"]
    assert [ran.runners[0][1] for ran in table.of(Ran) if ran.fleeing] == yards


def test_one_who_has_got_up_need_not_do_it_again(play):
    table = turns(grave(play, {"rufus/running": "3"}), "run", 2)
    assert table.happened(FightIncident.GOT_UP) == ["Danny"]
    assert sum(ran.fleeing for ran in table.of(Ran)) == 2
