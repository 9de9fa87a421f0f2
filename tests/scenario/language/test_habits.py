import ast

import pytest

from newsies_solo.scenario.language.conditions import Condition, Expression
from tests.scenario.analysis.warned import warnings
from tests.scenario.language.plain_values import holds


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("wet  # it's raining\nand dark # and late", "wet and dark"),
        ("door == '#1'  # the first", 'door == "#1"'),
        ("trust\xa0+\u202f1", "trust + 1"),
        ("max(1,100)", "max(1, 100)"),
        ("max(trust,0,100)", "max(trust, 0, 100)"),
        ("time in (700,800, 900)", "time in (700, 800, 900)"),
        ("sum == '1,000'", 'sum == "1,000"'),
    ],
)
def test_an_expression_as_people_type_it_means_the_same(typed, clean):
    assert ast.dump(Expression(typed).tree) == ast.dump(Expression(clean).tree)


@pytest.mark.parametrize("source", ["wet", "not wet", "mary.hurt", "not true", "a.false", "d"])
def test_one_name_reads_as_it_does_in_brackets(source):
    bare, bracketed = Condition(source), Condition(f"({source})")
    assert (ast.unparse(bare.tree), bare.names) == (ast.unparse(bracketed.tree), bracketed.names)


@pytest.mark.parametrize("source", ["not", "not not", "in", "mary.if", "a.b.c"])
def test_a_reserved_word_or_a_second_dot_is_no_name(source):
    with pytest.raises(ValueError, match=r"cannot be read|one dot"):
        Condition(source)


@pytest.mark.parametrize(
    "source",
    [
        "door == 'red’ or door == ‘blue'",
        "door == 'red’ or door == 'blue'",
        "door == 'O’Day’ and wall==’blue'",
        "door in ('red’, ‘blue')",
        "door in ('red’,‘blue’,‘green')",
        'door in ("red”, “blue")',
        "'rope’ in items and (door == ‘red')",
    ],
)
def test_curled_quotes_between_straight_ones_are_named(source):
    with pytest.raises(ValueError, match="curly quotes"):
        Condition(source)


@pytest.mark.parametrize(
    "word", ["O’Day’s", "the boys’ and girls’ club", "rock ’n’ roll", "“yes” or “no”", "‘a’, ‘b’"]
)
def test_a_word_may_hold_curled_quotes_of_its_own(word):
    assert holds({"door": word}, Condition(f"door == '{word}'"))


@pytest.mark.parametrize("held", [" ", "\xa0", "  "])
@pytest.mark.parametrize("asked", [" ", "\xa0", "\u202f"])
def test_a_space_in_a_word_matches_any_other(held, asked):
    values, word = {"who": f"M.{held}Bo", "speaks": {f"M.{held}Bo"}}, f"'M.{asked}Bo'"
    for source in (f"who == {word}", f"who in ('Al', {word})", f"{word} in speaks"):
        assert holds(values, Condition(source))
    for source in (f"{word} != who", "who == 'M.Bo'", f"{word} not in speaks"):
        assert not holds(values, Condition(source))


def test_check_knows_that_a_no_break_space_matches():
    assert not warnings("""
        variables = { who = "" }
        [scenes.start]
        text = "A door. [if who == 'M.\xa0Bo'] His."
        choices = [
            { id = "ask", label = "Ask", set = { who = "M.\xa0Bo" } },
            { id = "go", label = "Go", end = "done" },
        ]
    """)
