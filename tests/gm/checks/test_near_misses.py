"""Success at a price, and a gamble's stakes. Danny's Athletics is 3wd, and he has 6 chits."""

from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.model.events import TableRolled
from newsies_solo.gm.model.prompts import Topic
from tests.support import make_scenario

PRICES = """near_miss = [
    { label = "Bribe", cost = 50, text = "bribed" },
    { label = "Wait", within = 5, minutes = 40, text = "waited", add = { alarm = 1 } },
]"""


def wall(more=PRICES, check='skill = "athletics", tn = 12', won=""):
    return f"""
        [variables]
        alarm = 0
        [cast.porter]
        name = "the porter"
        [scenes.start]
        [[scenes.start.choices]]
        id = "climb"
        label = "Climb"
        check = {{ {check} }}
        success = {{ text = "over {{alarm}}", goto = "rest"{won} }}
        failure = {{ text = "not over", goto = "rest" }}
        fumble = {{ text = "fell {{alarm}}", goto = "rest" }}
        {more}
    """


def prices(table):
    return [name for name in table.offered if name.startswith("near_miss")]


@pytest.mark.parametrize(
    ("faces", "offered"),
    [
        ("344", ["near_miss:0", "near_miss:1"]),
        ("333", ["near_miss:0", "near_miss:1"]),
        ("233", ["near_miss:1"]),
        ("223", ["near_miss:1"]),
        ("222", []),
    ],
)
def test_each_price_is_offered_within_its_margin(play, faces, offered):
    assert prices(play(wall(), dice=[faces]).answer("start.climb")) == offered


def test_all_ones_are_no_near_miss(play):
    table = play(wall(check='skill = "athletics", tn = 5'), dice=["111"]).answer("start.climb")
    assert prices(table) == []


def test_the_price_is_paid_and_then_the_check_succeeds(play):
    table = play(wall(), dice=["344"]).answer("start.climb", "near_miss:0")
    assert table.story == ["bribed", "over 0"]
    assert (table.person("danny").cents, table.person("danny").chits) == (130, 6)


def test_the_price_may_be_time_and_effects(play):
    table = play(wall(), dice=["344"])
    began = table.state.clock
    table.answer("start.climb", "near_miss:1")
    assert table.story == ["waited", "over 1"]
    assert (table.state.clock - began).seconds == 40 * 60


def test_the_failure_may_be_taken_and_is_the_default(play):
    table = play(wall(), dice=["344"]).answer("start.climb", "")
    assert (table.story, table.person("danny").cents) == (["not over"], 180)


def test_a_price_that_cannot_be_paid_is_not_offered(play):
    table = play(wall(), dice=["344"], changes={"danny": {"cents": 49}}).answer("start.climb")
    assert prices(table) == ["near_miss:1"]


def test_a_child_with_no_chits_is_still_asked(play):
    emergency = 'skill = "athletics", tn = 12, emergency = true'
    table = play(wall(check=emergency), dice=["344"], changes={"danny": {"chits": 0}})
    assert table.answer("start.climb").offered == ["keep", "near_miss:0", "near_miss:1"]


def test_a_favor_can_bring_a_failure_within_reach(play):
    table = play(wall(), dice=["222", "4"]).answer("start.climb", "extra_swell_die")
    assert prices(table) == ["near_miss:0", "near_miss:1"]


def test_a_near_miss_that_moves_the_story_takes_the_place_of_success(play):
    more = 'near_miss = { label = "Round", text = "round", end = "done" }'
    table = play(wall(more), dice=["344"]).answer("start.climb", "near_miss:0")
    assert (table.story[0], table.game.ending) == ("round", "done")
    assert "over 0" not in table.story


@pytest.mark.parametrize(("cents", "least"), [(180, 9), (49, 11)])
def test_the_menu_gives_the_exact_odds_at_a_price(play, cents, least):
    more = 'near_miss = [{ label = "Pay", cost = 50 }, { label = "Ask", within = 1 }]'
    table = play(wall(more), changes={"danny": {"cents": cents}})
    totals = [sum(min(face, 5) for face in faces) for faces in product(range(1, 7), repeat=3)]
    odds = table.option("start.climb").at_a_price.exactly_passing
    assert odds == Fraction(sum(total >= least for total in totals), 216)


STAKES = 'lost_gamble = { risk = "the alarm", text = "clang", add = { alarm = 2 } }'


def test_a_gamble_names_its_stakes_and_loses_them(play):
    table = play(wall(STAKES), dice=["222", "1"]).answer("start.climb")
    assert table.option("double_or_nothing").risk == "a fumble, 2 more chits, and the alarm"
    assert table.answer("double_or_nothing").story == ["clang", "fell 2"]


def test_a_gamble_that_is_won_and_a_plain_fumble_cost_no_stakes(play):
    won = play(wall(STAKES), dice=["222", "2"]).answer("start.climb", "double_or_nothing")
    fumbled = play(wall(STAKES), dice=["111"]).answer("start.climb", "keep")
    assert (won.story, fumbled.story) == (["over 0"], ["fell 0"])


@pytest.mark.parametrize(
    ("more", "check", "fault"),
    [
        (PRICES, 'skill = "athletics", by = "porter"', "has `by` or `everyone`"),
        (PRICES, 'skill = "athletics", everyone = true', "has `by` or `everyone`"),
        (STAKES, 'skill = "athletics", secret = true', "not `secret`"),
        ('near_miss = { label = "A", call = "rest" }', 'skill = "athletics"', "needs a `goto`"),
        ('near_miss = { label = "A", goto = "nowhere" }', 'skill = "athletics"', "nowhere"),
        ('near_miss = { label = "A", within = 6 }', 'skill = "athletics"', "within"),
    ],
)
def test_one_that_could_not_be_played_is_refused(more, check, fault):
    with pytest.raises(NewsiesError, match=fault):
        make_scenario(wall(more, check))


@pytest.mark.parametrize(("answer", "chits"), [("start.climb", 8), ("hero:start.climb", 5)])
def test_a_deed_under_a_favor_bought_for_it_earns_nothing(play, answer, chits):
    heroic = 'skill = "athletics", tn = 14, heroic = true'
    table = play(wall("", heroic, ', chits = "heroic_feat"'), dice=["555"]).answer(answer)
    assert table.person("danny").chits == chits


@pytest.mark.parametrize(("die", "chits", "secret"), [("4", 6, True), ("5", 7, False)])
def test_a_kindness_that_earns_nothing_is_seen_only_behind_the_screen(play, die, chits, secret):
    table = play(wall("", won=', chits = "kindness"'), dice=["555", die]).answer("start.climb")
    assert table.prompt.topic is Topic.STORY
    assert (table.person("danny").chits, table.of(TableRolled)[-1].secret) == (chits, secret)
