"""Friends leaving the pack, recruits joining it, and whose the money is."""

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.state import State
from tests.gm.city.town import CALENDAR, hub, scenario_called

DOT = """
[cast.dot]
name = "Dot"
like = "boy"
pronouns = "she"
sheet = { age = 9 }
[person_variables]
bond = 5
[roles]
closest = "friend and bond > 5"
"""
BODY = hub(
    CALENDAR + DOT,
    warm='add = { bond = 2 }\nto = "dot"',
    follow='join = "dot"',
    take_on='recruit = "dot"',
    see_off='farewell = "friend"',
    see_me_off='farewell = "hero"',
    see_dot_off='farewell = "dot"',
    ask="text = \"[if closest and closest.id == 'dot'] Bond {dot.bond}. [if room_in_pack] Room.\"",
)


def names(life):
    return [child.name for child in life.state.pack if not child.retired]


def test_a_recruit_is_a_child_of_the_pack_and_keeps_their_name_and_variables(live):
    life = live("mary", body=BODY).do("warm").do("follow").do("take_on").do("follow").do("ask")
    dot = life.state.pack[1]
    assert (names(life), dot.chits, dot.chit_cap) == (["Mary", "Dot"], 11, 22)
    assert "Bond 7. Room." in life.lines()
    assert life.state.progress[life.game.scenario.id].companions == []
    assert State.model_validate_json(life.state.model_dump_json()).pack[1] == dot


def test_a_recruit_pays_rent_and_grows_older(live):
    life = live("mary", body=BODY, at="1900-05-31 10:00:00").do("take_on")
    life.do("rent", "bed").days(1)
    dot = life.state.pack[1]
    assert (dot.sheet.age, dot.board_on(life.state.today).has_bed) == (10, True)


def test_a_full_pack_has_room_only_when_somebody_has_left(live):
    life = live("mary fred anne billy", body=BODY).do("take_on")
    assert names(life) == ["Mary", "Fred", "Anne", "Billy"]
    life.do("see_off").do("take_on").do("take_on")
    assert names(life) == ["Mary", "Anne", "Billy", "Dot"]
    assert names(life.do("see_dot_off").do("take_on")) == ["Mary", "Anne", "Billy"]


def test_a_friend_leaves_with_their_own_money_and_the_hero_never_does(live):
    life = live("mary fred", body=BODY)
    life.person("fred").at_lodge = 1000
    life.do("see_off")
    assert "Fred has left the pack, with $11.90 of his own." in life.lines()
    assert (life.wealth, names(life.do("see_me_off"))) == (210, ["Mary"])


def test_a_grown_person_cannot_be_recruited():
    body = hub('[cast.dot]\nname = "Dot"\n', take_on='recruit = "dot"')
    with pytest.raises(NewsiesError, match="a recruit must be under 17"):
        scenario_called("grown", body)


def test_one_with_no_stake_has_an_equal_share_of_the_profit(live):
    life = live("mary billy").do("buy", "star").do("sell").do("sell").do("sell")
    mary, billy = life.state.pack
    assert billy.cents > 0
    assert abs((mary.cents - 210) - billy.cents) <= 3


def test_rent_comes_from_ones_own_savings_before_a_friends_pocket(live):
    life = live("mary fred")
    fred = life.person("fred")
    fred.cents, fred.at_lodge = 0, 500
    life.do("rent", "bed")
    assert (life.hero.wealth, life.person("fred").wealth) == (160, 450)
