"""Birthdays and festivities (chapter 8). Mary is 12, with 8 chits and $2.10."""

import pytest

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.rules.harm import Injury
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import Weather
from tests.gm.city.town import CALENDAR, aged, hub

RUMOR = '[rumors.gold]\ngrade = "C"\ntext = "There is gold under the Row."\n'


@pytest.fixture
def morning_after(live):
    """Has reached the day after `eve`. No hardship can cost any more chits."""

    def start(eve, pack="mary", **more):
        life = live(pack, body=hub(CALENDAR + RUMOR), at=f"{eve} 10:00:00", hardship=5, **more)
        return life.do("day")

    return start


def test_a_birthday_comes_with_its_season_and_brings_chits_and_points(morning_after):
    life = morning_after("1900-05-31", dice={"birthday/mary/13": "3"})
    assert (life.hero.sheet.age, life.hero.chits) == (13, 8 - 2 + 3)  # The season used 2.
    life.answer("strength:3wd", "locks")
    sheet = life.hero.sheet
    assert (sheet.strength, sheet.rating(Skill.LOCKS), life.scene) == ("3wd", 0, "start")
    assert life.days(1).hero.sheet.age == 13


def test_each_adventure_won_is_another_skill_point(morning_after):
    life = morning_after("1900-05-31", adventures_won=1).answer("", "locks", "locks")
    assert (life.hero.sheet.rating(Skill.LOCKS), life.hero.adventures_won) == (1, 0)


@pytest.mark.parametrize(
    ("lessons", "items", "schooled"),
    [(99, [], False), (100, [], True), (80, ["school_book", "school_supplies"], True)],
)
def test_education_rises_only_after_regular_school(morning_after, lessons, items, schooled):
    life = morning_after("1900-05-31", lessons=lessons, items=items)
    assert ("education:4wd" in life.offered, life.hero.can_read) == (schooled, schooled)


def test_clothes_are_outgrown_and_things_wear_on_an_odd_die(morning_after):
    life = morning_after("1900-05-31", dice={"13/whistle": "3"}).carry_on()
    assert (life.hero.kit, life.hero.quality) == (Grade.D, {"whistle": Grade.D})


def test_at_fifteen_the_lodge_hands_back_the_deposit_and_the_bed(live):
    life = live("danny", body=hub(CALENDAR), at="1900-05-31 10:00:00", at_lodge=300)
    life.do("rent", "bed").do("day")
    assert "education:4wd+1d" not in life.offered
    life.carry_on()
    assert (life.hero.cents, life.hero.at_lodge) == (180 - 50 + 300, 0)
    assert life.hero.board_on(life.state.today) is Board.NONE


def test_at_seventeen_a_friend_retires_and_the_hero_ends_the_life(morning_after):
    assert morning_after("1900-05-31", sheet=aged("mary", 16)).game.ending == "done"
    life = morning_after("1900-05-30", "mary fred")
    life.person("fred").sheet = aged("fred", 16)
    life.days(1)
    assert (life.happened(CityIncident.RETIRED), life.game.ending) == (["Fred"], None)


def test_a_friend_retires_with_their_own_money(morning_after):
    life = morning_after("1900-05-30", "mary fred")
    fred = life.person("fred")
    fred.sheet, fred.cents, life.hero.cents = aged("fred", 16), 900, 100
    life.days(1)
    assert (life.hero.cents, life.person("fred").wealth) == (100, 0)
    assert "Money, taken along at seventeen: Fred −$9.00" in life.lines()


@pytest.mark.parametrize(("heros_age", "warned"), [(12, ["Fred"]), (15, [])])
def test_a_friend_who_will_leave_first_gives_a_years_notice(morning_after, heros_age, warned):
    life = morning_after("1900-05-30", "mary fred", sheet=aged("mary", heros_age))
    life.person("fred").sheet = aged("fred", 15)
    assert life.days(1).happened(CityIncident.WILL_RETIRE) == warned


