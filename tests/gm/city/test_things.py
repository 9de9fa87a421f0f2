"""Shops, carrying, the locker and mending. With a 7 on the dice, a price is as listed."""

from datetime import date

import pytest

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from tests.gm.city.town import WELL, hub

LISTED = {"price/*": "34"}
A_WEEK_ON = date(1900, 5, 8)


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


def test_a_locker_counts_things_of_a_kind(live):
    life = live(items=["matches", "matches"], locker=["flute"]).do("locker")
    labels = [option.label for option in life.prompt.options[1:]]
    assert labels == ["Take out a flute", "Put away one of 2 boxes of matches"]


def test_inflation_comes_with_a_season(live):
    life = live(at="1900-05-31 10:00:00", dice=LISTED | {"inflation/*": "66"}).days(1)
    assert life.do("general").option("backpack").cents == 220


def test_two_dice_of_strength_carry_two_large_things_or_four_with_a_bag(live):
    life = live(cents=900, items=["doll", "bowl"]).do("general")
    assert life.why_not("flute") == "too much to carry"
    assert "flute" in life.answer("backpack").offered


def test_at_night_only_what_cannot_be_carried_is_stowed(live):
    life = live(items=["doll", "bowl", "flute", "pencil"]).days(1)
    assert (life.hero.items, life.hero.locker) == (["doll", "bowl", "pencil"], ["flute"])


@pytest.mark.parametrize(("board", "fee"), [(Board.BED, 0), (Board.NONE, 10), (Board.ROOM, 10)])
def test_a_locker_is_ten_cents_a_week_and_free_to_residents(live, board, fee):
    life = live(board=board, paid_until=A_WEEK_ON)
    life.do("locker", "put:mary:whistle", "put:mary:harmonica", "take:mary:whistle")
    assert (life.hero.locker, life.hero.cents) == (["harmonica"], 210 - fee)


def test_a_locker_takes_no_bicycle_and_no_bag_that_is_needed(live):
    life = live(items=["bicycle", "backpack", "doll", "bowl", "flute"]).do("locker")
    assert life.why_not("put:mary:bicycle")
    assert life.why_not("put:mary:backpack")
    assert "put:mary:backpack" in life.answer("put:mary:doll").offered


@pytest.mark.parametrize(("faces", "grade"), [(WELL, Grade.C), ("3", Grade.D), ("1", Grade.E)])
def test_mending_gains_a_grade_and_a_fumble_loses_one(live, faces, grade):
    life = live(quality={"whistle": Grade.D}, dice={"mending/*": faces})
    life.do("mending", "mary:whistle").carry_on()
    assert (life.hero.quality["whistle"], life.time) == (grade, "11:00")


def test_rags_are_mended_only_with_a_sewing_kit(live):
    assert live(kit=Grade.E).do("mending").scene == "start"
    life = live(kit=Grade.E, items=["sewing_kit"]).do("mending", "mary:clothes")
    assert life.hero.kit is Grade.D


@pytest.mark.parametrize(("faces", "left"), [("556", "C"), ("444", "D"), ("111", None)])
def test_an_accident_can_fall_on_a_thing(live, faces, left):
    """A carriage is lethal at 13: a success bruises, a failure hurts and a fumble kills."""
    body = hub(crash='accident = "carriage"\nbreaks = "harmonica"')
    hero = live(body=body, dice={"/harmonica": faces}).do("crash").hero
    assert (hero.quality_of("harmonica") if "harmonica" in hero.items else None) == left
    assert not hero.condition.injury


def test_a_worn_out_bicycle_cannot_be_ridden(live):
    life = live(items=["bicycle"], quality={"bicycle": Grade.E}).do("travel", "lorient")
    assert "sound bicycle" in life.why_not("bicycle")


def test_the_quality_of_a_checks_tools_counts(live):
    lock = (
        'choices = { id = "pick", label = "Pick", check = { skill = "locks", tools = "hammer" } }'
    )
    lives = [
        live(body=hub(door=lock), items=["hammer"], quality={"hammer": grade}).do("door")
        for grade in (Grade.A, Grade.C, Grade.E)
    ]
    good, plain, bad = (life.option("door.pick").odds.passing for life in lives)
    assert good > plain > bad


def test_an_unbound_school_book_lasts_a_term(live):
    body = hub(season="minutes = 132480")
    life = live(body=body, at="1900-05-31 10:00:00", items=["cheap_school_book"], cents=500)
    assert life.do("school", "attend").days(1).hero.items == ["cheap_school_book"]
    assert life.do("school", "attend").days(2).do("school", "attend").do("season").hero.items == []
