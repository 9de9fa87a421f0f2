"""Menus recommend, tuck what hardly matters, and do not ask what has one answer."""

from itertools import pairwise

import pytest

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.wording.menus import rows_of
from tests.gm.city.town import CALENDAR, Life, hub, scenario_called
from tests.gm.mystery.test_clues import CASE
from tests.legal_sheets import faults
from tests.support import Table, make_scenario

STORY = make_scenario('[scenes.start]\ngoto = "rest"')
RENT = make_scenario('[scenes.start]\nlodge = true\ngoto = "rest"')


def shown(table):
    return [row.option.id for row in rows_of(table.prompt)]


def is_advised(table):
    default = table.option(table.prompt.default)
    return "recommended: " in default.note and not default.tucked


def birthday(pack, **more):
    """Mary's, which is the first to come."""
    city = scenario_called("trial", hub(CALENDAR), at="1900-05-31 10:00:00")
    return Life(city, pack, reloading=True, **more).do("day")


def test_every_step_of_making_a_hero_is_short_and_recommends():
    table = Table(STORY, None, seed=2).answer("make", "14", "she", "Ada", "roll", "4wd")
    while table.prompt.id != "making:keep":
        assert len(shown(table)) <= 9
        assert is_advised(table) or table.prompt.id == "making:thing"
        table.answer("")
    (ada,) = table.answer("keep", "enough").state.pack
    assert faults(ada.sheet) == []
    assert (ada.sheet.charisma, ada.sheet.good_at[0]) == ("4wd", "sweet_tongue")


def test_dearer_dice_are_shown_only_if_their_odds_are_clearly_better():
    table = Table(STORY, None).answer("make", "14", "she", "Ada", "roll")
    odds = [one.odds.passing for one in table.prompt.options if one.odds and not one.tucked]
    assert all(b - a >= 0.05 for a, b in pairwise(odds))
    assert "A weak die counts a 6 as 5." in table.prompt.question


def test_the_rest_of_a_hero_and_the_friends_can_be_left_to_the_game():
    table = Table(STORY, None, reloading=True).answer("make", "11", "rest")
    assert table.prompt.id == "making:keep"
    assert len(table.answer("keep", "choose", "usual").state.pack) == 3


def test_a_birthday_shows_a_few_different_gains():
    life = birthday("mary")
    for _ in range(2):
        notes = [one.note.split(";")[0] for one in life.prompt.options if not one.tucked]
        assert is_advised(life)
        assert len(set(notes)) == len(notes) <= 4
        assert "delegate" not in life.offered
        life.answer("")


def test_a_friends_birthday_can_be_left_to_the_game_and_taken_back():
    asked = birthday("fred mary")
    while "Mary" not in asked.prompt.question:
        asked.answer("")
    asked.answer("delegate")
    assert asked.happened(CityIncident.GAINED_DICE) == ["Mary"]
    assert asked.happened(CityIncident.GAINED_SKILL) == ["Mary"]
    assert asked.person("mary").sheet == birthday("fred mary").carry_on().person("mary").sheet
    assert asked.carry_on().state.life.friends_left_to_the_game
    assert "delegate" in shown(asked.do("routine"))
    assert not asked.answer("delegate").state.life.friends_left_to_the_game


def test_the_hero_is_still_asked():
    life = birthday("mary fred").answer("delegate")
    assert life.prompt.id == "birthday:dice"
    assert life.option("delegate").label == "Choose for your friends again"


def test_specialities_are_recommended_and_friends_can_be_left_out():
    case = make_scenario('house_rules = ["rolled_clues", "specialities"]\n' + CASE)
    table = Table(case, "mary anne", reloading=True)
    assert is_advised(table)
    assert "child:anne" not in shown(table.answer("delegate"))
    assert "child:anne" in shown(table.answer("delegate"))
    assert is_advised(table.answer("child:anne"))


def test_one_answer_takes_the_loan_and_pays_for_the_rest():
    table = Table(RENT, "danny billy").answer("")
    danny, billy = table.state.pack
    assert (table.scene, danny.board, billy.board) == ("rest", "bed_and_dinner", "bed_and_dinner")
    assert (danny.owes_lodge, billy.owes_lodge) == (0, 100)


def test_rent_is_not_asked_of_those_who_can_pay_for_nothing():
    table = Table(RENT, changes={"danny": {"cents": 40, "newcomer": False}})
    assert table.scene == "rest"
    assert table.lines()[-1].endswith("a bed is 50¢, and you are 10¢ short.")


@pytest.mark.parametrize("errand", ["general", "junk", "travel", "routine"])
def test_the_citys_long_menus_tuck_the_rest(live, errand):
    life = live("mary fred", cents=9000).do(errand)
    assert len(shown(life)) <= 8
    assert shown(life)[-1] == "more"


def test_one_answer_feeds_everybody(live):
    life = live("mary fred").do("food", "street_food", "")
    assert [child.fed_on for child in life.state.pack] == [life.state.today] * 2


def test_an_empty_locker_asks_nothing(live):
    assert live(items=[]).do("locker").prompt.id == "story:start"
