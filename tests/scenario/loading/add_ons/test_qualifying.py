"""Whatever can name something must be known to the qualifier."""

from typing import get_args

from pydantic import AfterValidator

from newsies_solo.scenario.format import fields
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.parts import SECTIONS, Manifest
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.format.walk import members
from newsies_solo.scenario.format.world import OwnWorld
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.facts import FACT_FAMILIES, PERSON_FACTS, STORY_FACTS
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.language.value_types import FIXED_DOMAINS
from newsies_solo.scenario.loading.add_ons.qualifying import (
    DOMAINS,
    SECTIONS_OF,
    UNDECLARED,
    Qualifier,
)
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.loader import gather, read_files
from newsies_solo.scenario.loading.references import broken_references

NAME_NOTHING_OF_THE_SCENARIOS = {
    *("id", "conclusions", "answer"),  # Known only within their scene or their question.
    *("language", "dread", "extends", "follows"),  # The same in every story.
    *("aliases", "brings"),
}
DOMAINS_OF_OTHERS = {
    "choice at SCENE",
    "",
    "district",
    "hero",
    "conclusion of QUESTION",
    *FIXED_DOMAINS,
}


def holds_an_id(hint):
    if isinstance(hint, AfterValidator):
        return hint.func is fields._id
    return any(map(holds_an_id, get_args(hint)))


def tables_under(model):
    yield model
    for below in model.__subclasses__():
        yield from tables_under(below)


def test_every_key_that_holds_an_id_says_what_it_names():
    silent = {
        key
        for model in tables_under(Table)
        for key, field in model.declared.items()
        if holds_an_id(field.holds) and not field.names and (model, key) not in UNDECLARED
    }
    assert silent - {*SECTIONS, *OwnWorld.declared} == NAME_NOTHING_OF_THE_SCENARIOS


def test_every_kind_of_name_and_of_fact_is_placed():
    assert SECTIONS_OF.keys() == set(Ref)
    facts = {**STORY_FACTS, **PERSON_FACTS, **FACT_FAMILIES}.values()
    assert {fact.holds.domain for fact in facts} - DOMAINS_OF_OTHERS == DOMAINS.keys()


def test_a_whole_mystery_qualified_still_has_every_name():
    own = read_files(SHIPPED.folders["fleas_treasure"], Manifest).scenario
    assert not list(broken_references(own, SHIPPED))
    qualifier = Qualifier(own, own, SHIPPED)
    files = {name: qualifier.table(part) for name, part in own.files.items()}
    whole = Scenario(own.id, own.folder, files["scenario.toml"], files, own.world)
    assert not gather(whole)
    defined = [name for one in set(SECTIONS) - {"routes"} for name in getattr(whole, one)]
    assert all(name.startswith("fleas_treasure/") for name in defined)
    assert [str(one) for one in broken_references(whole, SHIPPED)] == []
    values = [one for spot in whole.every_spot() for _, one in members((), spot.value)]
    assert any(isinstance(one, Condition) and "fleas_treasure/" in str(one.names) for one in values)
    assert any(isinstance(one, Text) and "/" in str([*one.placeholders()]) for one in values)
