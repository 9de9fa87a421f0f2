"""Whatever is declared is acted on. A key, fact or incident that nothing handles fails here.

An event that the narrator has no case for fails mypy.
"""

import ast
import inspect
import re
from functools import cache
from typing import get_args

import pytest

from newsies_solo.gm.model import events
from newsies_solo.gm.story import choices
from newsies_solo.gm.wiring.choosing import wiring_for
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.format.activities import FIGHT_RESULTS
from newsies_solo.scenario.format.beats import OUTCOMES, ROLL_KEYS
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.effects import EFFECT_KEYS
from newsies_solo.scenario.format.rule_sets import OWN, facts_of, keys_of
from newsies_solo.scenario.format.scenes import ACTIVITIES, Scene
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.format.world import OwnWorld
from newsies_solo.scenario.language import facts
from tests.samples import ROOT

GATHERED_BY_THE_SCENARIO = {"rivals", "resents"}
LOOKED_UP_BY_NAME = {*OUTCOMES, *FIGHT_RESULTS, *ACTIVITIES, *ROLL_KEYS, "nice", "helpful"}
READ_BY_THE_RULES = {"starts", "expert_after", "master_after"}
NOT_FOR_PLAY = {"like", "shared", "needed", "author"}
"""The loader settles the first two, `check` reads the third, and the last is for people."""


@cache
def attributes_read_in(*packages):
    files = [file for name in packages for file in (ROOT / "newsies_solo" / name).rglob("*.py")]
    return set().union(*map(_attributes_in, files))


@cache
def _attributes_in(file):
    tree = ast.parse(file.read_text("utf-8"))
    return {node.attr for node in ast.walk(tree) if type(node) is ast.Attribute}


def subclasses(base):
    return [one for child in base.__subclasses__() for one in (child, *subclasses(child))]


# A world's tables become a value as they are loaded. tests/world/test_own_worlds.py plays them.
PLAYED = [table for table in subclasses(Table) if table.__module__ != OwnWorld.__module__]


@pytest.mark.parametrize("table", PLAYED, ids=lambda table: table.__name__)
def test_every_key_is_read_by_something_that_plays_it(table):
    read = (
        attributes_read_in("gm", "wording", "run", "playtest", "cli", "tui")
        | GATHERED_BY_THE_SCENARIO
    )
    assert (
        set(table.declared) - read - LOOKED_UP_BY_NAME - NOT_FOR_PLAY - READ_BY_THE_RULES == set()
    )


@pytest.mark.parametrize("rules", RuleSet)
def test_every_fact_has_a_reader_and_every_reader_a_fact(rules):
    wired = wiring_for(rules).facts
    assert set(wired.story) == set(facts_of(rules, facts.STORY_FACTS | facts.SHOWN_ONLY))
    assert set(wired.person) == set(facts_of(rules, facts.PERSON_FACTS))
    families = facts_of(rules, facts.FACT_FAMILIES)
    assert set(wired.families) == {name.partition(".")[0] for name in families}


@pytest.mark.parametrize("rules", RuleSet)
def test_every_effect_roll_and_activity_has_a_row_and_every_row_a_key(rules):
    wiring, keys = wiring_for(rules), keys_of(rules, Scene)
    advice = "Wire it in gm/wiring/, and say whose it is in scenario/format/rule_sets.py."
    assert {key for effect in wiring.effects for key in effect.keys} == EFFECT_KEYS & keys, advice
    assert set(wiring.rolls) == keys.intersection(ROLL_KEYS), advice
    services = set(Service) if "service" in keys else set()
    assert set(wiring.activities) == keys.intersection(ACTIVITIES) - {"service"} | services, advice


def test_what_a_rule_set_owns_exists():
    every_fact = {*facts.STORY_FACTS, *facts.PERSON_FACTS, *facts.SHOWN_ONLY, *facts.FACT_FAMILIES}
    for own in OWN.values():
        assert own.facts <= every_fact
        for table, keys in own.keys.items():
            assert keys <= set(table.declared)


def test_every_event_can_come_about():
    told = "".join(file.read_text("utf-8") for file in (ROOT / "newsies_solo/gm").rglob("*.py"))
    assert [one for one in get_args(events.Event) if told.count(f"{one.__name__}(") < 2] == []


def test_every_incident_can_come_about():
    incidents = {one for subject in subclasses(events.Incident) for one in subject}
    unused = {one for one in incidents if one.name not in attributes_read_in("gm")}
    assert unused == set()


def test_a_key_that_bears_on_a_menu_line_is_not_passed_over():
    read = set(re.findall(r"\bchoice\.(\w+)", inspect.getsource(choices._on_its_terms)))
    assert {"needs", "risk"} <= read - {"closed"} <= choices._TERMS
