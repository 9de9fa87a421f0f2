"""What each name in a scenario stands for, as a function of any game that is played in it."""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import methodcaller

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import friends_here, is_here
from newsies_solo.gm.context.tables import Facts
from newsies_solo.gm.context.variables import value_of
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition, Value
from newsies_solo.scenario.language.evaluator import Evaluator, Reader
from newsies_solo.scenario.language.facts import PERSON_FACTS
from newsies_solo.scenario.language.value_types import ValueKind
from newsies_solo.scenario.loading.vocabulary import ROLES, people_of

_Finder = Callable[[Context], Person | None]

_FINDERS: dict[str, _Finder] = {
    "hero": lambda context: context.hero,
    "actor": lambda context: context.actor,
    "friend": lambda context: next(iter(friends_here(context)), None),
    "reader": lambda context: next((one for one in context.able_children if one.can_read), None),
}
_OF_NOBODY: dict[ValueKind, Value] = {
    ValueKind.FLAG: False,
    ValueKind.NUMBER: 0,
    ValueKind.WORD: "",
    ValueKind.LIST: frozenset(),
}


class ScenarioNames:
    """The scenario's own names come before ours."""

    def __init__(self, scenario: Scenario, facts: Facts[Context]) -> None:
        self._scenario, self._facts = scenario, facts
        self.people = people_of(scenario)
        self.reader_of, self.finder_of = cache(self._reader_of), cache(self._finder_of)
        self.conditions = Evaluator(self.reader_of)

    def _finder_of(self, name: str) -> _Finder:
        if name in self._scenario.cast:
            return methodcaller("character", name)
        if role := self._scenario.roles.get(name):
            return lambda context: _first_to_fit(context, role)
        return _FINDERS.get(name) or (lambda context: context.find(name))

    def _reader_of(self, name: str) -> Reader[Context]:
        facts, (owner, _, last) = self._facts, name.rpartition(".")
        if name in self._scenario.variables:
            default = self._scenario.variables[name]
            return lambda context: context.progress.variables.get(name, default)
        if name in self._scenario.person_variables:
            return lambda context: value_of(context, name, context.candidate or context.hero)
        if owner in self.people and last in self._scenario.person_variables:
            return self._persons_variable(owner, last)
        if name in self.people:
            return self._named(name)
        if owner in self.people and last in facts.person:
            find, read = self.finder_of(owner), facts.person[last].read
            nothing = _OF_NOBODY[PERSON_FACTS[last].holds.kind]
            return lambda context: read(context, person) if (person := find(context)) else nothing
        if name in facts.story:
            return facts.story[name].read
        if owner in facts.families:
            family = facts.families[owner]
            return lambda context: family(context, last)
        return lambda context: facts.person[name].read(context, context.candidate or context.hero)

    def _persons_variable(self, owner: str, name: str) -> Reader[Context]:
        """Somebody who is not in the story has its first value."""
        find, first = self.finder_of(owner), self._scenario.person_variables[name]
        return lambda context: value_of(context, name, who) if (who := find(context)) else first

    def _named(self, name: str) -> Reader[Context]:
        """Of a candidate, whether that is who they are. Otherwise, whether that one can speak."""
        find, is_a_role = self.finder_of(name), name in ROLES or name in self._scenario.roles

        def read(context: Context) -> bool:
            candidate = context.candidate
            if candidate and name == "friend":
                return candidate.is_player and candidate is not context.hero
            if candidate and name == "reader":
                return candidate.is_player and candidate.can_read
            person = find(context)
            if candidate or person is None:
                return person is not None and person is candidate
            if not is_a_role and person.id == context.state.lead:
                return False
            return person.able and is_here(context, person)

        return read


def _first_to_fit(context: Context, role: Condition) -> Person | None:
    for child in context.able_children:
        if context.facts.fits(role, child):
            return child
    return None


@lru_cache(maxsize=8)
def names_in(scenario: Scenario, facts: Facts[Context]) -> ScenarioNames:
    """Shared by every game in it, and so by every replay of one."""
    return ScenarioNames(scenario, facts)
