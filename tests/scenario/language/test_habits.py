import ast

import pytest

from newsies_solo.scenario.language.conditions import Expression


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
