import ast

import pytest

from newsies_solo.scenario.language.conditions import Condition, Expression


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
