from random import Random

import pytest

from newsies_solo.scenario.analysis.reach import reach
from newsies_solo.scenario.analysis.spans import FAR
from newsies_solo.scenario.language.conditions import Expression
from newsies_solo.scenario.language.evaluator import Evaluator
from tests.scenario.analysis.warned import warnings

BOUNDS = {"a": (-3, 4), "b": (0, 9), "c": (-FAR, FAR), "n": (1, FAR)}


def made_up(luck, depth):
    if not depth:
        return luck.choice([*BOUNDS, "0", "2", "7", "1sd", "2d8"])
    one, other = (made_up(luck, luck.randrange(depth)) for _ in range(2))
    sums = [f"({one} {sign} {other})" for sign in "+-*/%"]
    return luck.choice(
        [*sums, f"-{one}", f"abs({one})", f"min({one}, {other})", f"max({one}, {other})"]
    )


def test_no_sum_falls_outside_its_reach():
    luck = Random(1)
    for _ in range(400):
        expression = Expression(made_up(luck, 3))
        least, most = reach(expression.tree, BOUNDS.__getitem__)
        for _ in range(8):
            values = {
                name: luck.randint(max(low, -20), min(high, 20))
                for name, (low, high) in BOUNDS.items()
            }
            thrown = {term: luck.randint(*term.reach) for term in expression.dice}
            read = Evaluator(lambda name: lambda known: known[name], thrown)[expression]
            assert least <= read(values) <= most, expression


def said(change, when, declared="[variables]\nn = 0\nstep = 1"):
    return warnings(f"""{declared}
[scenes.start]
choices = [
    {{ id = "go", label = "Go", {change}, also.add = {{ step = "step" }} }},
    {{ id = "ask", label = "Ask", when = "{when}", end = "done" }},
    {{ id = "end", label = "End", end = "done" }},
]""")


@pytest.mark.parametrize(
    ("change", "when"),
    [
        ('set = { n = "1d" }', "n == 6"),
        ('set = { n = "step * 3" }', "n > 9000"),
        ('add = { n = "1d - 2" }', "n < -20"),
        ('add = { n = "1d - 2" }, once = true', "n == -1 or n == 4"),
        ("add = { n = 1 }", "n * 2 == 8 and n % 2 == 0 and n / 2 == 2"),
        ("add = { n = 1 }", "min(n, 3) < max(n, 3)"),
    ],
)
def test_what_can_come_about_is_not_warned_of(change, when):
    assert said(change, when) == []


@pytest.mark.parametrize(
    ("change", "when", "why"),
    [
        ('set = { n = "1d" }', "n > 6", "`n` is only ever 0, 1, 2, 3, 4, 5 or 6."),
        ('add = { n = "2d" }', "n < 0", "no beat takes it below 0"),
        ('add = { n = "1d - 2" }, once = true', "n == 5", "below -1 or above 4"),
        ("add = { n = 1 }", "n % 2 == 2", "`n % 2` is never below 0 or above 1."),
        ("add = { n = 1 }", "n and len(items) < 0", "`len(items)` is never below 0."),
        ("add = { n = 1 }", "n and roll.face == 7", "`roll.face` runs from 0 to 6."),
    ],
)
def test_what_cannot_is(change, when, why):
    (warning,) = said(change, when)
    assert why in warning


def test_a_persons_variable_is_judged_like_any_other():
    declared = "[variables]\nstep = 1\n[person_variables]\nn = 0"
    assert said("add = { n = 1 }", "hero.n > 2 and mary.n == 0", declared) == []
    assert "no beat takes it below 0" in said("add = { n = 1 }", "actor.n < 0", declared)[0]
    assert said("add = { n = 1 }", "wet", declared) == [
        "person_variables.n: The variable 'n' is never read."
    ]


def test_showing_a_variable_reads_it_and_does_not_set_it():
    declared = '[variables]\nn = 0\nstep = 1\n[sheet]\nn.label = "N"'
    assert said("minutes = 1", "wet", declared) == ["variables.n: The variable 'n' is never set."]


def test_a_count_of_a_thing_that_nobody_is_given_is_warned_of():
    declared = '[variables]\nstep = 1\n[items.bun]\nname = "a bun"\nplural = "buns"'
    assert said("give = { bun = 2 }", "count.bun > 5", declared) == []
    assert "No beat gives 'bun'" in said("minutes = 1", "count.bun > 5", declared)[0]


@pytest.mark.parametrize("change", ['set = { n = "n + 1" }', 'add = { n = "1d - 3" }'])
@pytest.mark.parametrize(("section", "name"), [("variables", "n"), ("person_variables", "hero.n")])
def test_a_loop_that_an_expression_can_end_is_not_endless(change, section, name):
    assert (
        warnings(f"""[{section}]\nn = 0
[scenes.start]
{change}
branches = {{ when = "{name} < 5", goto = "start" }}
choices = {{ id = "end", label = "End", end = "done" }}""")
        == []
    )


def test_reading_a_roll_before_it_is_made_is_warned_of():
    roll, change = "one_die = 4, failure = {}", 'set = { n = "roll.face" }'
    assert "comes before the roll" in said(f"{roll}, {change}", "n > 2")[0]
    assert said(f"{roll}, success = {{ {change} }}", "n > 2") == []
