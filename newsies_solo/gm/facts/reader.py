"""Works out the conditions and the placeholders of a game. It only reads the game."""

from collections.abc import Mapping, Set

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.facts.names import names_in
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.language.conditions import Condition, Expression
from newsies_solo.scenario.language.dice_terms import DiceTerm
from newsies_solo.scenario.language.evaluator import Evaluator
from newsies_solo.scenario.language.grammar import Subject, listed


class FactReader:
    """For one scenario, in one game."""

    def __init__(self, context: Context) -> None:
        self._context, self._facts = context, context.wiring.facts
        self._names = names_in(context.scenario, self._facts)
        self._people, self._conditions = self._names.people, self._names.conditions

    def holds(self, condition: Condition | None) -> bool:
        """No condition always holds."""
        return condition is None or bool(self._conditions[condition](self._context))

    def fits(self, condition: Condition | None, candidate: Person) -> bool:
        # As `considering`, which costs more than most conditions do.
        context = self._context
        before, context.candidate = context.candidate, candidate
        try:
            return self.holds(condition)
        finally:
            context.candidate = before

    def value(self, expression: Expression, thrown: Mapping[DiceTerm, int]) -> int:
        evaluator = Evaluator(self._names.reader_of, thrown) if thrown else self._conditions
        result: int = evaluator[expression](self._context)
        return result

    def person(self, name: str) -> Person | None:
        return self._names.finder_of(name)(self._context)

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

    def number(self, name: str) -> int:
        value = self._names.reader_of(name)(self._context)
        return value if isinstance(value, int) else 0

    def money(self, amount: int) -> str:
        return self._context.money(amount)

    def _its_own_words(self, name: str) -> str:
        context, facts, (owner, _, last) = self._context, self._facts, name.rpartition(".")
        if context.scenario.variable_in(name):
            return ""
        if context.candidate and name in facts.person and name not in facts.story:
            show_person = facts.person[name].show
            return show_person(context, context.candidate) if show_person else ""
        if owner in self._people and last in facts.person:
            show_person = facts.person[last].show
            return show_person(context, self.person(owner)) if show_person else ""
        show = facts.story[name].show if name in facts.story else None
        return show(context) if show else ""

    def _plainly(self, name: str) -> str:
        value = self._names.reader_of(name)(self._context)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, Set):
            return listed([one.replace("_", " ") for one in sorted(map(bare, value))]) or "nothing"
        is_an_id = name.rpartition(".")[2] == "id" and not self._context.scenario.variable_in(name)
        return bare(str(value)) if is_an_id else str(value)
