from random import Random

import pytest

from newsies_solo.gm.model.events import HeroDrafted, HeroMade
from newsies_solo.gm.model.prompts import Refused
from newsies_solo.rules import creation
from newsies_solo.rules.background import birthplace_for, parent_for
from newsies_solo.rules.sheet import Attribute
from newsies_solo.world.new_paris import new_paris
from tests.legal_sheets import faults
from tests.samples import any_answer, cli
from tests.support import Table, make_scenario

STORY = make_scenario(
    """[scenes.start]
text = "{hero.name}, {hero.born}, {hero.father}. {Hero.they is} here."
goto = "rest"
"""
)
ALLAN = ["make", "12", "he", "Allan Krebs", "july", "4th", "3wd", "2wd", "3wd", "4wd", "3wd", "4wd"]


def desk(**more):
    return Table(STORY, None, **more)


def test_the_books_example_can_be_made_step_by_step():
    dice = {"reading": "2", "clothes": "44", "money": "34", "thing 1": "14"}
    table = desk(dice=dice, reloading=True).answer(*ALLAN)
    assert "6 to pick" in table.prompt.question
    table.answer("stealth", "locks", "running", "theater", "observation", "streetwise")
    table.answer("healing", "crafts", "vehicles", "swimming", "shooting", "throwing")
    assert table.offered == ["notebook", "sweets", "rest"]
    table.answer("notebook", "stop", "abroad", "prison", "dead", "keep", "enough")
    (allan,) = table.state.pack
    assert faults(allan.sheet) == []
    assert (allan.chits, allan.chit_cap, allan.clothes, allan.cents) == (8, 16, "D", 190)
    assert (allan.items, allan.can_read, allan.birthday) == (["notebook"], True, (7, 4))
    assert table.story == ["Allan Krebs, abroad, prison. You are here."]


def test_each_choice_shows_what_it_does_to_the_odds():
    table = desk().answer(*ALLAN[:6])
    assert table.option("2wd").odds.passing == pytest.approx(4 / 36)
    table.answer(*ALLAN[6:])
    good = table.option("stealth")
    assert good.odds.passing == 135 / 216
    assert good.note == "from 58%; at a total of 15, 4% becomes 9%"


def test_points_cannot_be_overspent_and_a_step_can_be_taken_back():
    table = desk().answer("make", "9", "she", "", "roll", "4d", "4wd")
    assert table.offered == ["advised", "roll", "1wd", "mixtures", "back", "rest"]
    table.answer("back", "mixtures")
    assert {"2d", "1wd+1d"} <= set(table.offered)


@pytest.mark.parametrize(("month", "day"), [("december", "25"), ("january", "1"), ("april", "31")])
def test_a_birthday_that_cannot_be_is_asked_again(month, day):
    table = desk().answer(*ALLAN[:4], month)
    with pytest.raises(Refused, match="Type a number from"):
        table.answer(day)


def test_a_double_six_takes_everything():
    table = desk(dice={"thing 1": "12", "thing 2": "66", "clothes": "11"})
    table.answer(*ALLAN, "roll", "roll", "flute", "again", "", "", "")
    (hero,) = (event.hero for event in table.of(HeroDrafted))
    assert (hero.items, hero.cents, hero.clothes) == ((), 0, "E")


def test_there_are_at_most_seven_rolls_for_stuff():
    table = desk().answer(*ALLAN, "roll", "roll", *["again"] * 6)
    assert table.prompt.id == "making:born"


def test_one_key_rolls_up_a_legal_hero():
    heroes = [desk(seed=seed).answer("roll_up").of(HeroDrafted)[0].hero for seed in range(150)]
    for hero in heroes:
        assert faults(hero.sheet) == []
        spent = sum(creation.price_of(hero.sheet.pool(one)) for one in Attribute)
        assert spent == hero.sheet.age + 7
    assert {hero.sheet.age for hero in heroes} == set(range(9, 15))


def test_any_answers_make_a_legal_pack():
    for seed in range(25):
        table, luck = desk(seed=seed).answer("make"), Random(seed)
        while not table.state.pack:
            prompt = table.prompt
            table.answer(any_answer(prompt, luck))
        assert all(faults(made.hero.sheet) == [] for made in table.of(HeroMade))
        assert 1 <= len(table.state.pack) <= 4


def test_friends_can_be_made_the_same_way():
    table = desk(seed=3).answer("roll_up", "keep", "choose", "roll_up", "keep", "anne", "enough")
    assert [child.id for child in table.state.pack] == ["own#1", "own#2", "anne"]
    assert table.state.pack[0].sheet != table.state.pack[1].sheet


def test_the_tables_are_the_books():
    stuff = new_paris().stuff
    assert (stuff[0][3], stuff[1][4], stuff[4][5], stuff[5][4]) == (
        "notebook", "slingshot", "blackboot_kit", "rope",
    )  # fmt: skip
    assert len({item for row in stuff for item in row} & new_paris().goods.keys()) == 35
    rows = {3: "royal_island prison", 7: "west_gate adventure", 9: "concordia hospital"}
    rows |= {13: "upstate missing", 16: "decree_slums adventure", 17: "abroad unknown"}
    assert {total: f"{birthplace_for(total)} {parent_for(total)}" for total in rows} == rows


@pytest.mark.parametrize("name", ["[/x]", "<b>", "{hero}", "../x", "Zoë", "小明", "quit"])
def test_a_hero_is_kept_for_later_runs_under_any_name(saves, errand, name):
    cli("play", errand, typed=f"make\n\n\n{name}\n" + "\n" * 30)
    assert len(list(saves.glob("heroes/*.toml"))) == 1
    assert name in cli("list").out
    assert f"7. {name}, " in cli("play", errand, "--new").out
    assert f"Nobody comes, {name}." in cli("play", errand, "--new", "--hero", name, typed="1\n").out


def test_a_damaged_hero_hides_no_other(saves, errand):
    cli("play", errand, typed="roll_up\nkeep\n")
    (saves / "heroes" / "bad.toml").write_text("format = 1\nname = 3")
    out = cli("play", errand, "--new").out
    assert "bad.toml cannot be read" in out
    assert "8. Roll up" in out


def test_it_says_why_one_die_beats_two():
    table = desk().answer(*ALLAN[:6])
    one, two = table.option("1wd"), table.option("2wd")
    assert one.odds.passing > two.odds.passing
    assert "only a 6 passes" in one.note
    assert "a lone die's 6 passes more often" in two.note
    assert (one.tucked, two.tucked) == (False, True)
