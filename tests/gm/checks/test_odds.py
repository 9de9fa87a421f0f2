"""What a menu shows of a roll is what is then rolled."""

from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.gm.checks.favor_offers import favor_offers
from newsies_solo.gm.checks.tasks import Task
from newsies_solo.gm.model.events import ChitsChanged, HourSold, Rolled, TableRolled
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.rules.checks import Rival
from newsies_solo.rules.dice import Roll, parse_pool
from newsies_solo.rules.harm import HealthState
from newsies_solo.wording.options import details
from tests.gm.checks.test_checks import BROKE, task, tried
from tests.support import Table, make_scenario

BRUISED = HealthState(bruises=1)


def shown(table, option="start.try"):
    return [span.text for span in details(table.option(option))]


def settled(table):
    return [tuple(event) for event in table.of(Settled)]


@pytest.mark.parametrize(
    ("check", "pack", "friend"),
    [
        ("tn = 7", "mary", None),
        ("tn = 2", "mary", None),
        ("tn = 7, emergency = true", "mary", None),
        ('tn = 9, helpers = 1, who = "hero"', "mary billy", "helper/0"),
        ("tn = 5, everyone = true", "mary billy", "try/1/0"),
        ('against = "porter"', "mary", "rival"),
        ('against = "porter", tn = 6', "mary", "rival"),
    ],
)
def test_with_no_chits_the_odds_are_the_share_of_all_rolls_that_pass(check, pack, friend):
    """Everybody has one die here, so that every fall of the dice can be played."""
    body = task(f'skill = "strength", modifiers = {{ name = "a lever", by = 3 }}, {check}')
    scenario = make_scenario(body.replace('porter"\n', 'porter"\nsheet.strength = "1d"\n', 1))
    sheet = Table(scenario, "mary").person("mary").sheet.model_copy(update={"strength": "1d"})
    changes = {name: {"chits": 0, "sheet": sheet} for name in pack.split()}
    every, passes = list(product("123456", "123456", "123456" if friend else "1")), 0
    for gloom, own, other in every:
        dice = {"gloom/1": gloom, friend or "nobody": other, "try/1": own}
        table = Table(scenario, pack, dice=dice, changes=changes, saved=False)
        odds = table.option("start.try").odds
        table.answer("start.try")
        while table.prompt.topic is not Topic.STORY:
            table.answer("")
        passed = any(line.startswith(("success", "spectacular")) for line in table.story)
        assert [came_true for _, came_true in settled(table)] == [passed]
        passes += passed
    assert odds.success + odds.spectacular == Fraction(passes, len(every))


@pytest.mark.parametrize(
    ("check", "pack", "rolled"),
    [
        ('skill = "athletics"', "danny", True),
        ('skill = "athletics", who = "hero", helpers = 1', "danny mary", True),
        ('skill = "athletics", everyone = true', "danny mary", True),
        ('skill = "athletics", everyone = true', "mary danny", False),
        ('skill = "athletics", emergency = true', "danny", False),
        ('skill = "athletics", secret = true', "danny", False),
        ('skill = "athletics", by = "porter"', "danny", False),
        ('skill = "swimming", calm_water = true', "danny", False),
    ],
)
def test_losing_heart_is_spoken_of_exactly_when_it_is_rolled(play, check, pack, rolled):
    table = play(task(check), pack, changes=BROKE)
    assert ("no chits: you may lose heart" in shown(table)) is rolled
    if table.option("start.try").has_ways:
        table.answer("how:start.try")
        assert all("lose heart" in option.note for option in table.prompt.options[:-1])
        table.answer("back")
    table.answer("start.try")
    assert any(roll.purpose == "No chits" for roll in table.of(TableRolled)) is rolled


def test_one_childs_gloom_raises_nobody_elses_target(play):
    check = 'skill = "athletics", tn = 9, everyone = true'
    table = tried(play(task(check), "danny mary", dice={"gloom/1": "1"}, changes=BROKE))
    assert [rolled.tn for rolled in table.of(Rolled)] == [10, 9]


def test_a_friend_with_chits_is_offered_before_an_equal_with_none(play):
    sheet = play(task('skill = "athletics"')).person("danny").sheet
    changes = BROKE | {"mary": {"sheet": sheet}}
    table = play(task('skill = "athletics"'), "danny mary", changes=changes)
    assert table.option("start.try").trial.who == "Mary"


