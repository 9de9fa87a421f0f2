"""The names that one scenario's conditions and placeholders may use, and what each holds.

A scenario's own names come first, so a fact that is added later cannot break a scenario.
"""

from collections.abc import Collection, Iterator
from copy import copy

from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.facts import FACT_FAMILIES, PERSON_FACTS, STORY_FACTS
from newsies_solo.scenario.language.value_types import (
    FIXED_DOMAINS,
    FLAG,
    ValueType,
    kind_of,
)
from newsies_solo.scenario.loading.shipping import Catalog

ROLES = ("hero", "actor", "friend", "reader")
GROUPS = ("pack", "friends", "everybody")
"""Every child here; all but the one who leads; the children and those who go with them."""


def people_of(scenario: Scenario) -> set[str]:
    """Every name that stands for one person."""
    built_in = {*ROLES, *scenario.world.heroes} - set(scenario.first_values)
    return built_in | {*scenario.roles, *scenario.cast}


def _family_members(scenario: Scenario, catalog: Catalog) -> Iterator[tuple[str, ValueType]]:
    ids: dict[str, Collection[str]] = {
        "ITEM": scenario.goods,
        "SCENE": scenario.scenes,
        "RUMOR": scenario.rumors,
        "QUESTION": scenario.questions,
        "ADVENTURE": catalog.folders,
    }
    for family in FACT_FAMILIES.values():
        prefix, _, blank = family.name.partition(".")
        for name in ids[blank]:
            domain = family.holds.domain.replace(blank, name)
            yield f"{prefix}.{name}", family.holds._replace(domain=domain)


def _domains(scenario: Scenario) -> dict[str, Collection[str]]:
    world = scenario.world
    return {
        **FIXED_DOMAINS,
        "post": ["", *world.posts],
        "place": scenario.locations,
        "district": world.districts,
        "act": scenario.acts,
        "item": scenario.goods,
        "choice": scenario.choices,
        "rumor": scenario.rumors,
        "clue": scenario.clues,
        "secret": scenario.secrets,
        "question": scenario.questions,
        **{f"conclusion of {n}": ["", *q.conclusions] for n, q in scenario.questions.items()},
        "hero": world.heroes,
        "person": {*world.heroes, *scenario.cast},
    }


class Vocabulary:
    """Every name that one scenario may use."""

    def __init__(self, scenario: Scenario, catalog: Catalog) -> None:
        self.people = people_of(scenario)
        personal = {name: fact.holds for name, fact in PERSON_FACTS.items()}
        own = {name: ValueType(kind_of(one)) for name, one in scenario.person_variables.items()}
        personal |= own
        self.facts: dict[str, ValueType] = {
            **{name: fact.holds for name, fact in STORY_FACTS.items() if name not in own},
            **dict(_family_members(scenario, catalog)),
            **{f"{who}.{name}": holds for who in self.people for name, holds in personal.items()},
            **dict.fromkeys(self.people, FLAG),
            **{name: ValueType(kind_of(value)) for name, value in scenario.variables.items()},
        }
        self.facts_of_a_candidate = personal | self.facts
        """In a role or a check's `who`, where a person's facts also stand bare."""
        self.domains = _domains(scenario)

    def of_a_candidate(self) -> "Vocabulary":
        """The same, for text in which a person's facts stand bare."""
        words = copy(self)
        words.facts = self.facts_of_a_candidate
        return words
