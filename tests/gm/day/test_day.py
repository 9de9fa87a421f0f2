"""Deadlines, weather, rumors, papers, rent, nights and healing."""

import pytest

from newsies_solo.gm.model.events import HourSold
from newsies_solo.gm.model.incidents import DayIncident, StoryIncident
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.rules.harm import HealthState, Injury

EVENING = "1900-05-01 19:00:00"


def dusk(keys, wait="minutes = 120"):
    return f"""
        [variables]
        rung = false
        [scenes.start]
        choices = [
            {{ id = "wait", label = "Wait", {wait}, goto = "later" }},
            {{ id = "ring", label = "Ring", set = {{ rung = true }} }},
        ]
        [scenes.later]
        text = "later {{time}}"
        goto = "rest"
        [scenes.aside]
        text = "aside {{time}}"
        choices = {{ id = "back", label = "Back", minutes = 10, back = true }}
        [deadlines.dusk]
        text = "dusk {{time}}"
        label = "Dusk"
        {keys}
    """


AT_ELEVEN = "at = 1900-05-01 11:00:00\n"


def test_time_stops_at_a_deadline_and_the_wait_goes_on(play):
    table = play(dusk(AT_ELEVEN))
    assert [label for label, _ in table.game.view().deadlines] == ["Dusk"]
    assert table.answer("start.wait").story == ["dusk 11:00 am", "later 12:00 pm"]
    assert table.game.view().deadlines == ()


def test_a_deadline_that_moves_the_story_ends_the_wait(play):
    table = play(dusk(AT_ELEVEN + 'goto = "rest"')).answer("start.wait")
    assert (table.story, table.time) == (["dusk 11:00 am"], "11:00")


def test_a_scene_that_a_deadline_calls_is_played_at_its_hour(play):
    table = play(dusk(AT_ELEVEN + 'call = "aside"')).answer("start.wait", "aside.back")
    assert table.story == ["dusk 11:00 am", "aside 11:00 am", "later 12:00 pm"]


def test_a_deadline_needs_its_condition(play):
    assert play(dusk(AT_ELEVEN + 'when = "rung"')).answer("start.wait").story == ["later 12:00 pm"]
    table = play(dusk('when = "rung"')).answer("start.ring", "start.ring")
    assert table.story == ["dusk 10:00 am"]


def days(count, keys=""):
    return f'[scenes.start]\ngoto = "rest"\nuntil = 1900-05-{1 + count:02} 08:00:00\n{keys}'


@pytest.mark.parametrize(
    ("change", "table_roll", "weather"),
    [("44", "11", "warm"), ("45", "11", "frozen"), ("13", "34", "cool")],
)
def test_weather_holds_on_five_to_eight(play, change, table_roll, weather):
    assert play(days(1), dice=[change, table_roll]).state.weather == weather


def test_the_first_days_weather_is_rolled_unless_it_is_given(play):
    assert play(days(0), weather=None, dice=["12"]).state.weather == "cold"


@pytest.mark.parametrize(
    ("weather", "hero", "fed", "count", "lost"),
    [
        ("warm", "danny", False, 1, 1),
        ("warm", "danny", True, 1, 0),
        ("cold", "danny", False, 1, 2),
        ("cold", "billy", True, 1, 1),
        ("frozen", "anne", True, 1, 2),
        ("frozen", "billy", False, 3, 5),
    ],
)
def test_hunger_and_cold_are_counted_at_midnight(play, weather, hero, fed, count, lost):
    body = f"""[scenes.start]
        meal = {str(fed).lower()}
        also = {{ until = 1900-05-{1 + count:02} 00:00:00 }}
        goto = "rest"
    """
    child = play(body, hero, weather=weather).person(hero)
    assert child.chits == 20 - child.sheet.age - lost


RUMOR = """
    [rumors.gator]
    grade = "{grade}"
    text = "Alligators."
    [scenes.start]
    text = "{{rumor.gator}}"
    hear = "gator"
    minutes = 1440
    also = {{ text = "{{rumor.gator}}" }}
    goto = "rest"
"""


