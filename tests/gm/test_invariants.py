"""Many small random stories and fights, played at random. What must always hold, does."""

from itertools import pairwise
from random import Random

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import (
    Attacked,
    ChitsChanged,
    FavorBought,
    MoneyChanged,
    TurnBegan,
)
from newsies_solo.rules.harm import Injury
from newsies_solo.wording import pages, status
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import details
from tests.gm.fight.fights import CAST
from tests.support import Table, make_scenario

HEROES = ["danny", "mary", "james", "anne", "fred", "billy"]
ARMS = [
    "", "", ', weapon = "knife"', ', weapon = "revolver", shots = 2', ', weapon = "slingshot"',
    ', weapon = "blowpipe", poison = "blue", shots = 3', ', weapon = "needle", poison = "red"',
    ', weapon = "blowpipe", poison = "white"', ', poison = "green"', ", relentless = true",
    ", slippery = true", ', target = "escort"',
]  # fmt: skip
TRICKS = [
    "trip = true", "gain = 6", "free = true", "scare = 1", "police = 2", "run = true",
    "shout = true", 'dismiss = "rufus"', 'fighters = { who = "dog", side = "nobody" }',
    'fighters = { who = "adult", side = "pack", wants = "arrest" }',
    'fighters = { who = "rufus", wants = "hold" }', 'make = "asleep"',
    'make = "asleep", to = "rufus"',
]  # fmt: skip
SETTINGS = [
    'escort = "pip"', 'refuge = "home"', 'missiles = "stone"', 'footing = "cramped"',
    "escort_distance = 5", "nerve = 5",
]  # fmt: skip
EFFECTS = [
    "money = -70", "money = 31", "minutes = 700", 'chits = "stealing"', 'chits = "kindness"',
    'rob = ["money", "coat"], by = "rufus"', 'recover = "all"', 'part = "hero"', 'only = "friend"',
    "regroup = true", 'join = "pip"', 'leave = "pip"', 'accident = "carriage"', "meal = true",
    'poison = "blue", to = "everybody"', 'poison = "green"', 'poison = "red"', "spend_papers = 40",
    'blow = "stick", by = "rufus", to = "pack"', 'call = "aside"',
]  # fmt: skip
CHECKS = [
    'skill = "athletics", helpers = 2, cool = true, tn = 15', 'skill = "stealth", everyone = true',
    'skill = "running", against = "rufus", competition = true', 'skill = "theater", secret = true',
    'skill = "languages", language = "french"', 'skill = "locks", tools = "lockpicks"',
]  # fmt: skip
ACTIVITIES = [
    "buy = { hours = 2 }",
    "sell = { hours = 2, ask = true }",
    "lodge = true",
    'night = { beds = "lodge" }',
    "",
]


def random_fight(random, wants):
    def foe(who):
        return f'{{ {who}, wants = "{random.choice(wants)}"{random.choice(ARMS)} }}'

    foes = [foe('who = "rufus"'), foe('who = "bully", count = 2'), foe('who = "adult"')]
    settings = random.sample(SETTINGS, 3) + random.choice(
        [[], ['ambush = "pack"'], ['ambush = "foes"']]
    )
    return CAST + "\n".join([
        "[scenes.start]", 'end = "done"', "[scenes.start.fight]", *settings,
        f"fighters = [{', '.join(foes[: random.randint(1, 3)])}]",
        f"distance = {random.randint(0, 12)}",
        f'stunts = {{ id = "a", label = "A", check = {{ {random.choice(CHECKS)} }},'
        f" success = {{ {random.choice(TRICKS)} }} }}",
        f'arrivals = {{ id = "b", turns = "2d", after_shout = 1, {random.choice(TRICKS)} }}',
    ])  # fmt: skip


def random_story(random):
    names = ["start", "s1", "s2", "s3", "s4", "s5", "rest"]
    lines = ["[scenes.aside]", "minutes = 5", "back = true"]
    for name, following in pairwise(names):
        success, failure, walk = random.sample(EFFECTS, 3)
        lines += [
            f"[scenes.{name}]",
            random.choice(ACTIVITIES),
            f'choices = [{{ id = "on", label = "On", goto = "{following}", {walk} }},'
            f'{{ id = "try", label = "Try", once = true, check = {{ {random.choice(CHECKS)} }},'
            f"success = {{ {success} }}, failure = {{ {failure} }} }}]",
        ]
    lines += ["[deadlines.bell]", "at = 1900-05-01 20:00:00", random.choice(['call = "aside"', ""])]
    return CAST + "\n".join(lines)


def play_at_random(body, seed):
    random = Random(seed)
    table = Table(
        make_scenario(body),
        random.sample(HEROES, random.randint(1, 4)),
        seed=seed,
        reloading=seed % 5 == 0,
        always_ask=seed % 3 == 0,
        own_dice=seed % 7 == 0,
    )
    for _ in range(2000):
        check_what_is_shown(table)
        if table.prompt is None:
            check_the_books(table)
            return table
        offered = [one for one in table.offered if one != "give_up" or random.random() < 0.1]
        table.answer(random.choice(offered or [""]))
    pytest.fail("The story does not end.")


def check_what_is_shown(table):
    before, view = table.state.model_dump_json(), table.game.view()
    shown = (
        narrate(table.latest)
        + pages.recap(view)
        + (status.fight_lines(view.fight) if view.fight else [])
    )
    assert all(told.text and "{" not in told.text for told in shown)
    assert table.state.model_dump_json() == before
    for child in table.state.pack:
        assert 0 <= child.chits <= child.chit_cap
        assert child.cents >= 0
    if table.prompt:
        ids = [option.id for option in table.prompt.options]
        assert len(ids) == len(set(ids))
        assert table.offered or table.prompt.dice
        assert not table.prompt.default or table.prompt.default in table.offered
        assert all(span.text for option in table.prompt.options for span in details(option))


def check_the_books(table):
    """Every chit and cent that came or went was reported."""
    fresh = Table(make_scenario('[scenes.start]\nend = "done"'), [c.id for c in table.state.pack])
    for before, after in zip(fresh.state.pack, table.state.pack, strict=True):

        def change(kind, name=after.name):
            return sum(
                n for event in table.of(kind) for who, n in event.changes if who.name == name
            )

        spent = sum(favor.price for favor in table.of(FavorBought) if favor.who.name == after.name)
        assert after.chits == before.chits + change(ChitsChanged) - spent
        assert after.cents == before.cents + change(MoneyChanged)


@pytest.mark.parametrize("seed", range(80))
def test_random_fights(seed):
    deadly = seed % 4 == 1
    wants = ["rob", "seize", "hold", "drive_off"] + ["kill"] * 2 * deadly
    table = play_at_random(random_fight(Random(seed), wants), seed)
    numbers = [began.turn for began in table.of(TurnBegan)]
    assert numbers == list(range(1, len(numbers) + 1))
    assert len(numbers) <= 30
    attackers = []
    for event in table.events:
        if isinstance(event, TurnBegan):
            attackers = []
        elif isinstance(event, Attacked):
            assert event.who.name not in attackers
            attackers.append(event.who.name)
    assert len(table.happened(FightIncident.GAVE_UP)) <= 1
    for person in (*table.state.pack, *table.state.progress["trial"].cast.values()):
        assert not person.condition.toy_bruises
        if not deadly and person.id != "rufus":
            assert person.condition.injury <= Injury.HURT
            assert not person.gone


@pytest.mark.parametrize("seed", range(40))
def test_random_stories(seed):
    table = play_at_random(random_story(Random(seed)), seed)
    assert table.game.ending in ("done", "out_of_action")
    assert table.game.slips == []
