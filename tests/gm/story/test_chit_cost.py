import pytest

from newsies_solo.errors import NewsiesError
from tests.support import Table, make_scenario


def table_with(keys):
    body = f'scenes.start.choices = [{{ id = "do", label = "Do", {keys} }}, '
    return Table(make_scenario(body + '{ id = "go", label = "Go", goto = "rest" }]'))


def test_the_price_is_shown_and_paid_until_it_cannot_be():
    table = table_with("chit_cost = 6")
    before = table.state.pack[0].chits
    assert 6 <= before < 12
    assert table.option("start.do").chits == 6
    table.answer("start.do")
    assert (table.state.pack[0].chits, table.state.totals.chits_spent) == (before - 6, 6)
    assert table.option("start.do").why_not == "it takes 6 chits"


def test_it_cannot_stand_beside_a_roll():
    with pytest.raises(NewsiesError, match="buys a sure thing"):
        table_with("chit_cost = 1, check = { skill = 'stealth' }, success.text = 'Yes.'")
