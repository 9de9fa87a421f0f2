"""Conditions that can never hold, or always do, and no false alarms."""

from itertools import product
from random import Random

import pytest

from newsies_solo.scenario.language.conditions import Condition
from tests.scenario.analysis.warned import findings, warnings
from tests.scenario.language.plain_values import holds

NAMES = """
[variables]
mood = "sad"
trust = 0
tips = 0
floor = 1
lit = false
shut = false
[items]
key = { name = "a key" }
crown = { name = "a crown" }
seal = { name = "a seal" }
[cast.greta]
name = "Greta"
items = "seal"
[rumors]
ghost = { grade = "C", text = "A ghost." }
gold = { grade = "C", text = "Gold." }
[scenes.start]
text = "{mood} {trust} {tips} {floor} {lit} {shut}"
goto = "hall"
[[scenes.hall.choices]]
id = "act"
label = "Act"
set = { mood = "happy", floor = 3, lit = true, shut = false }
add = { trust = 1 }
give = "key"
hear = "ghost"
[[scenes.hall.choices]]
id = "tip"
label = "Tip"
once = true
add = { tips = 2 }
[[scenes.hall.choices]]
id = "home"
label = "Home"
end = "done"
"""


def tried(keys):
    return warnings(f"{NAMES}[[scenes.hall.choices]]\nid = 'x'\nlabel = 'X'\n{keys}\n")


@pytest.mark.parametrize(
    ("condition", "verdict", "cause"),
    [
        ("mood == 'hapy'", "can never hold", "only ever 'sad' or 'happy'. Did you mean 'happy'?"),
        ("mood != 'hapy'", "always holds", "Did you mean 'happy'?"),
        ("mood in ('sad', 'hapy')", "does nothing", "Did you mean 'happy'?"),
        ("wet and mood != 'hapy'", "does nothing", "Did you mean 'happy'?"),
        ("ending.hidden_prince == 'nonesuch'", "can never hold", "never has that value"),
        ("hour > 24", "can never hold", "runs from 0 to 23"),
        ("wet or 24 <= hour", "does nothing", "runs from 0 to 23"),
        ("clock == 1475", "can never hold", "last two digits are minutes"),
        ("1459 < clock < 1500", "can never hold", "contradict"),
        ("month == 0", "can never hold", "from 1 to 12"),
        ("pack_size > 4", "can never hold", "from 0 to 4"),
        ("hero.chits < 0", "can never hold", "never less than 0"),
        ("visits == 0", "can never hold", "counts this visit"),
        ("trust < 0", "can never hold", "starts at 0, and no beat takes it below 0"),
        ("trust + tips >= 0", "always holds", "below 0"),
        ("tips >= 3", "can never hold", "above 2"),
        ("floor == 2", "can never hold", "only ever 1 or 3"),
        ("shut", "can never hold", "no beat sets it otherwise"),
        ("lit and not lit", "can never hold", "contradict"),
        ("lit or not lit", "always holds", "every case"),
        ("hour < 5 and hour > 20", "can never hold", "contradict"),
        ("hour > 20 and clock < 800", "can never hold", "contradict"),
        ("wet and weather == 'hot'", "can never hold", "contradict"),
        ("hero.age > 40", "can never hold", "from 0 to 20"),
        ("dark and hour == 12", "can never hold", "contradict"),
        ("clock < 300 and not dark", "can never hold", "contradict"),
        ("alone and pack_size == 3", "can never hold", "contradict"),
        ("hero.well_dressed and hero.ragged", "can never hold", "contradict"),
        ("greta.ragged and greta.well_dressed", "can never hold", "contradict"),
        ("'frnch' in hero.speaks", "can never hold", "Did you mean 'french'?"),
        ("alone and friend", "can never hold", "contradict"),
        ("trust > tips and tips > trust", "can never hold", "contradict"),
        ("weather != 'cold' or weather != 'cool'", "always holds", "every case"),
        ("weather == 'cold' or 'cool'", "always holds", "'cool' stands by itself"),
        ("wet and (1, 2)", "does nothing", "The list stands by itself"),
        ("hour == 12 or 13", "always holds", "13 stands by itself"),
        ("'crown' in items", "can never hold", "No beat gives 'crown'"),
        ("'crown' not in hero.carries", "always holds", "No beat gives 'crown'"),
        ("'gold' in heard", "can never hold", "No beat tells the rumor 'gold'"),
        ("fight.turn > 2", "can never hold", "outside a fight"),
        ("hero.held", "can never hold", "outside a fight"),
    ],
)
def test_a_settled_condition_is_named_with_the_cause(condition, verdict, cause):
    (warning,) = tried(f'when = "{condition}"')
    assert verdict in warning
    assert cause in warning


def test_conditions_that_can_go_both_ways_are_left_in_peace():
    conditions = [
        "mood == 'sad'", "trust > 900", "tips == 2", "hour >= 0 and hour < 6", "clock > 1470",
        "hour < 5 or hour > 20", "'key' in items", "'seal' in greta.carries", "'rope' in items",
        "'ghost' in heard", "inflation < 0", "visits.start == 0", "friend.age == 0", "greta",
        "hero.name == 'Zed'", "'german' in hero.speaks", "trust - tips < 0", "lit == wet",
        "pack == friends", "hero.id in pack", "ending.hidden_prince == ''", "mood != hero.name",
        "(trust > 1) == lit", "items", "-trust < -1", "actor.age > 40", "greta.age > 40",
        "dark and hour == 17", "not dark and hour == 5", "alone and pack_size == 1",
        "hero.well_dressed and friend.ragged", "'tagalog' in hero.speaks",
        "'swiming' in hero.good_at",
    ]  # fmt: skip
    beats = ", ".join(f'{{ when = "{condition}" }}' for condition in conditions)
    assert tried(f"also = [{beats}]") == []


