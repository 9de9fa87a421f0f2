"""The values behind the names in conditions and placeholders."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from newsies_solo.gm.city import facts as city
from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.battlefield import Combatant
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.mystery import facts as case
from newsies_solo.gm.party import theft
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.money import dollars
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.weather import is_dark, is_halloween, season_of
from newsies_solo.scenario.language.conditions import Condition, Evaluator, Value
from newsies_solo.scenario.language.grammar import Subject, clock_time, listed
from newsies_solo.scenario.loading.vocabulary import (
    PERSON_FACTS,
    ROLES,
    WEEKDAYS,
    ValueKind,
    people_of,
)
from newsies_solo.world.new_paris import new_paris

if TYPE_CHECKING:
    from newsies_solo.gm.context.context import Context

_NOTHING: dict[ValueKind, Value] = {
    ValueKind.FLAG: False,
    ValueKind.NUMBER: 0,
    ValueKind.WORD: "",
    ValueKind.LIST: frozenset(),
}
_IN_CENTS = ("money", "takings", "cents", "debt", "savings", "saved")


def _in_fight(read: Callable[[Combatant], Value], otherwise: Value = False) -> _PersonFact:
    def fact(context: Context, person: Person) -> Value:
        fighter = context.field.by_id.get(person.id) if context.state.fight else None
        return read(fighter) if fighter else otherwise

    return fact


_PersonFact = Callable[["Context", Person], Value]
_PERSON: dict[str, _PersonFact] = {
    "age": lambda _, who: who.sheet.age,
    "cents": lambda _, who: who.cents,
    "debt": lambda _, who: who.owes_lodge + who.owes_paper,
    "chits": lambda _, who: who.chits,
    "bruises": lambda _, who: who.condition.bruises + who.condition.toy_bruises,
    "name": lambda _, who: who.name,
    "id": lambda _, who: who.id,
    "pronouns": lambda _, who: who.pronouns.value,
    "clothes": lambda _, who: who.clothes.value,
    "born": lambda _, who: who.born or "",
    "father": lambda _, who: who.father or "",
    "mother": lambda _, who: who.mother or "",
    "carries": lambda _, who: frozenset(who.items),
    "good_at": lambda _, who: frozenset(who.sheet.good_at),
    "bad_at": lambda _, who: frozenset(who.sheet.bad_at) - frozenset(who.sheet.good_at),
    "speaks": lambda _, who: frozenset(who.speaks),
    "here": lambda context, who: _is_here(context, who),
    "apart": lambda _, who: who.apart,
    "can_read": lambda _, who: who.can_read,
    "well_dressed": lambda _, who: who.clothes.at_least(Grade.B),
    "ragged": lambda _, who: not who.clothes.at_least(Grade.C),
    "fed": lambda context, who: who.fed_on == context.state.today,
    "has_bed": lambda context, who: who.board_on(context.state.today).has_bed,
    "robbed": lambda context, who: any(t.victim == who.id for t in context.state.thefts),
    "lost_shoes": lambda _, who: Garment.SHOES in who.missing,
    "lost_coat": lambda _, who: Garment.COAT in who.missing,
    "has_loot": lambda context, who: any(t.thief == who.id for t in context.state.thefts),
    "hurt": lambda _, who: who.condition.injury >= Injury.HURT,
    "down": lambda _, who: who.condition.down,
    "helpless": lambda _, who: who.condition.helpless,
    "asleep": lambda _, who: who.condition.asleep,
    "drowsy": lambda _, who: Harm.DROWSY in who.condition.poisoned,
    "under_command": lambda _, who: who.condition.under_command,
    "dead": lambda _, who: who.dead,
    "in_hospital": lambda _, who: who.in_hospital,
    "arrested": lambda _, who: who.arrested,
    "shots": _in_fight(lambda fighter: fighter.stance.shots or 0, 0),
    "fighting": _in_fight(lambda fighter: fighter.standing),
    "held": _in_fight(lambda fighter: fighter.stance.held_by is not None),
    "holding": _in_fight(lambda fighter: fighter.captive is not None),
    **city.PERSON,
    **case.PERSON,
}


def _is_here(context: Context, who: Person) -> bool:
    return (who.is_player or who.id in context.progress.companions) and not (who.apart or who.gone)


def _anyone(fact: str, wanted: bool = True) -> Callable[[Context], Value]:
    return lambda context: any(
        _PERSON[fact](context, child) is wanted for child in context.children
    )


def _can_buy(context: Context) -> bool:
    # Buying is a procedure that needs a Play, so it cannot be imported before this module is.
    from newsies_solo.gm.day.buying import bundle_to_be_had

    return bundle_to_be_had(context)


_STORY: dict[str, Callable[[Context], Value]] = {
    "day": lambda context: (context.state.today - context.progress.began).days + 1,
    "hour": lambda context: context.state.clock.hour,
    "clock": lambda context: context.state.clock.hour * 100 + context.state.clock.minute,
    "weekday": lambda context: WEEKDAYS[context.state.clock.weekday()],
    "season": lambda context: season_of(context.state.clock).value,
    "dark": lambda context: is_dark(context.state.clock),
    "halloween": lambda context: is_halloween(context.state.clock),
    "weather": lambda context: context.state.sky.value,
    "wet": lambda context: context.state.sky.wet,
    "place": lambda context: context.state.place,
    "district": lambda context: context.place.district,
    "indoors": lambda context: context.place.indoors,
    "act": lambda context: context.progress.act or "",
    "pack": lambda context: frozenset(child.id for child in context.able_children),
    "friends": lambda context: frozenset(child.id for child in _friends(context)),
    "killed": lambda context: frozenset(child.id for child in context.state.pack if child.dead),
    "hospitalized": lambda context: frozenset(
        one.id for one in context.state.pack if one.in_hospital
    ),
    "pack_size": lambda context: len(context.able_children),
    "alone": lambda context: not _friends(context),
    "money": lambda context: sum(child.cents for child in context.children),
    "items": lambda context: frozenset(item for who in context.party for item in who.items),
    "papers": lambda context: sum(bundle.left for bundle in context.state.bundles),
    "takings": lambda context: context.state.takings_today,
    "can_buy": _can_buy,
    "anyone_hurt": _anyone("hurt"),
    "anyone_robbed": _anyone("robbed"),
    "anyone_hungry": _anyone("fed", False),
    "anyone_homeless": _anyone("has_bed", False),
    "arrests": lambda context: sum(who.arrested for who in context.progress.cast.values()),
    "deaths": lambda context: sum(child.dead for child in context.state.pack),
    "visits": lambda context: context.progress.visits.get(context.frame.scene, 0),
    "chosen": lambda context: frozenset(context.progress.chosen),
    "heard": lambda context: frozenset(context.progress.heard),
    **city.STORY,
    **case.STORY,
}
_FIGHT: dict[str, Callable[[Context], Value]] = {
    "turn": lambda context: context.field.fight.turn,
    "foes": lambda context: len(context.field.foes),
    "gap": lambda context: context.field.gap(context.field.party),
    "to_refuge": lambda context: context.field.to_refuge() or 0,
    "running": lambda context: context.field.fight.running,
    "shouted": lambda context: context.field.fight.shouted_on is not None,
    "anyone_held": lambda context: any(one.stance.held_by for one in context.field.party),
}


def _friends(context: Context) -> list[Person]:
    return [child for child in context.able_children if child.id != context.state.lead]


class Facts:
    """Answers conditions and fills placeholders. It only reads the game."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._people = people_of(context.scenario)
        self._candidate: Person | None = None
        self._readers: dict[str, Callable[[], Value]] = {}
        self.holds = Evaluator(self.value).holds

    def fits(self, condition: Condition | None, candidate: Person) -> bool:
        """Whether a role's condition, or a check's `who`, holds of this person."""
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
            return next(iter(_friends(context)), None)
        if name == "reader":
            return next((child for child in context.able_children if child.can_read), None)
        return context.find(name)

    def value(self, name: str) -> Value:
        reader = self._readers.get(name)
        if reader is None:
            reader = self._readers[name] = self._reader_of(name)
        return reader()

    def _reader_of(self, name: str) -> Callable[[], Value]:
        context = self._context
        progress, (owner, _, fact) = context.progress, name.rpartition(".")
        if name in context.scenario.variables:
            default = context.scenario.variables[name]
            return lambda: progress.variables.get(name, default)
        if name in self._people:
            return partial(self._named, name)
        if name in _STORY:
            return partial(_STORY[name], context)
        if owner in self._people and fact in _PERSON:
            read, nothing = _PERSON[fact], _NOTHING[PERSON_FACTS[fact].kind]
            return lambda: read(context, person) if (person := self.person(owner)) else nothing
        if owner in case.QUESTION and fact in context.scenario.questions:
            return partial(case.QUESTION[owner], context, fact)
        if owner == "visits":
            return lambda: progress.visits.get(fact, 0)
        if owner == "since":
            return partial(city.days_since, context, fact)
        if owner == "ending":
            return lambda: context.state.life.endings.get(fact, "")
        if owner == "rumor":
            return lambda: progress.rumors.get(fact, Truth.FALSE).value
        if owner == "fight":
            return lambda: _FIGHT[fact](context) if context.state.fight else 0
        return lambda: _PERSON[fact](context, self._candidate or context.hero)

    def _named(self, name: str) -> bool:
        context, candidate = self._context, self._candidate
        if candidate and name == "friend":
            return candidate.is_player and candidate is not context.hero
        if candidate and name == "reader":
            return candidate.is_player and candidate.can_read
        person = self.person(name)
        if candidate or person is None:
            return person is not None and person is candidate
        if (
            person.id == context.state.lead
            and name not in ROLES
            and name not in context.scenario.roles
        ):
            return False
        return person.able and _is_here(context, person)

    def subject(self, name: str) -> Subject | None:
        if name not in self._people:
            return None
        if person := self.person(name):
            self._context.allowance.write(person.name)
            return self._context.subject(person)
        self._context.slips.append(f"{self._context.frame.scene}: {{{name}}}")
        hero = new_paris().heroes.get(name)
        return Subject(hero.name, hero.pronouns) if hero else Subject("somebody")

    def shown(self, name: str) -> str:
        # Counted piece by piece, so that a passage past the limit is never put together.
        return self._context.allowance.write(self._in_words(name))

    def _in_words(self, name: str) -> str:
        context = self._context
        if name not in context.scenario.variables and (words := self._shown_its_own_way(name)):
            return words
        value = self.value(name)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, frozenset):
            return listed(self._members(name, value)) or "nothing"
        return str(value)

    def _members(self, name: str, ids: frozenset[str]) -> list[str]:
        """A list, by the names that a player knows its members by."""
        context, (owner, _, fact) = self._context, name.rpartition(".")
        if fact in ("items", "carries"):
            holders = [self.person(owner)] if owner else context.party
            things = sorted(item for one in holders if one for item in one.items)
            return item_names.tallied(context, things)
        return [one.replace("_", " ") for one in sorted(ids)]

    def _shown_its_own_way(self, name: str) -> str:
        context = self._context
        if name.rpartition(".")[2] in _IN_CENTS and isinstance(cents := self.value(name), int):
            return dollars(cents)
        match name:
            case "time":
                return clock_time(context.state.clock)
            case "weekday":
                return WEEKDAYS[context.state.clock.weekday()].title()
            case "place":
                return context.place.name
            case "district":
                return new_paris().districts[context.place.district].name
            case "pack":
                return listed([context.called(child) for child in context.able_children]) or "you"
            case "friends":
                if not _friends(context):
                    self._context.slips.append(f"{context.frame.scene}: {{friends}}")
                return listed([child.name for child in _friends(context)]) or "nobody"
            case "killed" | "hospitalized":
                lost = [
                    c for c in context.state.pack if (c.dead if name == "killed" else c.in_hospital)
                ]
                return listed([child.name for child in lost]) or "nobody"
            case "paper":
                held = context.state.bundles
                return new_paris().papers[held[-1].paper].name if held else "the paper"
            case "stolen":
                return theft.in_words(context, context.state.thefts) or "nothing"
        return ""
