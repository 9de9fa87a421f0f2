"""A small world for trying the Nachtberg rules in."""

from tests.support import Table, make_scenario

_WORLD = """
[world.districts.cadened]
name = "The Pass"
at = [0, 0]

[world.heroes.ada]
name = "Ada"
pronouns = "she"
friends = "bruno"
items = "sword"
background = "journalist"
ratings = { wits = 2, will = 1, fight = 2 }
specialities = { wits = "notice", fight = "fencing" }

[world.heroes.bruno]
name = "Bruno"
pronouns = "he"
friends = "ada"
items = "pistol"
background = "ex_soldier"
ratings = { military = 2, fight = 1, physique = 1, will = 2, wits = 1 }

[items]
sword = { name = "a sword", arm = "blade" }
pistol = { name = "a pistol", arm = "pistol" }
bullet = { name = "a silver bullet", silver = true }
knife = { name = "a silver knife", arm = "blade", silver = true }

[cast]
wolf = { name = "a wolf", pronouns = "it", health = 1, attack = { name = "bite", rating = 1 } }
bear = { name = "the bear", health = 3, difficulty = 2, attack = { name = "claws", rating = 3 } }

[cast.beast]
name = "the beast"
health = 3
silver_only = true
attack = { name = "bite", rating = 2 }
"""
RESULTS = """
won = { text = "Won.", goto = "rest" }
lost = { text = "Lost.", goto = "rest" }
fled = { text = "Fled.", goto = "rest" }
"""


def written(body, *, pools=False):
    return f'rules = "nachtberg"\npools = {str(pools).lower()}\n' + _WORLD + body


def scenario(body, *, pools=False):
    return make_scenario(written(body, pools=pools))


def play(body, pack="ada bruno", *, pools=False, **keys):
    """It is reloaded from its save at every prompt."""
    return Table(scenario(body, pools=pools), pack, reloading=True, **keys)


def choice(keys):
    return f"""
[[scenes.start.choices]]
id = "try"
label = "Try"
success = {{ text = "{{Actor.name}} passed." }}
failure = {{ text = "Failed." }}
goto = "rest"
{keys}
"""


def fight(keys, scene="", results=RESULTS):
    return f"[scenes.start]\n{scene}\n[scenes.start.combat]\n{keys}{results}"
