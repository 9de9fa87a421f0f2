"""Buying bundles, and selling them by the hour."""

import pytest

from newsies_solo.gm.model.events import HourSold
from newsies_solo.gm.model.incidents import DayIncident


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


def test_a_spell_can_be_made_shorter(play):
    assert play(trade("hours = 5, ask = true")).answer("star", "sell:2").time == "12:00"


def test_one_bundle_a_child_a_day(play):
    table = play(trade(between="buy = { hours = 1 }")).answer("star")
    assert (table.scene, table.state.totals.papers_sold) == ("rest", 16)


def test_yesterdays_paper_is_sold_only_on_request(play):
    table = play(trade(between="minutes = 1440")).answer("star")
    assert table.prompt.default == "stop"
    modifiers = table.answer("sell").of(HourSold)[0].sales[0].pitch.throw.modifiers
    assert ("yesterday's paper", -12) in modifiers


def test_an_extra_edition_helps_a_sale(live):
    life = live(dice={"news/*": "6"}).do("buy", "star").do("sell").carry_on()
    assert life.happened(DayIncident.BOUGHT) == ["Mary"]
    assert "extra edition" in repr(life.of(HourSold)[0])


def test_papers_are_harder_to_sell_in_a_season_when_prices_rise(live):
    for dice, hard in (("66", True), ("34", False)):
        life = live(at="1900-05-31 10:00:00", dice={"inflation/*": dice}).days(1)
        life.do("buy", "star").do("sell").carry_on()
        assert ("hard times" in repr(life.of(HourSold)[0])) is hard
