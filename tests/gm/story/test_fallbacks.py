import pytest

from tests.scenario.analysis.warned import warnings
from tests.support import Table, make_scenario

LEAVE = '{ id = "go", label = "Go", fallback = true, end = "done" }'


def menu(*choices, more=""):
    return f"[scenes.start]\nchoices = [{', '.join(choices)}]\n{more}"


def choice(keys, name="try"):
    return f'{{ id = "{name}", label = "Try", {keys} }}'


def offered(table):
    return [one.partition(".")[2] for one in table.offered if "." in one]


def test_it_appears_when_the_rest_are_used_up():
    table = Table(make_scenario(menu(LEAVE, choice("once = true"))), reloading=True)
    assert table.option("start.go") is None
    assert offered(table.answer("start.try")) == ["go"]


@pytest.mark.parametrize("keys", ["cost = 9999", 'needs = "wet", closed = "Too dry."'])
def test_a_closed_choice_stays_beside_it(keys):
    table = Table(make_scenario(menu(choice(keys), LEAVE)))
    assert offered(table) == ["go"]
    assert table.option("start.try").why_not


def test_it_follows_a_check_that_may_not_be_tried_again():
    sneak = choice('check = { skill = "stealth", tn = 30 }, success = { end = "done" }')
    table = Table(make_scenario(menu(sneak, LEAVE)), changes={"danny": {"chits": 0}})
    assert offered(table.answer("start.try")) == ["go"]


def test_shared_choices_hold_it_back_and_each_fallback_that_holds_is_offered():
    others = [choice(f'fallback = true, when = "{sky}"', sky[:3]) for sky in ("wet", "not wet")]
    shared = f'shared = "all"\n[shared]\nall = {choice("once = true")}'
    table = Table(make_scenario(menu(*others, LEAVE, more=shared)))
    assert offered(table) == ["try"]
    assert offered(table.answer(table.offered[0])) == ["not", "go"]


def test_a_stunt_waits_only_for_other_stunts():
    stunts = f"stunts = [{choice('once = true')}, {LEAVE}]"
    body = f'[scenes.start.fight]\nfighters = {{ who = "bully" }}\ndistance = 18\n{stunts}'
    table = Table(make_scenario(body))
    assert offered(table) == ["try"]
    assert offered(table.answer("start.try")) == ["go"]


def test_check_suggests_one_and_is_content_with_it():
    choices = [choice("once = true"), choice('cost = 5, end = "done"', "pay")]
    assert any("fallback = true" in warning for warning in warnings(menu(*choices)))
    assert warnings(menu(*choices, LEAVE)) == []


def test_check_warns_of_one_that_is_never_shown():
    (warning,) = warnings(menu(choice("minutes = 1"), LEAVE))
    assert "never shown, because 'try' is always open" in warning
