"""The powers of appendix A's monsters, and a target smaller than a bottle (6.4.1)."""

import pytest

from newsies_solo.gm.model.events import Attacked, Rolled, Wounded
from newsies_solo.rules.harm import Injury
from tests.gm.fight.fights import stunt, turns

LANDS = {"danny/attack": "6", "danny/shot": "6", "#1/attack/dodge": "6", "dodge": "1"}


def against(who, keys="", distance=1):
    return f"""
        [scenes.start.fight]
        fighters = {{ who = {who} }}
        distance = {distance}
        won = {{ text = "won", goto = "rest" }}
        fled = {{ text = "fled", goto = "rest" }}
        lost = {{ text = "lost", goto = "rest" }}
        {keys}
    """


def carrying(*items):
    return {"danny": {"items": list(items)}}


def test_a_tiny_target_is_two_harder_to_shoot(play):
    wasp = '[cast.wasp]\nname = "Wasp"\nsheet = { tiny = true }\n'
    table = play(wasp + against('"wasp"', 'missiles = "tomato"', distance=10))
    assert table.option("shoot:wasp").trial.shifts == (("distance", 2), ("tiny", 2))
    assert turns(table, "shoot:wasp").of(Attacked)[0].tn == 6 + 10 // 5 + 2


@pytest.mark.parametrize(
    ("spider", "cause"),
    [('"giant_spider"', "green"), ('"giant_spider", weapon = "animal"', "non_lethal")],
)
def test_the_spiders_bite_is_green_poison_unless_it_is_given_a_weapon(play, spider, cause):
    table = turns(play(against(spider, stunt('text = "..."')), dice={"dodge": "3"}), "start.trick")
    assert [wound.cause for wound in table.of(Wounded)] == [cause]


@pytest.mark.parametrize(
    ("foe", "label", "cause"),
    [
        ("zombie", "Hit the zombie with a candle", "extreme"),
        ("bully", "Hit the bully", "non_lethal"),
    ],
)
def test_a_candle_is_a_sword_to_a_zombie_only(play, foe, label, cause):
    table = play(against(f'"{foe}"'), dice=LANDS, changes=carrying("candles"))
    assert table.option(f"strike:{foe}#1").label == label
    assert turns(table, f"strike:{foe}#1").of(Wounded)[0].cause == cause


def test_salt_is_red_poison_to_a_zombie_and_is_used_up(play):
    """A Health roll of 6d on 2s is 12, a bare success against red: one step down the scale."""
    table = play(against('"zombie"'), dice=LANDS | {"health": "2"}, changes=carrying("salt"))
    wound = turns(table, "shoot:zombie#1").of(Wounded)[0]
    assert (wound.cause, wound.health.tn, wound.condition.injury) == ("red", 12, Injury.HURT)
    assert (table.person("danny").items, table.story) == ([], ["won"])


def test_salt_is_not_offered_against_the_living(play):
    assert "shoot:bully#1" not in play(against('"bully"'), changes=carrying("salt")).offered


@pytest.mark.parametrize(("foe", "checks"), [("apollinarian", 0), ("adult", 1)])
def test_an_apollinarian_knows_no_fear(play, foe, checks):
    table = turns(play(against(f'"{foe}"', stunt("scare = 9"))), "start.trick")
    assert sum(rolled.throw.trait == "Nerve" for rolled in table.of(Rolled)) == checks


@pytest.mark.parametrize(("foe", "story"), [("apollinarian", ["fled"]), ("adult", [])])
def test_an_apollinarian_does_not_leave_its_acre(play, foe, story):
    """Danny makes 8 yards a turn, and so is 20 beyond the edge, 35 yards out, in seven."""
    table = play(against(f'"{foe}"', distance=19), dice={"dodge": "6"})
    assert turns(table, "run", 7).story == story
