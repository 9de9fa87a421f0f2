"""Puts an add-on's id before each of its own names, wherever they stand.

It goes by what the format declares: a key's `ref`, a fact's domain, a family's blank.
"""

import ast
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Any, TypeVar

from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.mystery import Question
from newsies_solo.scenario.format.parts import Part
from newsies_solo.scenario.format.pursuits import PURSUIT_STEP
from newsies_solo.scenario.format.qualified import qualified
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.facts import FACT_FAMILIES, PERSON_FACTS
from newsies_solo.scenario.language.grammar import FORMS
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.add_ons.renamed import RenamedText
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.loading.vocabulary import Vocabulary

_T = TypeVar("_T", bound=Table)

SECTIONS_OF: dict[Ref, tuple[str, ...]] = {
    Ref.SCENE: ("scenes",),
    Ref.ENDING: ("endings",),
    Ref.ACT: ("acts",),
    Ref.ITEM: ("items",),
    Ref.RUMOR: ("rumors",),
    Ref.PLACE: ("places",),
    Ref.SHARED: ("shared",),
    Ref.VARIABLE: ("variables", "person_variables"),
    Ref.CHOICE: ("choices",),
    Ref.CLUE: ("clues",),
    Ref.QUESTION: ("questions",),
    Ref.SECRET: ("secrets",),
    Ref.KNACK: ("knacks",),
    Ref.TEACHER: ("teachers",),
    Ref.THREAT: ("deadlines",),
    Ref.FACTION: ("factions",),
    Ref.PERK: ("perks",),
    Ref.COVER: ("covers",),
    Ref.CONTACT: ("contacts",),
    Ref.POST: ("posts",),
    Ref.PURSUIT: ("pursuits",),
    **dict.fromkeys((Ref.CAST, Ref.FIGHTER, Ref.THIEF, Ref.PARTY), ("cast",)),
    **dict.fromkeys((Ref.PERSON, Ref.PEOPLE), ("cast", "roles")),
    **dict.fromkeys(
        (Ref.STOCK, Ref.HERO, Ref.DISTRICT, Ref.TRADE, Ref.SHOP, Ref.ADVENTURE, Ref.CANDIDATE), ()
    ),
}
"""Where a scenario defines each kind of name. What is the world's or the library's has no place."""
DOMAINS = {
    "place": Ref.PLACE,
    "act": Ref.ACT,
    "item": Ref.ITEM,
    "choice": Ref.CHOICE,
    "rumor": Ref.RUMOR,
    "clue": Ref.CLUE,
    "secret": Ref.SECRET,
    "knack": Ref.KNACK,
    "cover": Ref.COVER,
    "contact": Ref.CONTACT,
    "faction": Ref.FACTION,
    "post": Ref.POST,
    "pursuit": Ref.PURSUIT,
    "question": Ref.QUESTION,
    "person": Ref.CAST,
}
"""The facts whose words are a scenario's ids."""
UNDECLARED: dict[tuple[type[Table], str], Ref] = {(Question, "proofs"): Ref.CLUE}
"""Keys with no `ref`, because their own table checks them."""
KEYED_BY_OTHERS = ("routes", "sheet")
"""Sections whose keys define nothing: a route is shared, and the sheet names variables."""

_FAMILIES = {
    prefix: Ref.__members__.get(blank)
    for prefix, _, blank in (name.partition(".") for name in FACT_FAMILIES)
}


