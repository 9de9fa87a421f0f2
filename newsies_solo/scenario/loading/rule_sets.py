"""Refuses a key or a fact of another rule set than the scenario's."""

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.format.rule_sets import (
    facts_of,
    keys_of,
    not_of,
    owner_of_fact,
    owner_of_key,
)
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.language.facts import (
    FACT_FAMILIES,
    PERSON_FACTS,
    SHOWN_ONLY,
    STORY_FACTS,
)
from newsies_solo.scenario.problems import Fault

_FAMILIES = {name.partition(".")[0]: fact for name, fact in FACT_FAMILIES.items()}


def foreign_key(rules: RuleSet, table: type[Table], key: str) -> Fault | None:
    owner = owner_of_key(table, key)
    if owner is None or owner is rules:
        return None
    return Fault(not_of(rules, key, owner, keys_of(rules, table)), lacks="rules")


def foreign_fact(rules: RuleSet, name: str, *, of_a_person: bool) -> Fault | None:
    """For a name that the scenario does not have. A person's is given without the person."""
    facts = PERSON_FACTS if of_a_person else STORY_FACTS | SHOWN_ONLY
    family, dot, _ = name.partition(".")
    fact = facts.get(name) or (_FAMILIES.get(family) if dot else None)
    owner = owner_of_fact(fact) if fact else None
    if owner is None or owner is rules:
        return None
    return Fault(not_of(rules, name, owner, facts_of(rules, facts)), lacks="rules")
