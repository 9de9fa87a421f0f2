import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.start_at import start_at
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.loading.library import SHIPPED
from tests.support import make_scenario

GATE = """
[person_variables]
fear = 0
[cast.rufus]
name = "Rufus"
[items.map]
name = "a treasure map"
[rumors.gold]
grade = "C"
text = "There is gold."
[scenes.start]
choices = [
    { id = "climb", label = "Climb", once = true },
    { id = "wait", label = "Wait" },
]
"""


def started(*settings, pack=("danny", "fred"), body=GATE):
    scenario = make_scenario(body)
    state = first_state(scenario, pack, seed=1)
    start_at(state, scenario, None, dict(one.split("=") for one in settings), SHIPPED)
    return Game(scenario, state)


@pytest.mark.parametrize(
    ("setting", "condition"),
    [
        ("money=151", "money == 151"),
        ("money=$1.50", "money == 150"),
        ("fred.cents=7", "fred.cents == 7"),
        ("chits=1", "hero.chits == 1 and fred.chits == 1"),
        ("item.map=true", "'map' in hero.carries and 'map' not in fred.carries"),
        ("fred.item.rope=1", "'rope' in fred.carries"),
        ("chosen.start.climb=true", "'start.climb' in chosen"),
        ("chosen.start.climb=false", "'start.climb' not in chosen"),
        ("visits.start=2", "visits == 3"),
        ("fred.fear=2", "fred.fear == 2 and hero.fear == 0"),
        ("fear=2", "fred.fear == 2 and hero.fear == 2"),
        ("rufus.fear=2", "rufus.fear == 2 and hero.fear == 0"),
        ("heard.gold=yes", "'gold' in heard"),
    ],
)
def test_what_is_set_holds(setting, condition):
    assert started(setting).holds(Condition(condition))


@pytest.mark.parametrize("copies", [0, 1, 3])
def test_the_pack_has_just_so_many_of_a_thing(copies):
    pack = started(f"item.map={copies}", body="[scenes.start]\ngoto = 'rest'").state.pack
    assert sum(child.items.count("map") for child in pack) == copies


def test_a_once_choice_that_was_chosen_is_gone():
    assert started("chosen.start.climb=true").prompt.option("start.climb") is None


def test_with_no_hero_a_pack_is_picked_that_has_whoever_is_named():
    assert started("billy.cents=9", pack=None).holds(Condition("billy.cents == 9"))
    assert started("visits.start=1", pack=None).state.pack == []


def test_a_variable_wins_over_a_fact():
    game = started("money=3", body=f"[variables]\nmoney = 0\n{GATE}")
    assert game.state.progress["trial"].variables == {"money": 3}
    assert game.state.pack[0].cents == started().state.pack[0].cents


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("item.roep=1", "Did you mean 'item.rope'"),
        ("items=rope", "--set item.rope=1$"),
        ("hero.items=rope, salt", "--set hero.item.rope=1 --set hero.item.salt=1$"),
        ("give=roep", "Did you mean 'rope'"),
        ("rope=1", "Did you mean 'item.rope'"),
        ("chosen.start.clmb=true", "Did you mean 'chosen.start.climb'"),
        ("mony=1", "Did you mean 'money'"),
        ("money=.50", "in single quotes"),
        ("money=-1", "cents like 150"),
        ("item.rope=1001", "from 0 to 1,000"),
        ("chits=99", "a number from 0 to"),
        ("mary.chits=1", "Try --hero mary"),
    ],
)
def test_mistakes_are_explained(setting, message):
    with pytest.raises(NewsiesError, match=message):
        started(setting)
