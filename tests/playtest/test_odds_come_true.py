"""Every kind of option with odds is picked many times, on seeded dice, and must keep its word."""

from copy import deepcopy
from random import Random
from typing import NamedTuple

import pytest

from newsies_solo.gm.creation.choose_pack import MAKE
from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.promises import Promise, RollPromise
from newsies_solo.gm.story.luck import LUCK
from newsies_solo.playtest.calibration import Calibration
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.loading.library import SHIPPED
from tests.gm.city.town import CALENDAR, hub
from tests.gm.fight.fights import fight
from tests.gm.nachtberg import alps
from tests.support import TUESDAY_MORNING, make_scenario

PACKS = ("danny mary fred", "anne billy", "james fred")
LEAST_PICKS = 30


class Stall(NamedTuple):
    """A small story, played `runs` times for about `answers` answers. `child` is set on each."""

    body: str
    runs: int
    answers: int
    child: dict | None = None
    at: str = TUESDAY_MORNING
    packs: tuple[str, ...] = PACKS


def checks(*each):
    choices = [f'{{ id = "c{n}", label = "C", {keys} }}' for n, keys in enumerate(each)]
    return f'[cast.porter]\nname = "the porter"\n[scenes.start]\nchoices = [{", ".join(choices)}]\n'


def check(keys):
    return f'check = {{ skill = "athletics", retry = "fresh", {keys} }}'


ROLLS = checks(
    check("tn = 4"),
    check("tn = 13, care = true") + ", minutes = 3",
    check("tn = 20, helpers = 1"),
    check("tn = 9, everyone = true"),
    check('against = "porter"'),
    "one_die = 3",
)
FORCED = f"""
    [scenes.start]
    choices = {{ id = "on", label = "On", call = "leap" }}
    [scenes.leap]
    {check("tn = 15, heroic = true")}
    back = true
"""
CASE = """
    house_rules = ["rolled_clues", "battles_of_wills", "dispositions", "secrets"]
    cast.porter = { name = "the porter", disposition = 5 }
    secrets.naps = { about = "porter", kind = "something_to_hide", text = "He naps." }
    [scenes.start]
    learn = "naps"
    choices = [
        { id = "press", label = "P", wills.against = "porter" },
        { id = "look", label = "L", search = { skill = "observation", difficulty = 2 } },
        { id = "read", label = "R", search = { skill = "academics" } },
    ]
"""
DOUBLE_LIFE = """
    house_rules = ["cover", "contacts"]
    covers.page = { name = "a page", trade = "waiting" }
    contacts.sam = { name = "Sam", swaps = "word", favor = "a bun", suspicion = 0 }
    [scenes.start]
    cover = "page"
    choices = [
        { id = "carve", label = "C", expert_task.suspicion = 0 },
        { id = "ask", label = "A", contact.seek = "sam" },
    ]
"""
KNACKS = 'house_rules = ["knacks"]\nknacks.climbing = {}\n' + checks(
    'knack = { use = "climbing", ease = -1, retry = "fresh" }',
    check("tn = 12") + ', knack = { use = "climbing", ease = 4 }',
)


def town(*activities):
    """A life in which only these can be done."""
    lines = hub(CALENDAR).splitlines()
    closed = [
        line for line in lines if line.startswith("{ id") and line.split('"')[1] not in activities
    ]
    return "\n".join(line for line in lines if line not in closed)


BOLD_SELLING = """
    [scenes.start]
    buy = {}
    goto = "corner"
    [scenes.corner]
    sell = { ask = true }
    choices = { id = "again", label = "Again", goto = "start" }
"""
ESCORT = 'escort = "pip"\nrefuge = "the church"\nrefuge_yards = 40'
SPENDS = """
    [scenes.start]
    choices = { id = "try", label = "Try", roll = { skill = "wits", difficulty = 2 } }
"""
FIGHTS = """
    [scenes.start]
    choices = { id = "on", label = "On", mend = 9, to = "everybody", goto = "den" }
    [cast.troll]
    name = "the troll"
    health = 14
    [scenes.den.combat]
    foes = ["troll", "wolf", "wolf"]
    won = { goto = "start" }
    lost = { goto = "start" }
    fled = { goto = "start" }
"""


def in_the_alps(body, runs, answers, *, pools=False):
    return Stall(alps.written(body, pools=pools), runs, answers, packs=("ada bruno", "ada"))


