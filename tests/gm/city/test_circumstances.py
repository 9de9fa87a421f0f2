"""Circumstances, the hero's own money, and what a life does to papers, rooms and wages."""

import pytest

from newsies_solo.gm.model.life import Afternoon
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from tests.gm.city.town import aged, hub

DAWN = "1900-05-01 04:30:00"


def during(keys, top=""):
    declared = f'[circumstances.x]\nwhen = "on"\nlabel = "The strike: day {{day}}"\n{keys}\n'
    switches = {"begin": "set = { on = true }", "stop": "set = { on = false }"}
    return top + hub(f"[variables]\non = false\n{declared}", **switches)


def test_the_player_is_told_what_begins_what_it_does_and_when_it_ends(live):
    life = live(body=during('sales = -50\nweekly = -25\nshut = "school"')).do("begin")
    words = "The strike: day 1 (sales −50%, −25¢ a week, the school is shut)"
    assert f"From now on: {words}." in life.lines()
    assert life.game.view().circumstances == (words,)
    assert words in life.do("routine").prompt.question
    assert "No longer: The strike." in life.answer("back").do("stop").lines()


@pytest.mark.parametrize(
    ("keys", "activity", "option", "factor"),
    [
        ("prices = 100", "general", "clothes_B", 2),
        ("rent = 50", "rent", "bed_and_dinner", 1.5),
        ("bundles = -20", "buy", "star", 0.8),
    ],
)
def test_prices_follow(live, keys, activity, option, factor):
    usual = live(body=during(keys), cents=9000).do(activity).option(option).cents
    life = live(body=during(keys), cents=9000).do("begin").do(activity)
    assert life.option(option).cents == usual * factor
    assert life.answer(option).hero.cents == 9000 - usual * factor


@pytest.mark.parametrize(
    ("keys", "post"), [("sales = -100\ntrades = -100", ""), ("wages = -100", "messenger")]
)
@pytest.mark.parametrize("top", ["", 'house_rules = ["wages"]\n'])
def test_earnings_follow_in_the_routine(live, keys, post, top):
    life = live(body=during(keys, top), at=DAWN, cents=900, post=post).do("begin")
    assert not [one for one in life.do("routine", "week").lines() if one.startswith("Money in")]


def test_weekly_money_is_the_heros_and_has_its_name_in_the_ledger(live):
    life = live("mary fred", body=during('weekly = "hero.age * 10"')).do("begin")
    friends = life.state.pack[1].cents
    assert life.days(7).hero.cents == 210 + 120
    assert life.state.pack[1].cents == friends
    assert any("$1.20 The strike" in one for one in life.do("routine", "week").lines())


def test_a_shut_bank_pays_for_nothing(live):
    body = during('shut = "bank"').replace('label = "hour",', 'label = "hour", outlay = 500,')
    life = live(body=body, cents=100, at_bank=900, has_account=True).do("begin")
    assert life.why_not("start.hour") == "you are $4.00 short, and the bank is shut"
    assert life.do("bank").scene == "start"
    assert (life.do("stop").do("hour").hero.cents, life.hero.at_bank) == (0, 500)


def test_an_outlay_is_never_a_friends(live):
    body = hub().replace('label = "hour",', 'label = "hour", outlay = 300,')
    assert live("mary fred", body=body, cents=200).why_not("start.hour")
    life = live("mary fred", body=body, cents=200, at_lodge=150).do("hour")
    assert [one.wealth for one in life.state.pack] == [50, 190]


@pytest.mark.parametrize(("change", "left"), [(250, 650), (-250, 150), (-900, 0)])
def test_savings_change_and_the_pocket_does_not(live, change, left):
    life = live(body=hub(gift=f"savings = {change}"), cents=70, at_lodge=300, at_bank=100)
    assert (life.do("gift").hero.saved, life.hero.cents) == (left, 70)


def test_a_street_buys_half_a_bundle_of_the_hawk(live):
    life = live(cents=400, kit=Grade.A, sponsored=True).do("buy")
    assert "a street buys only 50" in life.option("hawk").note
    assert life.answer("hawk").state.bundles[0].left == 50


def test_a_mill_hand_of_fifteen_can_pay_for_a_room_and_dinners(live):
    body = 'house_rules = ["wages"]\n' + hub()
    life = live(body=body, at=DAWN, sheet=aged("mary", 15), cents=900, post="factory_hand")
    life.state.life.routine.afternoons = Afternoon.REST
    for _ in range(4):
        life.do("routine", "week")
    assert life.wealth >= 900
    assert (life.hero.board, life.hero.ailment.wear) == (Board.ROOM, 0)


def test_a_post_is_quoted_without_a_cut_that_will_pass(live):
    body = 'house_rules = ["wages"]\n' + hub(
        '[circumstances.x]\nwhen = "day > 0"\nlabel = "Short time"\nwages = -50\n',
        sign='hire = "messenger"',
    )
    usual, cut = (
        next(
            one for one in live(body=text).do("sign").lines() if " a week" in one and " to " in one
        )
        for text in (body.replace("-50", "0"), body)
    )
    assert cut == usual.replace(" a week", " a week in ordinary times")