def test_an_authors_name_is_not_taken_for_the_games_own():
    body = """
[variables]
hour = 0
wet = false
[scenes.start]
text = "[if hour > 24 and clock < 100] Late. [if wet and weather == 'hot'] Steam."
choices = [
    { id = "a", label = "A", add = { hour = 1 }, set = { wet = true } },
    { id = "b", label = "B", end = "done" },
]
"""
    assert warnings(body) == []


def test_a_variable_that_only_the_command_line_sets_gets_one_warning():
    body = "[variables]\ncheat = 0\n[scenes.start]\ntext = '[if cheat > 1] Aha.'\nend = 'done'\n"
    assert warnings(body) == ["variables.cheat: The variable 'cheat' is never set."]


def test_a_variable_that_is_set_to_a_placeholder_is_set_and_can_be_any_word():
    body = "[variables]\nowner = ''\n[scenes.start]\nset.owner = '{hero.name}'\nend = 'done'\n"
    assert warnings(body + "also.when = \"owner == 'Zed'\"\n") == []


def test_a_deadline_may_fire_at_once():
    assert warnings("[scenes.start]\nend = 'done'\n[deadlines.now]\nwhen = 'true'\n") == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("text = '[if trust > 1] A [elif trust > 3] B'", "after [elif trust > 3] are never shown"),
        ("text = '[if lit] A [elif not lit] B [else] C'", "after [else] are never shown"),
        ("branches = [{ when = 'lit' }, { when = 'lit and wet' }]", "branches.2: This branch"),
        ("branches = [{ when = 'hour < 12' }, { when = 'hour >= 12' }, {}]", "branches.3: This"),
        ("when = 'lit'\nneeds = 'not lit'\nclosed = 'No'", "never open"),
    ],
)
def test_what_earlier_conditions_hide_is_named(keys, words):
    (warning,) = tried(keys)
    assert words in warning


def test_a_chain_in_the_right_order_is_left_in_peace():
    assert tried("text = '[if trust > 3] A [elif trust > 1] B [elif trust <= 1] C'") == []


def made_up_condition(luck, depth=0):
    if depth < 3 and luck.random() < 0.6:
        one, other = made_up_condition(luck, depth + 1), made_up_condition(luck, depth + 1)
        return luck.choice((f"({one} and {other})", f"({one} or {other})", f"(not {one})"))
    number = luck.choice(
        ("trust", "floor", "trust - floor", "-floor", "floor + 1", "floor + floor")
    )
    sign, bound = luck.choice(("<", "<=", "==", "!=", ">=", ">")), luck.randint(-2, 4)
    return luck.choice(
        (f"{number} {sign} {bound}", f"{bound} {sign} {number}", f"0 < {number} {sign} {bound}",
         f"{number} in (1, 2)", f"{number} not in (0, 3)", "lit", "trust", "mood == 'sad'",
         "'happy' != mood", "lit == true")
    )  # fmt: skip


def test_every_verdict_agrees_with_trying_every_value():
    luck = Random(1)
    conditions = [made_up_condition(luck) for _ in range(400)]
    worlds = [
        dict(zip(("trust", "floor", "lit", "mood"), values, strict=True))
        for values in product(range(10), (1, 3), (False, True), ("sad", "happy"))
    ]
    found = tried("".join(f'[[scenes.hall.choices.also]]\nwhen = "{c}"\n' for c in conditions))
    verdicts = 0
    for warning in found:
        condition = Condition(conditions[int(warning.split(".")[5]) - 1])
        for words, truth in (("can never hold", False), ("always holds", True)):
            if words in warning:
                verdicts += 1
                assert {holds(world, condition) for world in worlds} == {truth}, warning
    assert verdicts > 50


def test_a_warning_about_a_long_text_has_the_line_of_its_tag():
    text = (
        "One.\n\n[if wet] Two. [else] Dry.\n\n[if dark] Three.\n[elif not dark] Four.\n[else] Five."
    )
    found = findings(f'[scenes.start]\ngoto = "rest"\ntext = """{text}"""\n')
    assert [one.line for one in found.warnings] == [12]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("wet && dark", "Join with and, or and not"),
        ("wet | dark", "Join with and, or and not"),
        ("!wet", "Join with and, or and not"),
        ("wet AND dark", "in small letters"),
        ("clock > 19:00", "700, 1900"),
        ("clock > 0700", "no leading 0"),
        ("hour > 7pm", "700, 1900"),
        ("money > $1", "in cents"),
        ("money > 1.50", "in cents"),
        ("if wet", "Leave out the word"),
        ("{trust} > 1", "braces"),
        ("trust is 1", "write == for `is`"),
        ("trust => 1", "with the = last"),
        ("hour >= 1 and mood = 'R&D'", "== instead of ="),
    ],
)
def test_a_habit_from_elsewhere_gets_its_own_advice(source, advice):
    with pytest.raises(ValueError, match=advice):
        Condition(source)
