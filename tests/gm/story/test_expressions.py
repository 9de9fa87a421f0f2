import pickle
import re
from collections import Counter

import pytest

from newsies_solo.gm.model.events import TableRolled
from newsies_solo.rules.dice import KeyedDice, many_sided
from newsies_solo.scenario.loading.pickling import pickled
from tests.samples import ROOT
from tests.support import Table, make_scenario

DECLARED = """
[variables]
a = 7
b = 2
zero = 0
n = 0
rich = false
word = ""

[items.biscuit]
name = "a dog biscuit"
plural = "dog biscuits"
"""


def story(keys, more=""):
    """A menu whose choice `start.go` has these keys, and whose `start.other` rolls too."""
    return make_scenario(f"""{DECLARED}{more}
[[scenes.start.choices]]
id = "go"
label = "Go"
{keys}
[[scenes.start.choices]]
id = "other"
label = "Other"
set = {{ b = "1d1000" }}
""")


def after(keys, more="", **how):
    table = Table(story(keys, more), changes={"danny": {"cents": 100, "items": []}}, **how)
    return table.answer("start.go")


def variables(table):
    return table.state.progress["trial"].variables


def test_sums_come_out_as_they_do_on_paper():
    sums = {
        "a + b * 3": 13, "(a + b) * 3": 27, "a / b": 3, "a // b": 3, "-a / b": -4, "a % b": 1,
        "-a % 3": 2, "a / zero": 0, "a % zero": 0, "min(a, b, 5)": 2, "max(a, 9)": 9, "a * +b": 14,
        "abs(b - a)": 5, "len(pack)": 1, "money / 3": 33, "12": 12, "1000000 * a": 1_000_000,
        "-1000000 * a": -1_000_000, "1000000 * a / 1000000": 7,
    }  # fmt: skip
    names = {f"v{place}": source for place, source in enumerate(sums)}
    scenario = make_scenario(
        "[variables]\na = 7\nb = 2\nzero = 0\n"
        + "".join(f"{name} = 0\n" for name in names)
        + '[scenes.start]\ngoto = "rest"\n[scenes.start.set]\n'
        + "".join(f'{name} = "{source}"\n' for name, source in names.items())
    )
    found = variables(Table(scenario, changes={"danny": {"cents": 100}}))
    assert {source: found[name] for name, source in names.items()} == sums


def test_a_flag_is_given_the_answer_and_a_word_is_given_the_text():
    table = after('set = { rich = "money > 50", word = "a + 1d" }')
    assert variables(table) == {"rich": True, "word": "a + 1d"}


def test_a_flag_stays_a_flag_whatever_it_is_worked_out_from():
    table = after('set = { rich = "a and b" }', reloading=True)
    assert variables(table)["rich"] is True


def test_one_table_reads_the_values_as_they_were_and_add_follows_set():
    table = after('set = { a = "b", b = "a" }\nadd = { a = "b", n = "a" }')
    assert variables(table) == {"a": 9, "b": 7, "n": 2}


def test_squaring_again_and_again_stops_at_the_limit():
    table = after('set = { a = "a * a" }\nadd = { n = "a" }').answer(*["start.go"] * 5)
    assert variables(table) == {"a": 1_000_000, "n": 1_000_000}


def test_each_kind_of_die_is_read_in_its_own_way():
    table = after('set = { n = "1sd * 100 + 1wd * 10 + 2 fd - 1D6" }', dice={"set.n/1": "16653"})
    assert variables(table)["n"] == 600 + 50 + 8 - 3


def test_no_detour_or_reload_changes_the_dice_and_each_turn_has_its_own():
    def rolls(*answers, **how):
        table, found = Table(story('set = { n = "1d1000", a = "1d1000" }'), seed=5, **how), []
        for answer in answers:
            found += [variables(table.answer(f"start.{answer}")).copy()] * (answer == "go")
        return [one[name] for one in found for name in ("n", "a")]

    straight = rolls("go", "go")
    assert rolls("other", "go", "other", "go", reloading=True) == straight
    assert len(set(straight)) == 4


