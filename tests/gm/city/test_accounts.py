"""Every cent and chit that moves has a ledger line, and the line gives its reason."""

from collections import Counter
from datetime import date, datetime
from random import Random

import pytest

from newsies_solo import Game, narrate
from newsies_solo.gm.model.events import ChitsChanged, DaysPassed, FavorBought, MoneyChanged
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.story.view import ending_view
from newsies_solo.rules.harm import Harm, HealthState
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.entries import Kind
from newsies_solo.wording.front_page import front_page
from tests.gm.city.town import CALENDAR, Life, aged, hub

AT_THE_LODGE, AT_THE_BANK = MoneyReason.SAVINGS_AT_THE_LODGE, MoneyReason.SAVINGS_AT_THE_BANK
DAWN = "1900-05-01 04:30:00"
IDLE = ("mornings", "rest", "afternoons", "rest")


def holdings(state):
    """The pack's money by where it is kept, and each child's chits. The retired have left it."""
    held = Counter({child.name: child.chits for child in state.pack})
    for child in state.pack:
        if not child.retired:
            held.update({"pockets": child.cents, AT_THE_LODGE: child.at_lodge})
            held.update({AT_THE_BANK: child.at_bank})
    return held


def post(books, events, names):
    """Enters whatever the events tell of, once it is sure that they print a ledger line."""
    for event in events:
        money, chits = [], []
        match event:
            case MoneyChanged(changes, reason):
                money = [(reason, cents) for who, cents in changes if who.name in names]
            case DaysPassed():
                money = [(reason, cents) for reason, cents in event.money if cents]
                earned = sum(c for reason, c in money if reason not in (AT_THE_LODGE, AT_THE_BANK))
                assert event.wealth[-1] - event.wealth[0] == earned
            case ChitsChanged(changes, _):
                chits = [(who.name, change) for who, change in changes]
            case FavorBought(who, _, price, _):
                chits = [(who.name, -price)]
        if money or chits:
            lines = [told.text for told in narrate([event]) if told.kind is Kind.LEDGER]
            assert lines
            assert not any(line.startswith(("Money:", "Chits:")) or "_" in line for line in lines)
        for name, change in chits:
            books[name] += change
        for reason, cents in money:
            books["pockets"] += cents
            if reason in (AT_THE_LODGE, AT_THE_BANK):
                books[reason] -= cents


def audit(game, seed, answers, *, fond_of=(), never=()):
    """Plays at random, and balances the books at every prompt."""
    luck, books = Random(seed), holdings(game.state)
    for _ in range(answers):
        if not game.prompt:
            return
        offered = [one.id for one in game.prompt.open_options if one.id not in never]
        liked = [one for one in offered if one in fond_of]
        answer = luck.choice(liked if liked and luck.random() < 0.6 else offered or [""])
        events = game.answer(answer)
        post(books, events, {child.name for child in game.state.pack})
        # A death in the night asks for chits before the night can be summed up.
        if not (game.prompt and game.prompt.topic is Topic.HARM):
            assert holdings(game.state) == books, (answer, game.state.clock)


@pytest.mark.parametrize(("seed", "pack"), [(1, "billy"), (2, "anne fred danny")])
def test_the_books_balance_in_the_city(seed, pack):
    game = Game.start(SHIPPED.scenario("streets"), pack.split(), seed=seed, saved=False)
    audit(
        game,
        seed,
        200,
        fond_of=("street.routine", "week", "season"),
        never=("the_invitation.palace",),
    )
    assert game.state.today > date(1900, 11, 1)


@pytest.mark.parametrize("adventure", ["hidden_prince", "fleas_treasure"])
@pytest.mark.parametrize("seed", range(2))
def test_the_books_balance_in_an_adventure(adventure, seed):
    pack = ["mary", "fred", "billy"]
    audit(Game.start(SHIPPED.scenario(adventure), pack, seed=seed, saved=False), seed, 200)


@pytest.mark.parametrize("seed", range(4))
def test_the_books_balance_through_courts_adventures_and_retirements(library, seed):
    changes = {"mary": {"cents": 3000}, "fred": {"sheet": aged("fred", 16), "at_bank": 9000}}
    life = Life.from_library(library, "streets", "mary fred", seed=seed, changes=changes)
    life.person("fred").next_birthday = date(1900, 9, 1)
    fond_of = ("start.routine", "week", "start.win")
    audit(
        life.game, seed, 120, fond_of=fond_of, never=("start.rest", "start.leave", "sailor_school")
    )


def test_a_routine_gives_each_reason_for_chits_a_line(live):
    life = live("mary fred", at=DAWN, cents=0, kit=Grade.C)
    life.person("fred").cents = 0
    life.do("routine", *IDLE, "board", "none", "week")
    assert "Chits, going without a full meal: you both −5 each" in life.lines()


def test_a_routine_loses_no_chits_to_fumbles(live):
    life = live(at=DAWN, cents=5000, dice={"selling/*": "1", "work/*": "1"})
    assert life.do("routine", "week").hero.chits == 8


def test_a_routine_that_a_deadline_ends_is_summed_up_first(live):
    body = hub('[deadlines.bell]\nat = 1900-05-03 02:00:00\ngoto = "rest"\n')
    life = live(body=body, at=DAWN).do("routine", *IDLE, "week")
    assert "Money out: $1.00 rent" in life.lines()


@pytest.mark.parametrize(("on", "first"), [("03", "After 2 days: $"), ("25", "From 1 May to 25")])
def test_a_short_stretch_that_is_broken_into_gets_one_line(live, on, first):
    body = hub(f'[deadlines.bell]\nat = 1900-05-{on} 02:00:00\ngoto = "rest"\n')
    life = live(body=body, at=DAWN, cents=2000).do("routine", *IDLE, "season")
    shown = [one.text for one in narrate(life.of(DaysPassed)) if not one.kind.is_folded]
    assert (shown[0].startswith(first), len(shown) == 1) == (True, on == "03")


def test_what_is_lost_while_nobody_is_awake_is_summed_up(live):
    asleep = HealthState(poisoned={Harm.ASLEEP: datetime(1900, 5, 2, 4)})
    life = live(at=DAWN, owes_lodge=100, debt_due=date(1900, 5, 2), condition=asleep)
    assert "Money out: $1.00 the Lodge's loan" in life.lines()


def test_savings_lines_say_where_and_which_way(live):
    life = live(cents=900, board=Board.BED, paid_until=date(1900, 5, 8))
    life.do("office", "deposit", "draw:100", "back")
    assert [line for line in life.lines() if line.startswith("Money")] == [
        "Money, put by at the Lodge: you $7.00",
        "Money, drawn from the Lodge: you $1.00",
    ]


def test_a_friend_who_has_retired_has_no_part_in_what_follows(live):
    body = hub(CALENDAR, win='end = "prize"').replace('end = "prize"\nback = true', 'end = "prize"')
    body += '[endings.prize]\ntitle = "A Prize"\nwon = true\nreward = "2d"\n'
    life = live("mary fred", body=body, at="1900-05-31 10:00:00")
    life.person("fred").sheet = aged("fred", 16)
    chits = life.days(1).person("fred").chits
    game = life.do("win").game
    ending = ending_view(game.scenario, game.state)
    page = " ".join(told.text for told in front_page(ending, decisions=1, undos=0, ironman=False))
    assert life.person("fred").chits == chits
    assert "(17)" not in page
