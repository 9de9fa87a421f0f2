"""Finds what a name in a condition or a placeholder stands for. It only reads the game."""

from collections.abc import Callable, Set
from functools import partial

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import friends_here, is_here
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.conditions import Condition, Evaluator, Value
from newsies_solo.scenario.language.facts import PERSON_FACTS
from newsies_solo.scenario.language.grammar import Subject, listed
from newsies_solo.scenario.language.value_types import ValueKind
from newsies_solo.scenario.loading.vocabulary import ROLES, people_of

_OF_NOBODY: dict[ValueKind, Value] = {
    ValueKind.FLAG: False,
    ValueKind.NUMBER: 0,
    ValueKind.WORD: "",
    ValueKind.LIST: frozenset(),
}


class FactReader:
    """For one scenario, whose own names come before ours."""

    def __init__(self, context: Context) -> None:
        self._context, self._facts = context, context.wiring.facts
        self._people = people_of(context.scenario)
        self._candidate: Person | None = None
        self._readers: dict[str, Callable[[], Value]] = {}
        self.holds = Evaluator(self._value).holds

    def fits(self, condition: Condition | None, candidate: Person) -> bool:
        before, self._candidate = self._candidate, candidate
        try:
            return self.holds(condition)
        finally:
            self._candidate = before

    def person(self, name: str) -> Person | None:
        context = self._context
        if name in context.scenario.cast:
            return context.character(name)
        if role := context.scenario.roles.get(name):
            return next((child for child in context.able_children if self.fits(role, child)), None)
        if name == "hero":
            return context.hero
        if name == "actor":
            return context.actor
        if name == "friend":
            return next(iter(friends_here(context)), None)
        if name == "reader":
            return next((child for child in context.able_children if child.can_read), None)
        return context.find(name)

    def subject(self, name: str) -> Subject | None:
        context = self._context
        if name not in self._people:
            return None
        if person := self.person(name):
            context.allowance.write(person.name)
            return context.subject(person)
        context.slip(name)
        hero = context.world.heroes.get(name)
        return Subject(hero.name, hero.pronouns) if hero else Subject("somebody")

    def shown(self, name: str) -> str:
        # Counted piece by piece, so that a passage past the limit is never put together.
        return self._context.allowance.write(self._its_own_words(name) or self._plainly(name))

    def _value(self, name: str) -> Value:
        reader = self._readers.get(name)
        if reader is None:
            reader = self._readers[name] = self._reader_of(name)
        return reader()

    def _reader_of(self, name: str) -> Callable[[], Value]:
        context, facts = self._context, self._facts
        progress, (owner, _, last) = context.progress, name.rpartition(".")
        if name in context.scenario.variables:
            default = context.scenario.variables[name]
            return lambda: progress.variables.get(name, default)
        if name in self._people:
            return partial(self._named, name)
        if owner in self._people and last in facts.person:
            read, nothing = facts.person[last].read, _OF_NOBODY[PERSON_FACTS[last].holds.kind]
            return lambda: read(context, person) if (person := self.person(owner)) else nothing
        if name in facts.story:
            return partial(facts.story[name].read, context)
        if owner in facts.families:
            return partial(facts.families[owner], context, last)
        return lambda: facts.person[name].read(context, self._candidate or context.hero)

    def _named(self, name: str) -> bool:
        """Of a candidate, whether that is who they are. Otherwise, whether that one can speak."""
        context, candidate = self._context, self._candidate
        if candidate and name == "friend":
            return candidate.is_player and candidate is not context.hero
        if candidate and name == "reader":
            return candidate.is_player and candidate.can_read
        person = self.person(name)
        if candidate or person is None:
            return person is not None and person is candidate
        is_a_role = name in ROLES or name in context.scenario.roles
        if person.id == context.state.lead and not is_a_role:
            return False
        return person.able and is_here(context, person)

    def _its_own_words(self, name: str) -> str:
        context, facts, (owner, _, last) = self._context, self._facts, name.rpartition(".")
        if name in context.scenario.variables:
            return ""
        if owner in self._people and last in facts.person:
            show_person = facts.person[last].show
            return show_person(context, self.person(owner)) if show_person else ""
        show = facts.story[name].show if name in facts.story else None
        return show(context) if show else ""

    def _plainly(self, name: str) -> str:
        value = self._value(name)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, Set):
            return listed([one.replace("_", " ") for one in sorted(value)]) or "nothing"
        return str(value)
