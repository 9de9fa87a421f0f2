"""Refuses a key or a fact of another rule set than the scenario's."""

from collections.abc import Mapping

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.format.rule_sets import (
    facts_of,
    keys_of,
    not_of,
    owner_of_fact,
    owner_of_key,
)
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.language.facts import (
    FACT_FAMILIES,
    PERSON_FACTS,
    SHOWN_ONLY,
    STORY_FACTS,
    Fact,
)
from newsies_solo.scenario.loading.world_needs import lack_for_fact
from newsies_solo.scenario.problems import Fault

_FAMILIES = {name.partition(".")[0]: fact for name, fact in FACT_FAMILIES.items()}


def foreign_key(rules: RuleSet, table: type[Table], key: str) -> Fault | None:
    owner = owner_of_key(table, key)
    if owner is None or owner is rules:
        return None
    return Fault(not_of(rules, key, owner, keys_of(rules, table)), lacks="rules")


def usable_facts(scenario: Scenario, facts: Mapping[str, Fact]) -> dict[str, Fact]:
    """By its rules, and in its world."""
    ours = facts_of(scenario.rules, facts).items()
    return {name: fact for name, fact in ours if not lack_for_fact(scenario.world, fact)}


def foreign_fact(scenario: Scenario, name: str, *, of_a_person: bool) -> Fault | None:
    """For a name that the scenario does not have. A person's is given without the person."""
    facts = PERSON_FACTS if of_a_person else STORY_FACTS | SHOWN_ONLY
    family, dot, _ = name.partition(".")
    fact = facts.get(name) or (_FAMILIES.get(family) if dot else None)
    if fact is None:
        return None
    rules, owner = scenario.rules, owner_of_fact(fact)
    if owner is None or owner is rules:
        return lack_for_fact(scenario.world, fact)
    return Fault(not_of(rules, name, owner, facts_of(rules, facts)), lacks="rules")
