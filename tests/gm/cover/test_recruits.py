import pytest

from newsies_solo.gm.game import Game, walked_out
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.wording.sheets import sheets
from tests.support import Table, make_scenario

STORY = """
house_rules = ["contacts", "ranks"]
factions.row = { name = "the Row", ranks = ["a", "b", "c", "d", "e"], start = 5 }
[scenes.start]
choices = [
    { id = "head", label = "H", head = "row" },
    { id = "rival", label = "R", head = "row", to = "mary" },
    { id = "down", label = "D", step_down = "row" },
    { id = "lose", label = "L", lose_recruits = { row = 3 } },
    { id = "day", label = "N", minutes = 1440 },
    { id = "say", label = "S", text = "{hero.recruits} {hero.heads}" },
    { id = "end", label = "E", end = "done" },
]
"""


def play(choices):
    """On the last day of spring, with every die a 4."""
    table = Table(make_scenario(STORY, at="1900-05-31 10:00:00"), "danny mary", reloading=True)
    return table.answer(*(f"start.{one}" for one in choices.split()))


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        ("day", "0 nothing"),
        ("head head", "4 row"),
        ("head day", "5 row"),
        ("head lose", "1 row"),
        ("head lose lose day", "4 row"),
        ("head day lose day", "2 row"),
        ("head down day", "0 nothing"),
        ("head rival", "0 nothing"),
    ],
)
def test_a_head_draws_one_die_a_season_up_to_their_rank(choices, said):
    assert play(f"{choices} say").story == [said]


def test_a_following_stays_on_the_sheet_in_a_life():
    city = SHIPPED.scenario("streets")
    life = Game(city, walked_out(play("head end").state, city), library=SHIPPED)
    assert "Heads: the Row, with 4 recruits" in [one.text for one in sheets(life.view())]
