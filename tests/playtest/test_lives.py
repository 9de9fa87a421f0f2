"""Bots in a life, and the figures of its years."""

import json

from tests.samples import cli
from tests.support import write_scenario

LIFE = """campaign = "start"
[variables]
tunes = 0
verses = 0
[scenes.start]
choices = { id = "settle", label = "Settle", call = "routine", goto = "start" }
[scenes.routine]
service = "routine"
back = true
[scenes.pie]
encounter = { rest = 0 }
back = true
[pursuits.verse]
label = "Write verses"
weekly = { add = { verses = 1 } }
[pursuits.fiddle]
label = "Learn the fiddle"
when = "tunes < 2"
weekly = { add = { tunes = 1 } }
[deadlines]
both = { when = "verses == 2 and tunes == 2", end = "famous" }
time = { when = "day > 400", end = "unknown" }
[endings]
famous = { title = "Famous", won = true }
unknown = { title = "Unknown", won = false }
[routes]
musical = ["pursuit.fiddle", "pursuit.verse"]
"""


def figures(tmp_path, bot):
    folder = write_scenario(tmp_path / "life", LIFE)
    return json.loads(cli("simulate", folder, "--json", "--runs", 1, "--bot", bot).out)


def test_the_careful_bot_follows_the_first_pursuit_on_its_route_that_is_open(tmp_path):
    assert figures(tmp_path, "careful")["endings"] == {"famous": 1}


def test_the_idle_bot_earns_nothing_and_a_repeat_is_not_new(tmp_path):
    found = figures(tmp_path, "idle")
    first, _ = found["new_share_by_year"]
    assert (found["endings"], found["median_episodes"]) == ({"unknown": 1}, 0)
    assert 0 < first <= 0.5
    assert found["median_cents_by_year"][1] == found["median_cents"]
    assert found["median_cents"] < 500