@pytest.mark.parametrize(
    ("grade", "first", "tall", "truths"),
    [
        ("D", "443", False, ["false", "true"]),
        ("D", "444", False, ["half", "half"]),
        ("D", "444", True, ["true", "true"]),
        ("C", "222", False, ["false", "false"]),
    ],
)
def test_halloween_gives_wild_rumors_a_second_roll(play, grade, first, tall, truths):
    dice = {"first": first, "halloween/1900": "666"}
    table = play(RUMOR.format(grade=grade), at="1900-10-30 10:00:00", dice=dice, tall_tales=tall)
    assert (table.story, table.game.view().rumors) == (truths, ("Alligators.",))


def trade(sell="hours = 1", between=""):
    return f"""
        [scenes.start]
        buy = {{ hours = 4 }}
        goto = "between"
        [scenes.between]
        goto = "pitch"
        {between}
        [scenes.pitch]
        sell = {{ {sell} }}
        goto = "rest"
    """


@pytest.mark.parametrize(
    ("pitch", "sold", "chits"), [("443", 16, 6), ("133", 16, 6), ("113", 4, 6), ("666", 28, 6)]
)
def test_an_hour_of_selling_never_waits_for_chits(play, pitch, sold, chits):
    """The Dove is TN 10; Danny is +2 for the district and +1 for his clothes."""
    table = play(
        trade(), dice={"selling/*/danny": pitch}, weather="frozen" if sold == 4 else "warm"
    )
    danny = table.answer("dove").person("danny")
    assert (danny.cents, danny.chits) == (180 - 150 + 2 * sold, chits)
    assert (table.game.view().papers, table.time, table.scene) == (100 - sold, "11:00", "rest")


def test_papers_have_their_days_hours_and_dress_codes(play):
    closed = {o.id: o.why_not for o in play(trade(), "danny mary").prompt.options if o.why_not}
    assert closed == {
        "lighthouse": "it comes out at 4:00 pm",
        "childrens": "it comes out on Saturdays",
        "hawk": "it needs a sponsor",
        "herald": "it needs a sponsor",
    }
    assert "clothes" in play(trade(), "mary").option("hawk").why_not
    assert "hawk" in play(trade(), "james fred").offered


def test_pooled_takings_are_split_by_stake(play):
    """Stakes of 100 and 50, and 32 papers at 2¢."""
    table = play(
        trade(), "danny mary", dice={"selling/*/mary": "3"}, changes={"mary": {"cents": 50}}
    )
    assert [child.cents for child in table.answer("dove").state.pack] == [80 + 43, 21]


def test_each_may_buy_alone(play):
    table = play(trade(), "danny billy").answer("each", "star", "credit")
    assert [(bundle.stakes, bundle.left) for bundle in table.state.bundles] == [
        ({"danny": 50}, 84),
        ({"billy": 50}, 84),
    ]
    assert (table.person("billy").cents, table.person("billy").owes_paper) == (0, 50 - 16)


def test_sales_stop_at_the_papers_held(play):
    table = play(trade("hours = 8", "spend_papers = 80")).answer("star")
    assert [hour.cents for hour in table.of(HourSold)] == [16, 4]
    assert (table.time, table.state.bundles) == ("12:00", [])


def test_with_no_papers_no_time_passes(play):
    assert play(trade("hours = 3")).answer("none").time == "10:00"


def test_selling_can_be_stopped_after_each_hour(play):
    assert play(trade("hours = 5, ask = true")).answer("star", "sell", "stop").time == "12:00"


def test_one_bundle_a_child_a_day(play):
    table = play(trade(between="buy = { hours = 1 }")).answer("star")
    assert (table.scene, table.state.totals.papers_sold) == ("rest", 16)


def test_yesterdays_paper_is_sold_only_on_request(play):
    table = play(trade(between="minutes = 1440")).answer("star")
    assert table.prompt.default == "stop"
    modifiers = table.answer("sell").of(HourSold)[0].sales[0].pitch.throw.modifiers
    assert ("yesterday's paper", -12) in modifiers


def lodge(night='until = "4:30"'):
    return f"""
        [scenes.start]
        lodge = true
        goto = "bed"
        [scenes.bed]
        night = {{ {night} }}
        choices = {{ id = "again", label = "Again", until = "19:00", goto = "start" }}
    """


BRUISED = {"danny": {"condition": HealthState(bruises=3), "cents": 300}}