def test_whatever_moves_the_target_is_named(play):
    check = 'skill = "sweet_tongue", tn = 13, tools = "harmonica", hurry = true, cool = true'
    table = play(task(check, "minutes = 6"), dice={"try/1": "4"}, changes={"danny": {"items": []}})
    tried(table, "who:danny").attempt("start.try", "tempo:rushed", "something_cool")
    assert shown(table, "who:danny")[0] == "Sweet Tongue 12"
    assert shown(table, "who:danny")[2] == (
        "target +1 trying again, +4 for want of a harmonica, +18 rushed, −24 for a chit"
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('who = "hero"', "roll +2 a rope"),
        ('who = "mary"', "roll −1 bruise, +2 a rope"),
        ('who = "hero", helpers = 1', "roll +2 a rope, −1 bruise for Mary"),
        ("everyone = true", "roll +2 a rope, −1 bruise for Mary"),
    ],
)
def test_whatever_is_added_to_anybodys_roll_is_named(play, keys, words):
    check = f'skill = "athletics", modifiers = {{ name = "a rope", by = 2 }}, {keys}'
    assert words in shown(play(task(check), "danny mary", changes={"mary": {"condition": BRUISED}}))


def test_a_rivals_harm_is_named_and_counts_as_it_was_shown(play):
    hurt = 'to = "porter"\naccident = "running_fall"'
    body = task('skill = "athletics", against = "porter", retry = "fresh"', hurt)
    table = tried(play(body, dice={"/health": "2"}))
    (harm,) = table.option("start.try").trial.theirs
    assert f"their roll −{-harm.amount} {harm.name}" in shown(table)
    rivals = [rolled.rival for rolled in tried(table).of(Rolled) if rolled.rival]
    assert [rival.modifiers for rival in rivals] == [(), (harm,)]


def test_a_roll_mended_by_a_favor_is_the_favors_promise(play):
    table = play(task('skill = "athletics", tn = 13'), dice={"try/1": "4", "swell_die/3": "6"})
    assert table.answer("start.try", "extra_swell_die").story == ["success Danny"]
    assert settled(table) == [(RollPromise.EXTRA_DIE, True), (RollPromise.CHECK, False)]


def test_a_lost_gamble_is_booked_as_one(play):
    table = play(task('skill = "athletics", tn = 13'), dice={"nothing/3": "1"})
    table.answer("start.try", "double_or_nothing")
    assert [change.reason for change in table.of(ChitsChanged)] == ["a_lost_gamble"]
    assert settled(table)[0] == (RollPromise.GAMBLE, False)


def test_where_a_tie_will_do_a_favors_odds_count_it():
    contest = Task(None, None, (), Rival(score=9), "", tie_will_do=True)
    offers = favor_offers(contest.aim, Roll(parse_pool("2d"), (5, 2)), 1, may_reroll=True)
    assert [(offer.label, offer.odds.passing) for offer in offers] == [("Re-roll the 2", 3 / 6)]


STREET = """
    [scenes.start]
    buy = { hours = 4 }
    goto = "corner"
    [scenes.corner]
    choices = [
        { id = "sell", label = "Sell", call = "pitch" },
        { id = "later", label = "Sell later", minutes = 90, call = "pitch" },
        { id = "early", label = "Sell", branches = { when = "hour < 12", call = "pitch" } },
        { id = "late", label = "Sell", branches = { when = "hour > 12", call = "pitch" } },
        { id = "lace", label = "Tie a shoelace", minutes = 2 },
    ]
    [scenes.pitch]
    sell = { hours = 2 }
    back = true
"""


def test_selling_shows_the_roll_that_is_then_made(play):
    changes = {"mary": {"condition": BRUISED}}
    table = play(STREET, "danny mary", weather="cold", changes=changes).answer("dove")
    with_odds = [option.id for option in table.prompt.options if option.odds]
    assert with_odds == ["corner.sell", "corner.early"]
    option, words = table.option("corner.sell"), shown(table, "corner.sell")
    pitch = table.answer("corner.sell").of(HourSold)[0].sales[0].pitch
    pool, bonus = pitch.throw.roll.pool, sum(one.amount for one in pitch.throw.modifiers)
    rolls = [Roll(pool, faces) for faces in product(range(1, 7), repeat=len(pool))]
    good = [one for one in rolls if one.total + bonus >= pitch.tn or set(one.faces) == {6}]
    assert option.odds.passing == len(good) / len(rolls)
    assert words[0] == "Sweet Tongue 10, you"
    assert words[1].endswith("% for a good hour")
    assert "−2 cold weather" in words[2]
    assert "−1 bruise for Mary" in words[2]
    assert [promise for promise, _ in settled(table)] == [RollPromise.SELLING] * 2


def test_dawdling_past_the_hour_does_not_roll_the_selling_again(play):
    def dice(*detour):
        table = play(STREET, seed=1, at="1900-05-01 08:58:00").answer("dove", *detour)
        sales = [hour.sales[0] for hour in table.answer("corner.sell").of(HourSold)]
        return [sale.pitch.throw.roll for sale in sales]

    first, second = dice()
    assert dice("corner.lace") == [first, second]
    assert first != second
