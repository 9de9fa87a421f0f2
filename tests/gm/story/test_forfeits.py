import pytest

from newsies_solo.wording.options import details
from tests.support import Table, make_scenario


def table_with(keys):
    body = f'scenes.start.choices = [{{ id = "do", label = "Do", {keys} }}, '
    return Table(make_scenario(body + '{ id = "go", label = "Go", goto = "rest" }]'))


def shown(table):
    return [span.text for span in details(table.option("start.do")) if "chit" in span.text]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("chits = 'cowardice'", ["costs 2 chits"]),
        ("also = { chits = 'begging', to = 'hero' }", ["costs 1 chit"]),
        ("chits = 'cowardice', risk = 'your chits'", ["risk: your chits"]),
        ("chits = 'honesty'", []),
        ("also = { chits = 'cowardice', when = 'hour >= 0' }", []),
        ("branches = { chits = 'cowardice' }", []),
    ],
)
def test_the_menu_shows_only_a_loss_that_is_sure(keys, words):
    assert shown(table_with(keys)) == words


def test_a_first_theft_costs_what_was_shown_and_a_second_shows_nothing():
    table = table_with("chits = 'stealing'")
    before = table.state.pack[0].chits
    assert shown(table) == ["costs 3 chits"]
    table.answer("start.do")
    assert (table.state.pack[0].chits, shown(table)) == (before - 3, [])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("to = 'pack'", "costs 1 chit each"),
        ("to = 'billy'", "costs Billy 1 chit"),
        ("check.skill = 'charisma', success.text = 'A.'", "costs whoever tries 1 chit"),
    ],
)
def test_the_menu_says_who_loses(keys, words):
    choice = f"{{ id = 'do', label = 'Do', chits = 'begging', goto = 'rest', {keys} }}"
    assert shown(Table(make_scenario(f"scenes.start.choices = {choice}"), "mary billy")) == [words]