@pytest.mark.parametrize(
    ("board", "cents", "chits", "bruises"),
    [
        ("bed_and_dinner", 200, 6, 0),
        ("bed", 250, 5, 0),
        ("dinner", 250, 6, 3),
        ("full", 0, 6, 0),
        ("none", 300, 5, 3),
    ],
)
def test_a_bed_heals_bruises_and_a_dinner_saves_a_chit(play, board, cents, chits, bruises):
    table = play(lodge(), at=EVENING, changes=BRUISED).answer(board)
    danny = table.person("danny")
    assert (danny.cents, danny.chits, danny.condition.bruises) == (cents, chits, bruises)
    assert table.time == "04:30"


def test_a_short_night_heals_nothing(play):
    table = play(lodge('until = "0:59"'), at=EVENING, changes=BRUISED).answer("bed")
    assert table.person("danny").condition.bruises == 3


def test_rent_lasts_a_week(play):
    table = play(lodge(), at=EVENING).answer("bed_and_dinner", *["bed.again"] * 6)
    assert table.prompt.topic is Topic.STORY
    assert table.answer("bed.again").prompt.topic is Topic.LODGE


def test_a_week_without_a_bed_costs_a_chit(play):
    table = play(lodge(), at=EVENING).answer("dinner", *["bed.again"] * 5)
    assert table.person("danny").chits == 6
    assert table.answer("bed.again").person("danny").chits == 5


@pytest.mark.parametrize(
    ("answers", "purse", "debt"), [(["loan", "bed"], 130, 100), (["bed"], 80, 0)]
)
def test_a_penniless_newcomer_borrows_or_is_paid_for(play, answers, purse, debt):
    table = play(lodge(), "danny billy", at=EVENING).answer(*answers)
    assert (table.person("danny").cents, table.person("billy").owes_lodge) == (purse, debt)
    assert table.happened(DayIncident.SLEPT) == ["Danny", "Billy"]


def test_a_deadline_breaks_into_the_night(play):
    body = lodge() + '[deadlines.cat]\nat = 1900-05-02 02:00:00\ntext = "{time}"'
    table = play(body, at=EVENING, changes=BRUISED).answer("bed")
    assert (table.story, table.time, table.happened(DayIncident.SLEPT)) == (
        ["2:00 am"],
        "04:30",
        ["Danny"],
    )
    assert table.person("danny").condition.bruises == 0


def injured(injury):
    return {"fred": {"condition": HealthState(injury=injury), "cents": 300}, "danny": {"chits": 0}}


@pytest.mark.parametrize(
    ("before", "healing", "die", "after", "bruises"),
    [
        (Injury.HURT, "3333", "1", Injury.SWELL, 5),
        (Injury.HURT, "6666", "1", Injury.SWELL, 0),
        (Injury.HURT, "1113", "1", Injury.GRAVE, 0),
        (Injury.HURT, "1113", "4", Injury.HURT, 0),
        (Injury.GRAVE, "3333", "5", Injury.HURT, 0),
        (Injury.GRAVE, "6666", "1", Injury.SWELL, 5),
    ],
)
def test_a_friend_tends_the_injured_once_a_day(play, before, healing, die, after, bruises):
    body = '[scenes.start]\nnight = { beds = "none" }\ngoto = "rest"'
    table = play(
        body, "danny fred", at=EVENING, dice={"die": die, "fred": healing}, changes=injured(before)
    )
    condition = table.person("fred").condition
    assert (condition.injury, condition.bruises) == (after, bruises)
    assert table.happened(StoryIncident.TENDED) == ["Danny"]


@pytest.mark.parametrize(
    ("die", "after"), [("2", Injury.GRAVE), ("5", Injury.HURT), ("6", Injury.SWELL)]
)
def test_with_nobody_to_tend_them_a_die_decides(play, die, after):
    table = play(days(1), "fred", dice={"die": die}, changes=injured(Injury.HURT))
    assert table.person("fred").condition.injury is after


def test_full_board_brings_the_nurse(play):
    table = play(lodge(), "fred", at=EVENING, changes=injured(Injury.HURT)).answer("full")
    assert table.happened(StoryIncident.TENDED) == ["the nurse"]
    assert table.person("fred").condition == HealthState()


def test_a_chit_saves_one_who_is_sinking(play):
    dice = {"die": "1", "fred": "3"}
    table = play(days(1), "danny fred", dice=dice, changes=injured(Injury.GRAVE))
    assert table.prompt.question == "Fred is dying. Fred has 6 chits. Spend one?"
    assert table.answer("still_breathing:0").person("fred").in_hospital