class Qualifier:
    """For files that have been checked. It changes their conditions and texts in place."""

    def __init__(
        self, own: Scenario, seen: Scenario, catalog: Catalog, doors: Collection[str] = ()
    ) -> None:
        """`seen` has the city's names beside its `own`. `doors` are the city's sets it adds to."""
        self._id, self._own, self._words = own.id, own, Vocabulary(seen, catalog)
        self._of_a_person = {*PERSON_FACTS, *FORMS, "'s", *seen.person_variables}
        self._names = {
            kind: {name for section in sections for name in getattr(own, section)}
            for kind, sections in SECTIONS_OF.items()
        }
        self._names[Ref.SHARED] -= set(doors)

    def table(self, table: _T) -> _T:
        model = type(table)
        written = {
            key: self._value(value, model.declared[key].names or UNDECLARED.get((model, key)))
            for key, value in table.written.items()
        }
        if isinstance(table, Part):
            for section in written.keys() & Part.declared.keys() - {"act", *KEYED_BY_OTHERS}:
                defined = written[section].items()
                written[section] = {qualified(self._id, name): one for name, one in defined}
        if isinstance(table, Scene) and table.aliases:
            # The bare one is for a scene that has moved here from the city.
            written["aliases"] = (*(qualified(self._id, n) for n in table.aliases), *table.aliases)
        return model(**written)

    def _value(self, value: Any, kind: Ref | None) -> Any:
        if isinstance(value, dict):
            if kind is Ref.CHOICE:
                return {route: self._value(one, kind) for route, one in value.items()}
            return {self._id_of(name, kind): self._value(one, None) for name, one in value.items()}
        if type(value) is tuple:
            return tuple(self._value(one, kind) for one in value)
        if isinstance(value, Table):
            return self.table(value)
        if isinstance(value, Condition):
            return self._condition(value)
        if isinstance(value, Text):
            return self._text(value)
        return self._id_of(value, kind) if type(value) is str else value

    def _id_of(self, name: str, kind: Ref | None) -> str:
        if kind is Ref.CHOICE and name.removeprefix(PURSUIT_STEP) in self._own.pursuits:
            return PURSUIT_STEP + qualified(self._id, name.removeprefix(PURSUIT_STEP))
        return qualified(self._id, name) if kind and name in self._names[kind] else name

    def _name(self, name: str) -> str:
        """Of a condition or a placeholder: `trust`, `greta.fear`, `since.intro`."""
        owner, dot, last = name.partition(".")
        if not dot:
            return self._id_of(self._id_of(name, Ref.VARIABLE), Ref.PERSON)
        if owner in self._words.people and last in self._of_a_person:
            if last in self._own.person_variables:
                last = qualified(self._id, last)
            return f"{self._id_of(owner, Ref.PERSON)}.{last}"
        return f"{owner}.{self._id_of(last, _FAMILIES.get(owner))}"

    def _text(self, text: Text) -> Text:
        for condition in text.conditions():
            self._condition(condition)
        if all(self._placeholder(one) == one for one in text.placeholders()):
            return text
        return RenamedText(text, self._placeholder)

    def _placeholder(self, placeholder: Placeholder) -> Placeholder:
        name, _, form = self._name(placeholder.value_name).partition(".")
        return placeholder._replace(name=name, form=form)

    def _condition(self, condition: Condition) -> Condition:
        changes: list[tuple[ast.AST, str, object]] = []
        for quoted, kind in self._quoted_ids(condition):
            words: Any = quoted.value
            if isinstance(words, frozenset):
                changes.append((quoted, "value", frozenset(self._value(tuple(words), kind))))
            else:
                changes.append((quoted, "value", self._id_of(words, kind)))
        changes += [(node, "id", self._name(node.id)) for node in _names_in(condition.tree)]
        changes = [(node, key, new) for node, key, new in changes if getattr(node, key) != new]
        for node, key, new in changes:
            setattr(node, key, new)
        if changes:
            condition.names = frozenset(map(self._name, condition.names))
            condition.subjects = frozenset(name.partition(".")[0] for name in condition.names)
            condition.respelled = True
        return condition

    def _quoted_ids(self, condition: Condition) -> Iterator[tuple[ast.Constant, Ref]]:
        """A quoted word is an id if it is compared with a fact that holds ids."""
        for one, other in compared(condition):
            kind = kind_held(other.id, self._words) if isinstance(other, ast.Name) else None
            if kind and isinstance(one, ast.Constant):
                yield one, kind


def kind_held(name: str, words: Vocabulary) -> Ref | None:
    """The kind of id that a fact holds, if a scenario can define such ids."""
    holds = words.facts_of_a_candidate.get(name)
    return DOMAINS.get(holds.domain) if holds else None


def compared(condition: Condition) -> Iterator[tuple[ast.expr, ast.expr]]:
    """The two sides of each comparison, both ways round."""
    for node in ast.walk(condition.tree):
        if isinstance(node, ast.Compare):
            for left, right in pairwise((node.left, *node.comparators)):
                yield from ((left, right), (right, left))


def _names_in(node: ast.AST) -> Iterator[ast.Name]:
    """A function's name is none of the scenario's."""
    if isinstance(node, ast.Name):
        yield node
    for below in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
        yield from _names_in(below)