ROUT = FIGHTS.replace('"troll", "wolf", "wolf"]', '"giant"]\nrange = false')
ROUT += """
[cast.giant]
name = "the giant"
silver_only = true
attack = { name = "club", rating = 5, bonus = 5 }
"""
STALLS = {
    "rated rolls": in_the_alps(SPENDS, 12, 12),
    "pools": in_the_alps(SPENDS, 6, 10, pools=True),
    "a combat": in_the_alps(FIGHTS, 20, 14),
    "a long combat": in_the_alps(FIGHTS.replace(', "wolf", "wolf"', ""), 12, 14),
    "a rout": in_the_alps(ROUT, 1, 70),
    "rolls": Stall(ROLLS, 40, 30),
    "no chits": Stall(ROLLS, 20, 25, {"chits": 0}),
    "no chits for an easy task": Stall(checks(check("tn = 4")), 30, 12, {"chits": 0}),
    "a leap": Stall(FORCED, 8, 25),
    "knacks": Stall(KNACKS, 20, 20),
    "a case": Stall(CASE, 55, 10),
    "a cover": Stall(DOUBLE_LIFE, 9, 15),
    "three trades": Stall(DOUBLE_LIFE, 9, 15, {"trades": dict.fromkeys("abc", "a trade")}),
    "selling": Stall(town("buy", "sell"), 30, 8, {"cents": 100}),
    "bold selling": Stall(BOLD_SELLING, 45, 12, {"cents": 100}),
    "trades": Stall(town("odd_jobs", "article", "oracle"), 32, 12, {"can_read": True}),
    "mending": Stall(town("mending"), 20, 8, {"kit": Grade.E, "items": ["sewing_kit"]}),
    "fares": Stall(town("travel"), 20, 10),
    "new year": Stall(town("day"), 48, 2, at="1900-12-30 10:00:00"),
    "a brawl": Stall(fight(distance=6).replace("bully", "boy"), 30, 1, {"items": ["slingshot"]}),
    "a kidnapping": Stall(fight('wants = "seize"', ESCORT, distance=4), 44, 1),
}


def answer_of_a_gambler(prompt, luck):
    """Nearly always takes odds, if any are offered."""
    if not prompt.options:
        return f"Is it {luck.random()}?"
    options = [one for one in prompt.open_options if one.id != LUCK]
    with_odds = [one for one in options if one.odds]
    assert all(one.promise for one in with_odds), prompt
    return luck.choice(with_odds if with_odds and luck.random() < 0.9 else options).id


def played(stall, scenario=None):
    scenario, total = scenario or make_scenario(stall.body, at=stall.at), Calibration()
    for seed in range(stall.runs):
        state = first_state(scenario, stall.packs[seed % len(stall.packs)].split(), seed)
        for child in state.pack:
            vars(child).update(deepcopy(stall.child or {}))
        game, luck, run = Game(scenario, state, saved=False), Random(seed), Calibration()
        answers = 0
        # It stops only at a menu, when all that was promised is due.
        while (prompt := game.prompt) and not (
            answers >= stall.answers and prompt.id.startswith("story:")
        ):
            answer = answer_of_a_gambler(prompt, luck)
            run.watch(prompt, answer, game.answer(answer))
            answers += 1
        run.close()
        total.add(run)
    return total


def heroes_made():
    """Whoever makes a hero pushes their luck for as long as they may."""
    scenario, total = make_scenario(ROLLS), Calibration()
    for seed in range(10):
        game = Game.start(scenario, seed=seed, saved=False)
        game.answer(MAKE)
        while (prompt := game.prompt).id != "making:keep":
            answer = "again" if prompt.option("again") else prompt.default
            total.watch(prompt, answer, game.answer(answer))
    return total


def test_every_kind_of_odds_comes_true(monkeypatch):
    # The chance of a whole combat is slow to find, and has tests of its own.
    monkeypatch.setattr("newsies_solo.gm.nachtberg.prospects._MOST_TO_FOLLOW", 0)
    whole = heroes_made()
    for name, stall in STALLS.items():
        calibration = played(stall)
        assert list(calibration.faults()) == [], name
        whole.add(calibration)
    assert list(whole.faults()) == []
    promises = [one.value for subject in Promise.__subclasses__() for one in subject]
    assert len(set(promises)) == len(promises)
    picked = {name: kind["picked"] for name, kind in whole.figures().items()}
    assert {name for name in promises if picked.get(name, 0) < LEAST_PICKS} == set()


@pytest.mark.parametrize("name", ["hidden_prince", "fleas_treasure", "streets"])
def test_the_odds_of_a_shipped_story_come_true(name):
    whole = played(Stall("", runs=2, answers=120), SHIPPED.scenario(name))
    assert whole.figures()
    assert list(whole.faults()) == []


def test_odds_that_leave_out_the_no_chits_table_are_caught(monkeypatch):
    monkeypatch.setattr("newsies_solo.gm.checks.plans.odds_without_chits", lambda usual, _: usual)
    (fault,) = played(STALLS["no chits for an easy task"]).faults()
    assert fault.startswith(RollPromise.CHECK_WITHOUT_CHITS)
