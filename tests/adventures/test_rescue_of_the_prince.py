"""In The Hidden Prince's rescue the clocks bite, preparations count, and friends have their say."""

from functools import partial

import pytest

from tests.adventures import screens
from tests.adventures.screens import after, furniture, offered, told

at = partial(screens.at, "hidden_prince", time="1900-10-31t19:00", captive=True)


def value(game, name):
    progress = game.state.progress["hidden_prince"]
    return progress.variables.get(name, game.scenario.variables[name])


def here(game):
    return {child.id for child in game.state.pack if not child.apart}


@pytest.mark.parametrize(
    ("time", "last_hour"), [("1900-10-31t19:00", "31 22:30"), ("1900-11-01t02:00", "01 10:30")]
)
def test_a_house_roused_while_the_cable_office_is_open_hurries_the_telegram(time, last_hour):
    game = at("linden_street", alarm=3, time=time)
    assert (game.prompt.id, f"{game.state.clock:%d %H:%M}") == ("story:last_hour", last_hour)
    assert len(game.view().deadlines) == 1


def test_the_hurried_telegram_can_come_while_the_pack_is_in_the_cupboard():
    game = at("stationery_cupboard", hurried=True, time="1900-10-31t22:00")
    game.answer("stationery_cupboard.key")
    while game.prompt:
        game.answer(game.prompt.default)
    assert (game.ending, f"{game.state.clock:%d %H:%M}") == ("too_late", "31 23:00")


@pytest.mark.parametrize("constable", [False, True])
def test_only_a_constable_can_get_a_pack_out_of_the_strongroom(constable):
    game = at("strongroom", constable_near=constable)
    assert ("strongroom.shout" in offered(game)) == constable
    game.answer("strongroom.tap")
    assert game.ending == "too_late"


def test_a_pack_that_loses_him_in_the_street_has_only_the_last_hour_left():
    game = at("linden_red_dart", albert=True, captive=False)
    game.answer("linden_red_dart.yield")
    assert game.prompt.id == "story:last_hour"


@pytest.mark.parametrize(
    "helper",
    ["escape_law", "escape_army", "escape_reporter", "alley_police", "row_roused", "sold_albert"],
)
def test_nobody_says_that_he_will_not_be_missed_when_he_will(helper):
    assert "nobody but you" in told(at("taken").opening)
    assert "nobody but you" not in told(at("taken", **{helper: True}).opening)


def test_constables_who_were_posted_need_not_be_asked_again():
    game = at("taken", escape_law=True)
    assert value(game, "constable_near")
    assert "what_now.police" not in offered(game)


def test_a_pack_that_took_the_money_is_expected():
    assert value(at("taken", sold_albert=True, hans_expects=True), "alarm") == 1


@pytest.mark.parametrize(
    ("scene", "preparation", "choice"),
    [
        ("raising_the_row", "row_allies", "raising_the_row.deuce"),
        ("prussian_door", "promised_hans", "prussian_door.card"),
        ("dragonfly_wakes", "escape_lantern", "dragonfly_wakes.lantern"),
        ("found_by_hans", "escape_scouted", "found_by_hans.lotte"),
        ("the_guard", "knows_house", "the_guard.coffee"),
        ("a_minute_to_spare", "escape_dummy", "a_minute_to_spare.dummy"),
        ("linden_flight", "escape_princes", "linden_flight.princes"),
        ("linden_flight", "escape_reporter", "linden_flight.flash"),
    ],
)
def test_a_preparation_opens_a_choice(scene, preparation, choice):
    for made in (False, True):
        assert (choice in offered(at(scene, albert=True, **{preparation: made}))) == made


@pytest.mark.parametrize(
    ("scene", "preparation", "words"),
    [
        ("what_now", "mate_will_speak", "would vouch"),
        ("what_now", "train_backer", "judge's card"),
        ("prussian_door", "escape_army", "your army"),
        ("the_guard", "heard_pierre", "about Pierre"),
        ("linden_red_dart", "escape_padded", "quilted"),
        ("linden_red_dart", "knows_kitchen", "kitchen steps"),
    ],
)
def test_a_preparation_changes_the_odds(scene, preparation, words):
    for made in (False, True):
        assert (words in furniture(at(scene, albert=True, **{preparation: made}))) == made


def test_the_third_errand_is_heard_of():
    game = at("what_now", knows_constable=True, asked_about=2)
    game.answer("what_now.dunphy")
    assert value(game, "alarm") == 1


def test_the_police_please_fred_and_frighten_anne():
    game = at("what_now", "mary fred anne", knows_constable=True)
    game.answer("what_now.dunphy")
    assert (value(game, "fred_mood"), value(game, "anne_mood")) == (1, -1)


def test_a_friend_let_down_on_the_curb_has_it_out_before_anybody_goes_in():
    game = at("last_look", fred_mood=-1)
    assert value(game, "fred_mood") == -2
    assert game.prompt.id not in ("story:who_keeps_watch", "story:ways_in")


def test_a_friend_who_has_walked_off_can_be_fetched_and_does_not_come_back_unasked():
    game = at("taken", "james mary", mary_gone=True, walked_off=1)
    assert here(game) == {"james"}
    assert "what_now.fetch" in offered(game)


def test_the_lookout_is_not_there_to_roll_and_rejoins_in_the_street():
    game = at("who_keeps_watch", "james mary")
    game.answer("who_keeps_watch.mary")
    assert here(game) == {"james"}
    game.answer("ways_in.back")
    assert here(game) == {"james", "mary"}


@pytest.mark.parametrize(("mood", "afterward"), [(1, 1), (0, -2)])
def test_mary_minds_being_asked_unless_she_has_offered(mood, afterward):
    game = at("the_guard", "james mary", mary_mood=mood)
    game.answer("the_guard.mary")
    assert value(game, "mary_mood") == afterward


def test_a_pack_that_has_been_slow_has_no_minute_to_spare():
    game = at("a_minute_to_spare", albert=True, round_due=True)
    assert game.prompt.id == "story:ways_out"


def test_a_bruiser_alone_gets_in_past_the_guard_and_out_without_a_word():
    game = at("prussian_yard", "fred", hans_lured=True, time="1900-10-31t14:00")
    story = after(game, "prussian_yard.hinges", "the_guard.rush")
    assert "sitting on him" in story
    after(game, "a_minute_to_spare.promise", "ways_out.window")
    assert game.state.fight
