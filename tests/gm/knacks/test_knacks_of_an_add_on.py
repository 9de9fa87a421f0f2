from newsies_solo import load_scenario
from tests.add_ons import CITY, HEAD, small_city  # noqa: F401
from tests.samples import write
from tests.support import Table

FAIR = f"""{HEAD}
knacks = {{ locks = {{}}, juggling = {{}} }}
cast.clown.name = "the clown"
teachers.clown = {{ knacks.juggling = 3, favor = "pips.locks > 0", fee = 0, days = 0 }}
shared.errands = [
    {{ id = "pick", label = "Pick", pips.locks = 2 }},
    {{ id = "learn", label = "Learn", lesson = {{ teacher = "clown", knack = "juggling" }} }},
]
"""


def test_a_common_knack_is_everybodys_and_any_other_the_add_ons_own(small_city, tmp_path):  # noqa: F811
    write(small_city, 'house_rules = ["knacks"]' + CITY)
    table = Table(load_scenario(str(write(tmp_path / "fair", FAIR))))
    assert table.option("fair/errands.learn").why_not == "the clown wants a favor done first"
    table.answer("fair/errands.pick", "fair/errands.learn")
    learned = {knack: (one.name, one.pips) for knack, one in table.person("danny").knacks.items()}
    assert learned == {"locks": ("Locks", 2), "fair/juggling": ("Juggling", 1)}
