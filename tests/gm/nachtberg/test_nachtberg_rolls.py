"""Rolls, bennies, courage and wounds, in play."""

from fractions import Fraction

import pytest

from newsies_solo.gm.model.promises import Settled
from newsies_solo.wording.options import details
from tests.gm.nachtberg.alps import choice, play

NOTICE = 'roll = { skill = "wits", speciality = "notice", difficulty = 2 }'
NO_BENNIES = {"ada": {"bennies": 0}, "bruno": {"bennies": 0}}


@pytest.mark.parametrize(
    ("keys", "who", "sixths"),
    [
        ('skill = "wits"', "you", 3),
        ('skill = "wits", speciality = "notice"', "you", 4),
        ('skill = "wits", speciality = "notice", background = "journalist"', "you", 5),
        ('skill = "military"', "Bruno", 3),
        ('skill = ["science", "military"], who = "hero"', "you", 1),
        ('skill = "science", background = "ex_soldier"', "Bruno", 2),
        ('skill = "will", who = "rating.fight == 2"', "you", 2),
        (
            'skill = "wits", modifiers = { name = "x", by = 2, when = "actor.id == \'bruno\'" }',
            "Bruno",
            4,
        ),
    ],
)
def test_the_best_of_those_allowed_rolls_at_the_odds_shown(keys, who, sixths):
    body = choice(f"roll = {{ {keys}, difficulty = 2 }}")
    option = play(body).option("start.try")
    assert (option.trial.who, option.odds.exactly_passing) == (who, Fraction(sixths, 6))
    for face, passes in ((7 - sixths, True), (6 - sixths, False)):
        table = play(body, dice=[str(face)], changes=NO_BENNIES).answer("start.try")
        assert table.story == [f"{who.replace('you', 'Ada')} passed." if passes else "Failed."]


def test_a_benny_rolls_again_once():
    table = play(choice(NOTICE), dice=["1", "2"]).answer("start.try", "reroll")
    assert (table.story, table.person("ada").bennies) == (["Failed."], 2)
    table = play(choice(NOTICE), dice=["1", "6"]).answer("start.try", "reroll")
    assert table.story == ["Ada passed."]
    assert [one.came_true for one in table.of(Settled)] == [False, True]


def test_no_benny_is_offered_for_what_cannot_succeed():
    table = play(choice('roll = { skill = "science", difficulty = 4 }')).answer("start.try")
    assert table.story == ["Failed."]


def test_a_near_miss_is_offered_only_within_its_margin():
    body = choice(NOTICE + '\nnear_miss = { label = "Force it", within = 1, wound = 1 }')
    table = play(body, dice=["2"])
    assert table.option("start.try").at_a_price.exactly_passing == Fraction(5, 6)
    table.answer("start.try", "near_miss:0")
    assert (table.story, table.person("ada").health) == (["Ada passed."], 1)
    assert play(body, dice=["1"]).answer("start.try").offered == ["keep", "reroll"]


def test_the_player_may_roll_the_die():
    table = play(choice(NOTICE), dice=["1"], own_dice=True).answer("start.try", "6")
    assert table.story == ["Ada passed."]


def test_the_frightened_and_the_fallen_do_not_roll():
    body = '[scenes.start]\nterror = { name = "it", difficulty = 2 }\n' + choice(NOTICE)
    table = play(body, dice=["4", "4"]).answer("keep")
    assert table.option("start.try").trial.who == "Bruno"
    table = play(body, dice=["4"], changes={"bruno": {"wounds": 3}}).answer("keep")
    assert table.option("start.try").chance == 0
    assert table.answer("start.try").story == ["Failed."]


def test_wounds_and_bennies_stay_within_their_bounds():
    table = play("""
        [scenes.start]
        also = [
            { wound = 9, benny = -9, to = "everybody" },
            { mend = 1, benny = 1, to = "bruno" },
            { text = "[if ada.down]Down.[endif] {bruno.health} {bruno.bennies} {ada.bennies}" },
            { mend = 9, to = "everybody" },
        ]
        goto = "rest"
    """)
    assert table.story == ["Down. 1 1 0"]
    assert [one.health for one in table.state.pack] == [2, 3]


def test_a_lost_companion_leaves_their_things_and_the_hero_cannot_be_lost():
    table = play('[scenes.start]\nlose = "bruno"\nalso = { lose = "ada" }\ngoto = "rest"')
    assert [one.gone for one in table.state.pack] == [False, True]
    assert table.person("ada").items == ["sword", "pistol"]


HOPELESS = choice('roll = { skill = "science", difficulty = 4 }')


def test_a_roll_that_cannot_succeed_is_closed_with_its_reason():
    table = play(HOPELESS + '[[scenes.start.choices]]\nid = "go"\nlabel = "Go"\ngoto = "rest"')
    assert table.option("start.try").why_not == "you need 8 on one die"


def test_but_it_stays_open_if_it_may_be_the_only_way_on():
    table = play(HOPELESS + '[[scenes.start.choices]]\nid = "hum"\nlabel = "Hum"\ntext = "Hm."')
    assert table.option("start.try").note == "you need 8 on one die"
    assert table.answer("start.try").story == ["Failed."]


def test_a_roll_that_cannot_fail_shows_no_risk():
    for difficulty, shown in ((0, False), (1, True)):
        roll = f'roll = {{ skill = "wits", speciality = "notice", difficulty = {difficulty} }}'
        option = play(choice(f'risk = "a fall"\n{roll}')).option("start.try")
        assert any("a fall" in span.text for span in details(option)) == shown


def test_the_lowest_ceiling_that_holds_takes_off_the_surplus_by_name():
    table = play(
        choice("""
        roll.skill = "wits"
        roll.speciality = "notice"
        roll.ceiling = [
            { name = "dusk", by = 2 },
            { name = "fog", by = 1 },
            { name = "night", by = 0, when = "alone" },
        ]""")
    )
    option = table.option("start.try")
    assert option.trial.modifiers == (("rating", 3), ("fog", -2))
    assert option.chance == 4 / 6
