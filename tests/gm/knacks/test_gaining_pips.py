import pytest

from newsies_solo.gm.game import Game, first_state, walked_out
from newsies_solo.gm.model.knacks import Learned
from newsies_solo.gm.presets import preset
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.options import details
from newsies_solo.wording.sheets import sheets
from tests.gm.fight.fights import fight
from tests.support import Table, make_scenario

SHOP = """
house_rules = ["knacks"]
variables = { owed = false, lives_in = false }
cast.tinker.name = "the tinker"
knacks = { traps = {}, locks = {}, climbing = {}, boxing = {} }
[teachers.tinker]
knacks.locks = 2
favor = "owed"
fee = 10
apprentice = "lives_in"
apprentice_days = 1
[scenes.start]
choices = [
    { id = "learn", label = "L", lesson = { teacher = "tinker", knack = "locks" } },
    { id = "favor", label = "F", set.owed = true },
    { id = "move_in", label = "M", set.lives_in = true },
    { id = "day", label = "D", minutes = 1440, meal = true },
    { id = "share", label = "S", share_pips = { pips = 5, most = 4 } },
    { id = "box", label = "B", pips.boxing = 7 },
    { id = "gate", label = "G", knack.use = "locks" },
    { id = "punch", label = "P", check.skill = "fisticuffs" },
]
"""
LIFE = """
campaign = "start"
scenes.start.choices = { id = "day", label = "D", minutes = 1440, meal = true }
"""


def shop(cents=100):
    return Table(make_scenario(SHOP), changes={"danny": {"cents": cents}}, reloading=True)


def pips(table):
    return {name: one.pips for name, one in table.person("danny").knacks.items()}


def sheet(table):
    return [line.text for line in sheets(table.game.view())]


def test_a_teacher_wants_a_favor_and_a_fee():
    table = shop(cents=4)
    assert table.option("start.learn").why_not == "the tinker wants a favor done first"
    assert table.answer("start.favor").option("start.learn").why_not == "you are 6¢ short"


def test_a_pip_takes_a_week_and_an_apprentice_is_quicker_but_pays_more_for_the_next():
    table = shop().answer("start.favor")
    option = table.option("start.learn")
    assert (option.cents, option.note) == (10, "Locks: 1 pip in 7 days")
    table.answer("start.learn", *["start.day"] * 6)
    assert table.option("start.learn").why_not == "you are still learning a pip of Locks"
    assert "Learning: a pip of Locks, by Tuesday 8 May 1900" in sheet(table)
    assert pips(table.answer("start.day"))["locks"] == 1
    table.answer("start.move_in", "start.learn", "start.day")
    assert (pips(table)["locks"], table.person("danny").cents) == (2, 70)
    assert table.option("start.learn").why_not == "the tinker has no more of it to teach you"


def test_the_advised_share_goes_where_the_story_calls_for_it_and_takes_one_key():
    table = shop().answer("start.share")
    assert "recommended" in table.option("keep").note
    table.answer("")
    assert pips(table)["locks"] == 4
    assert sum(pips(table).values()) == 3 + 5


def test_a_share_made_by_hand_keeps_under_the_cap():
    table = shop().answer("start.share", "by_hand", "knack:climbing")
    assert table.offered == ["pips:4", "pips:3", "back"]
    table.answer("pips:4", "knack:traps", "pips:3", "the_rest")
    assert pips(table) == {"climbing": 3}
    assert pips(table.answer("keep")) == {"climbing": 4, "traps": 3, "locks": 1}


def test_boxing_counts_in_a_check_and_is_on_the_sheet():
    table = shop().answer("start.box")
    assert table.option("start.punch").trial.modifiers == (("boxing", 2),)
    assert {"Knacks: Climbing 3 (50%)", "Boxing: 7 pips, +2 to Fisticuffs"} <= set(sheet(table))


def test_pips_stay_and_boxing_tells_in_a_story_without_the_rule():
    knacks = {"boxing": Learned("Boxing", 6), "juggling": Learned("Tumbling", 2)}
    brawl = make_scenario(fight(distance=0))
    plain, boxer = Table(brawl), Table(brawl, changes={"danny": {"knacks": knacks}})
    assert boxer.person("danny").hand(Skill.FISTICUFFS)[1] == 2
    blows = [
        next(one for one in table.prompt.options if one.id.startswith("strike"))
        for table in (plain, boxer)
    ]
    assert blows[1].chance > blows[0].chance
    assert "Knacks: Tumbling 2 (33%)" in sheet(boxer)


@pytest.mark.parametrize(("name", "each"), [("pips.locks", [4, 4]), ("mary.pips.locks", [0, 4])])
def test_pips_can_be_preset(name, each):
    scenario = make_scenario(SHOP)
    state = first_state(scenario, ["danny", "mary"], 0)
    preset(state, scenario, {name: "4"}, SHIPPED)
    assert [sum(one.pips for one in child.knacks.values()) for child in state.pack] == each


def test_pips_and_a_course_go_with_a_child_into_a_life():
    table = shop().answer("start.favor", "start.move_in", "start.learn")
    city = make_scenario(LIFE)
    life = Game(city, walked_out(table.state, city))
    life.answer("start.day")
    assert "Knacks: Climbing 3 (50%), Locks 1 (17%)" in [one.text for one in sheets(life.view())]


@pytest.mark.parametrize(
    ("keys", "shown", "gained"),
    [
        ("pips.locks = 2", "+2 pips of Locks", 2),
        ("pips.locks = 2, to = 'pack'", "+2 pips of Locks each", 2),
        (
            "pips.locks = 1, lesson = { teacher = 'owl', knack = 'locks' }",
            "Locks: 2 pips at once",
            2,
        ),
    ],
)
def test_the_menu_says_what_pips_a_choice_gives(keys, shown, gained):
    table = Table(
        make_scenario(f"""
house_rules = ["knacks"]
knacks.locks = {{}}
teachers.owl = {{ name = "Owl", knacks.locks = 5, favor = "hero.age > 1", fee = 0, days = 0 }}
scenes.start.choices = {{ id = "learn", label = "L", {keys} }}
""")
    )
    assert [span.text for span in details(table.option("start.learn"))] == [shown]
    assert pips(table.answer("start.learn")) == {"locks": gained}
