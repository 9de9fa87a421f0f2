"""Districts, papers (13.4) and goods (2.6.3, 4.4)."""

from datetime import datetime

import pytest

from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.names import Grade
from newsies_solo.rules.selling import sale_modifiers
from newsies_solo.rules.weather import Weather
from newsies_solo.world.new_paris import new_paris

WORLD = new_paris()
CONCORDIA = {"cadened", "the_beach", "lorient", "point_south"}
EXPANSES = {"inner_expanses", "outer_expanses"}
SLUMS = {"decree_slums"}
CITY = CONCORDIA | EXPANSES | SLUMS | {"royal_island", "old_harbor", "west_gate"}


def bonus(paper, district, hour=10):
    conditions = {"weather": Weather.COOL, "clothes": Grade.C, "hour": hour}
    return bonus_of(sale_modifiers(WORLD.papers[paper], district=district, **conditions))


def test_the_districts():
    assert set(WORLD.districts) == CITY


def test_prices_and_grades_of_the_papers():
    assert {
        key: (paper.price, paper.bundle_price, paper.reliability, paper.quality)
        for key, paper in WORLD.papers.items()
    } == {
        "dove": (2, 150, "B", "C"),
        "hawk": (10, 400, "B", "A"),
        "childrens": (3, 200, "A", "B"),
        "star": (1, 50, "C", "D"),
        "lighthouse": (2, 80, "A", "C"),
        "herald": (8, 350, "C", "A"),
    }


@pytest.mark.parametrize(
    ("paper", "good", "middling"),
    [
        ("dove", CONCORDIA, CITY - CONCORDIA - SLUMS),
        ("hawk", {"west_gate", "royal_island"}, CONCORDIA),
        ("childrens", CONCORDIA, {"royal_island", "west_gate"}),
        ("star", EXPANSES, CITY - EXPANSES - SLUMS),
        ("lighthouse", CONCORDIA | {"west_gate"}, set()),
        ("herald", {"royal_island", "cadened"}, set()),
    ],
)
def test_where_each_paper_sells(paper, good, middling):
    sold = WORLD.papers[paper]
    assert (set(sold.good_in), set(sold.bad_in)) == (good, CITY - good - middling)


def test_selling_in_point_south():
    papers = ("dove", "herald", "star", "hawk")
    assert [bonus(paper, "point_south") for paper in papers] == [2, -2, 0, 0]


def test_the_fancy_papers_and_the_one_that_gives_credit():
    assert {key for key, paper in WORLD.papers.items() if paper.fancy} == {"hawk", "herald"}
    assert WORLD.papers[new_paris().credit_paper].name == "the Star"


@pytest.mark.parametrize(
    ("now", "missing"),
    [
        (datetime(1900, 10, 30, 7, 30), {"lighthouse": "hour", "childrens": "day"}),
        (datetime(1900, 11, 3, 15, 59), {"lighthouse": "hour"}),
        (datetime(1900, 11, 3, 16), {}),
    ],
    ids=["Tuesday morning", "Saturday before four", "Saturday at four"],
)
def test_when_the_papers_come_out(now, missing):
    reasons = {key: paper.not_on_sale(now) for key, paper in WORLD.papers.items()}
    assert {key: why for key, why in reasons.items() if why} == missing


def test_the_lighthouses_rush_is_an_hour_later_than_the_rest():
    assert [bonus("lighthouse", "cadened", hour) - 2 for hour in (15, 16)] == [-1, 1]
    assert [bonus("dove", "cadened", hour) - 2 for hour in (15, 16)] == [1, -1]


def test_everything_on_the_table_of_stuff_exists():
    rows = (
        "toy flute pencil notebook pen_and_ink double_headed_coin",
        "whistle harmonica book marbles slingshot pendant",
        "bowl sausages hammer sewing_kit candles matches",
        "sweets mouse_trap sweater quilt map football",
        "cloth_bag prayer_book tokens magnifying_glass stamps blackboot_kit",
        "bicycle baseball_cap cat backpack rope",
    )
    assert {thing for row in rows for thing in row.split()} <= set(WORLD.goods)


def test_goods_that_the_book_prices_or_arms():
    assert WORLD.goods["backpack"].cents == 200
    weapons = {key: good.weapon for key, good in WORLD.goods.items() if good.weapon}
    assert weapons == {"slingshot": "slingshot", "deluxe_slingshot": "slingshot", "stick": "stick"}


def test_everything_that_anybody_carries_exists():
    everybody = (*WORLD.cast.values(), *WORLD.heroes.values())
    assert {item for one in everybody for item in one.items} <= set(WORLD.goods)