def test_every_face_of_a_d20_comes_up_about_as_often():
    faces = Counter(many_sided(KeyedDice(1), 1, 20, str(turn)) for turn in range(2000))
    assert sorted(faces) == list(range(1, 21))
    assert 70 < min(faces.values()) <= max(faces.values()) < 130


def test_dice_for_a_hidden_variable_are_secret_and_never_the_players_own():
    table = after('add = { n = "1d - 2" }', dice={"add.n/1": "5"}, own_dice=True)
    assert variables(table) == {"n": 3}
    assert table.of(TableRolled)[-1].secret


def test_the_player_rolls_for_a_variable_on_the_sheet():
    more = '[sheet]\nn = { label = "Luck" }\n'
    table = after('set = { n = "2d + 1d20" }', more, dice={"/1/0": "6"}, own_dice=True)
    assert table.prompt.question == "Roll 2d for your Luck."
    assert table.answer("35").lines(latest=True) == ["Dice for Luck (20 on 1d20) [3][5]: 28"]
    assert not table.of(TableRolled)[-1].secret


def test_money_follows_set_and_time_comes_before_it():
    table = after('set = { a = 30 }\nmoney = "-a - 1d"\nminutes = "a * 2"', dice=["5"] * 9)
    assert (table.person("danny").cents, table.time) == (65, "10:14")


def test_the_menu_shows_a_computed_price_and_time_and_the_pack_pays_it():
    table = Table(
        story('cost = "money / 4"\ncost_each = "b"\nminutes = "a + 3"'),
        changes={"danny": {"cents": 100}},
    )
    assert (table.option("start.go").cents, table.option("start.go").minutes) == (27, 10)
    assert (table.answer("start.go").person("danny").cents, table.time) == (73, "10:10")


def test_a_price_or_a_time_below_nothing_is_nothing():
    table = after('cost = "b - a"\nminutes = "b - a"')
    assert (table.person("danny").cents, table.time) == (100, "10:00")


def test_time_that_waits_on_dice_is_not_foretold():
    table = Table(story('minutes = "2d * 5"'), dice={"minutes/1": "26"})
    assert table.option("start.go").minutes == 0
    assert table.answer("start.go").time == "10:40"


def test_things_are_given_taken_and_counted_several_at_a_time():
    table = after("""text = "{things.biscuit}."
give = { biscuit = "a" }
also = [
    { text = "{things.biscuit}, {count.biscuit}.", take = { biscuit = 6 } },
    { when = "count.biscuit == 1 and len(items) == 1", text = "{things.biscuit}." },
]""")
    assert table.story == ["no dog biscuits.", "7 dog biscuits, 7.", "a dog biscuit."]


def test_a_hoard_that_doubles_stops_growing():
    table = after('give = { biscuit = "count.biscuit + 600" }').answer("start.go", "start.go")
    assert len(table.person("danny").items) == 1000


@pytest.mark.parametrize("name", ["count", "roll", "things", "min", "d6"])
def test_a_scenarios_own_name_keeps_its_meaning(name):
    scenario = make_scenario(
        f'[variables]\n{name} = 3\n[scenes.start]\ntext = "[if {name} == 3] {{{name}}}"\n'
        'goto = "rest"'
    )
    assert Table(scenario).story == ["3"]


def test_an_expression_plays_the_same_from_the_cache():
    kept = pickle.loads(pickled(story('set = { n = "a * 1d" }')))
    assert variables(Table(kept, dice={"set.n/1": "3"}).answer("start.go")) == {"n": 21}


def test_the_examples_in_the_manual_load_and_play():
    page = (ROOT / "docs" / "conditions.md").read_text("utf-8")
    examples = "\n".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL))
    table = Table(make_scenario(examples.replace('end = "home"', 'end = "done"')), "danny fred")
    assert table.story[-1] == "Pies are 8 cents today. You have no dog biscuits."
    assert table.option("stall.buy").cents == 16
    assert table.answer("stall.beg").game.won
