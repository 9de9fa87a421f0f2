"""Starts a game of Nachtberg anywhere in its story."""

from itertools import product

from newsies_solo.scenario.loading.library import SHIPPED
from tests.adventures import screens

NACHTBERG = SHIPPED.scenario("nachtberg")
WHAT, WHO = NACHTBERG.questions["what"], NACHTBERG.questions["who"]
SOLUTIONS = list(product(WHAT.answer, WHO.answer))
CALLS = ("church", "surgery", "mill", "castle", "fold", "forestry", "mine")
PARTY = "klara anselm gruber max"
EVENING = "1888-11-18t20:00"


def at(scene, pack=PARTY, **settings):
    return screens.at("nachtberg", scene, pack, **settings)


def progress(game):
    return game.state.progress[NACHTBERG.id]
