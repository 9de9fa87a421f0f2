from tests.nachtberg import the_bell
from tests.support import Table

SOLVE = ("porch.belfry", "porch.chapel", "run", "conclude:smugglers")


def sit():
    return Table(the_bell(), "ilse konrad", dice={"*": "6"}, reloading=True)


def test_a_conclusion_proved_with_no_hint_earns_a_benny():
    assert sit().answer(*SOLVE).state.pack[0].bennies == 4


def test_a_hint_is_free_and_says_once_that_it_forfeits_the_benny():
    table = sit()
    assert "earns no benny" in table.game.prompt.option("hint").note
    table.answer("hint")
    assert table.game.prompt.option("hint").note == ""
    assert table.answer(*SOLVE).game.won
    assert table.state.pack[0].bennies == 3


def test_with_no_clue_no_hint_is_shown():
    bell = the_bell('clue = "Ghosts leave no tracks."', "")
    table = Table(bell, "ilse")
    assert "hint" not in [option.id for option in table.game.prompt.options]
    assert not table.answer("hint").latest


def test_a_night_costs_nothing_and_needs_no_bed():
    table = sit().answer(*SOLVE[:3])
    assert table.state.clock.hour == 7
    assert [(one.bennies, one.nights_rough) for one in table.state.pack] == [(3, 0), (3, 0)]
