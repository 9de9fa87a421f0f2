"""A very small city, and an add-on that has one of everything."""

import pytest

from newsies_solo.scenario.loading import library
from newsies_solo.scenario.loading.library import Library
from tests.samples import write

CITY = """
format = 1
title = "Small Town"
start = { scene = "street", at = 1900-09-03 08:00:00, place = "cadened" }
campaign = "street"
headlines = "Nothing happens!"
variables = { trust = 7 }
rumors.ghost = { grade = "C", text = "There is a ghost." }
endings.grown = { title = "Grown", won = true }
shared = { errands = [] }

[scenes.street]
text = "The city's trust is {trust}."
shared = "errands"
choices = [
    { id = "wander", label = "Wander", minutes = 60, chance = 6, add = { trust = 1 } },
    { id = "climb", label = "Climb", check = { skill = "athletics", tn = 9 }, minutes = 5 },
    { id = "leave", label = "Grow up", end = "grown" },
]
"""

HEAD = 'format = 1\nextends = "streets"\ntitle = "The Pie Cart"\n'
PIES = f"""{HEAD}
headlines = "Pies up!"
variables = {{ pies = 0 }}
person_variables = {{ crumbs = 0 }}
cast.baker = {{ name = "Mrs. Tolliver" }}
items.pie = {{ name = "a mutton pie" }}
places.shop = {{ name = "The Pie Shop", district = "lorient" }}
rumors.cats = {{ grade = "E", text = "It is not mutton." }}
endings.baker = {{ title = "A Baker", won = true }}

[[shared.errands]]
id = "pies"
label = "Pies ({{pies}})"
call = "intro"

[scenes.intro]
encounter = {{ rest = 0 }}
place = "shop"
text = "{{Baker}} nods. [if 'pie' in items] You have {{count.pie}}, and {{hero.crumbs}} crumbs."

[[scenes.intro.choices]]
id = "buy"
label = "Buy"
give = "pie"
hear = "cats"
join = "baker"
add = {{ pies = 1, crumbs = "pies + 2" }}

[[scenes.intro.choices]]
id = "fight"
label = "Fight"
goto = "brawl"

[[scenes.intro.choices]]
id = "stay"
label = "Stay for good"
end = "baker"

[[scenes.intro.choices]]
id = "leave"
label = "Leave"
place = "cadened"
back = true

[scenes.brawl]
fight = {{ fighters = [{{ who = "bully" }}] }}
back = true
"""


@pytest.fixture(autouse=True)
def small_city(tmp_path, monkeypatch):
    """In place of all that ships."""
    folder = write(tmp_path / "shipped" / "streets", CITY)
    monkeypatch.setattr(library, "SHIPPED", Library({"streets": folder}, "streets"))
    monkeypatch.chdir(tmp_path)
    return folder
