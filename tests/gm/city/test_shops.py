"""Shopping. With a 7 on the dice, a price is as listed."""

import pytest

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.names import Grade

LISTED = {"price/*": "34"}


@pytest.mark.parametrize(
    ("shop", "prices"),
    [
        ("junk", {"clothes_D": 250, "shoes": 350}),
        ("general", {"clothes_C": 700, "clothes_B": 1000, "backpack": 200}),
        ("stationer", {"school_book": 400, "school_supplies": 175, "rare_medication": 3000}),
        ("food", {"street_food": 45, "cafeteria_meal": 60, "deluxe_breakfast": 200}),
    ],
)
def test_the_price_table(live, shop, prices):
    life = live(dice=LISTED).do(shop)
    assert {ware: life.option(ware).cents for ware in prices} == prices


def test_a_purchase_costs_money_and_ten_minutes_and_has_the_shops_quality(live):
    life = live(dice=LISTED).do("general", "backpack")
    assert (life.hero.cents, life.time, life.hero.quality["backpack"]) == (10, "10:10", Grade.C)
    assert "short" in life.why_not("flute")


def test_clothes_shoes_and_meals_are_put_to_use(live):
    life = live(dice=LISTED, cents=2000, missing=[Garment.SHOES]).do("general", "shoes")
    assert life.hero.clothes is Grade.C
    life.answer("clothes_B", "back").do("food", "street_food")
    assert (life.hero.clothes, life.hero.fed_on) == (Grade.B, life.state.today)
    assert life.hero.cents == 2000 - 350 - 1000 - 45


def test_wesson_admits_nobody_in_c_clothes(live):
    assert live().do("wesson").happened(CityIncident.SHOWN_OUT) == ["Mary"]
    assert live("danny").do("wesson").prompt.id == "shop:wesson"


def test_fine_clothes_never_cost_less_than_the_table_says(live):
    cheapest = {"price/*": "11"}
    assert live(dice=cheapest).do("general").option("clothes_B").cents == 1000
    assert live("danny", dice=cheapest).do("wesson").option("clothes_A").cents >= 2000


def test_wesson_asks_half_as_much_again_but_keeps_within_the_rating(live):
    """A watch is $3, and rating C stops at $6."""
    assert live("danny", dice=LISTED).do("wesson").option("watch").cents == 450
    assert live("danny", dice={"price/*": "66"}).do("wesson").option("watch").cents <= 600


def test_a_child_in_rags_may_buy_shoes_once_and_again_when_they_wear_out(live):
    life = live(dice=LISTED, cents=900, kit=Grade.E, items=[]).do("junk", "shoes")
    assert (life.hero.items, life.why_not("shoes")) == (["shoes"], "nobody is barefoot")
    worn = live(cents=900, kit=Grade.D, items=["shoes"], quality={"shoes": Grade.E})
    hero = worn.do("junk", "shoes").hero
    assert (hero.items, hero.quality_of("shoes")) == (["shoes"], Grade.D)


def test_inflation_comes_with_a_season(live):
    life = live(at="1900-05-31 10:00:00", dice=LISTED | {"inflation/*": "66"}).days(1)
    assert life.do("general").option("backpack").cents == 220