@pytest.mark.parametrize(
    ("eve", "hero", "chits", "cents"),
    [
        ("1900-07-03", "mary", 4, 0),
        ("1900-10-30", "mary", 0, 0),
        ("1900-11-28", "mary", 1 + 4, 0),
        ("1900-11-28", "fred", 1, 0),
        ("1901-02-18", "mary", 1, 100 + 6 * 4),
    ],
    ids=["july_fourth", "halloween", "thanksgiving_singer", "thanksgiving", "mardi_gras"],
)
def test_a_festivity_brings_its_benefits_once(morning_after, eve, hero, chits, cents):
    life = morning_after(eve, hero, chits=2, cents=0)
    assert life.state.progress["trial"].visits["festivity"] == 1
    assert (life.hero.chits, life.hero.cents) == (2 + chits, cents)
    assert life.days(1).state.progress["trial"].visits["festivity"] == 1


def test_christmas_brings_snow_chits_a_present_and_takes_a_tenth(morning_after):
    life = morning_after("1900-12-24", items=[], cents=76, at_bank=800, dice={"kindness/*": "1"})
    assert (life.state.sky, life.hero.chits, len(life.hero.items)) == (Weather.FROZEN, 8 + 3, 1)
    assert (life.scene, life.wealth) == ("start", (76 + 800 + 124) * 9 // 10)
    assert "Money, Christmas presents: you −$1.00" in life.lines()


def test_presents_for_each_other_stay_in_the_pack(morning_after):
    """With $1.24 each from the specials, Mary has $10 and Fred $3.14."""
    life = morning_after("1900-12-24", "mary fred", cents=76, at_bank=800).answer("each_other")
    assert [child.wealth for child in life.state.pack] == [1000 - 100 + 32, 314 - 32 + 100]


def test_a_present_is_given_even_to_one_who_has_its_like(morning_after):
    life = morning_after("1900-12-24", items=["sweets"], dice={"/present": "1"})
    assert life.hero.items == ["sweets", "sweets"]


def test_new_year_is_one_chit_indoors_and_four_outside(morning_after):
    assert morning_after("1900-12-30").answer("in").hero.chits == 9
    assert morning_after("1900-12-30", dice={"night out": "5"}).answer("out").hero.chits == 12


def test_a_six_at_new_year_is_an_assault_that_spares_savings(morning_after):
    hero = morning_after("1900-12-30", dice={"night out": "6"}, at_bank=500).answer("out").hero
    assert (hero.condition.injury, hero.kit, hero.cents, hero.saved) == (1, Grade.E, 0, 500)


@pytest.mark.parametrize(
    ("risk", "faces"),
    {
        "low": [
            ("chits", 7), ("kit", "C"), ("kit", "E"), ("cents", 310), ("chits", 5), ("chits", 9),
        ],
        "medium": [
            ("chits", 6), ("heard", 1), ("bruises", 1), ("cents", 510), ("cents", 1210),
            ("chits", 10),
        ],
        "high": [
            ("chits", 4), ("contacts", 1), ("injury", Injury.HURT), ("things", 2), ("cents", 0),
            ("chits", 12),
        ],
    }.items(),
)  # fmt: skip
def test_the_april_fools_table(morning_after, risk, faces):
    """A swap of luck brings Fred's chits: his 6, less one for a day unfed."""
    for face, (what, expected) in enumerate(faces, 1):
        dice = {"mary/pranks": str(face), "fred/pranks": "4"}
        life = morning_after("1901-03-31", "mary fred", dice=dice, kit=Grade.D)
        hero, state = life.answer(risk).hero, life.state
        found = {
            **vars(hero),
            **dict(hero.condition),
            "heard": len(state.progress["trial"].heard),
            "contacts": state.life.contacts,
            "things": len(hero.items),
        }
        assert found[what] == expected, face


def test_skill_points_can_all_go_as_recommended_in_one_answer(morning_after):
    together = morning_after("1900-05-31", adventures_won=2).answer("", "")
    singly = morning_after("1900-05-31", adventures_won=2).answer("")
    for _ in range(3):
        singly.answer(next(o.id for o in singly.prompt.options if "recommended:" in o.note))
    assert (together.scene, together.hero.sheet) == ("start", singly.hero.sheet)
