"""The values behind the names in conditions and placeholders."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from newsies_solo.gm import item_names, theft
from newsies_solo.gm.case import facts as case
from newsies_solo.gm.city import facts as city
from newsies_solo.gm.fight.field import Combatant
from newsies_solo.gm.person import Person
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.money import dollars
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.weather import is_dark, is_halloween, season_of
from newsies_solo.scenario.conditions import Condition, Evaluator, Value
from newsies_solo.scenario.grammar import Subject, clock_time, listed
from newsies_solo.scenario.vocabulary import PERSON_FACTS, ROLES, WEEKDAYS, Kind, people_of
from newsies_solo.world.new_paris import new_paris

if TYPE_CHECKING:
    from newsies_solo.gm.play import Play

_NOTHING: dict[Kind, Value] = {
    Kind.FLAG: False,
    Kind.NUMBER: 0,
    Kind.WORD: "",
    Kind.LIST: frozenset(),
}
_IN_CENTS = ("money", "takings", "cents", "debt", "savings", "saved")


def _in_fight(read: Callable[[Combatant], Value], otherwise: Value = False) -> _PersonFact:
    def fact(play: Play, person: Person) -> Value:
        fighter = play.field.by_id.get(person.id) if play.state.fight else None
        return read(fighter) if fighter else otherwise

    return fact


_PersonFact = Callable[["Play", Person], Value]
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
    "here": lambda play, who: _is_here(play, who),
    "apart": lambda _, who: who.apart,
    "can_read": lambda _, who: who.can_read,
    "well_dressed": lambda _, who: who.clothes.at_least(Grade.B),
    "ragged": lambda _, who: not who.clothes.at_least(Grade.C),
    "fed": lambda play, who: who.fed_on == play.state.today,
    "has_bed": lambda play, who: who.board_on(play.state.today).has_bed,
    "robbed": lambda play, who: any(t.victim == who.id for t in play.state.thefts),
    "lost_shoes": lambda _, who: Garment.SHOES in who.missing,
    "lost_coat": lambda _, who: Garment.COAT in who.missing,
    "has_loot": lambda play, who: any(t.thief == who.id for t in play.state.thefts),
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


def _is_here(play: Play, who: Person) -> bool:
    return (who.is_player or who.id in play.progress.companions) and not (who.apart or who.gone)


def _anyone(fact: str, wanted: bool = True) -> Callable[[Play], Value]:
    return lambda play: any(_PERSON[fact](play, child) is wanted for child in play.children)


def _can_buy(play: Play) -> bool:
    # Buying is a procedure that needs a Play, so it cannot be imported before this module is.
    from newsies_solo.gm.buying import bundle_to_be_had

    return bundle_to_be_had(play)


_STORY: dict[str, Callable[[Play], Value]] = {
    "day": lambda play: (play.state.today - play.progress.began).days + 1,
    "hour": lambda play: play.state.clock.hour,
    "clock": lambda play: play.state.clock.hour * 100 + play.state.clock.minute,
    "weekday": lambda play: WEEKDAYS[play.state.clock.weekday()],
    "season": lambda play: season_of(play.state.clock).value,
    "dark": lambda play: is_dark(play.state.clock),
    "halloween": lambda play: is_halloween(play.state.clock),
    "weather": lambda play: play.state.sky.value,
    "wet": lambda play: play.state.sky.wet,
    "place": lambda play: play.state.place,
    "district": lambda play: play.place.district,
    "indoors": lambda play: play.place.indoors,
    "act": lambda play: play.progress.act or "",
    "pack": lambda play: frozenset(child.id for child in play.able_children),
    "friends": lambda play: frozenset(child.id for child in _friends(play)),
    "killed": lambda play: frozenset(child.id for child in play.state.pack if child.dead),
    "hospitalized": lambda play: frozenset(one.id for one in play.state.pack if one.in_hospital),
    "pack_size": lambda play: len(play.able_children),
    "alone": lambda play: not _friends(play),
    "money": lambda play: sum(child.cents for child in play.children),
    "items": lambda play: frozenset(item for who in play.party for item in who.items),
    "papers": lambda play: sum(bundle.left for bundle in play.state.bundles),
    "takings": lambda play: play.state.takings_today,
    "can_buy": _can_buy,
    "anyone_hurt": _anyone("hurt"),
    "anyone_robbed": _anyone("robbed"),
    "anyone_hungry": _anyone("fed", False),
    "anyone_homeless": _anyone("has_bed", False),
    "arrests": lambda play: sum(who.arrested for who in play.progress.cast.values()),
    "deaths": lambda play: sum(child.dead for child in play.state.pack),
    "visits": lambda play: play.progress.visits.get(play.frame.scene, 0),
    "chosen": lambda play: frozenset(play.progress.chosen),
    "heard": lambda play: frozenset(play.progress.heard),
    **city.STORY,
    **case.STORY,
}
_FIGHT: dict[str, Callable[[Play], Value]] = {
    "turn": lambda play: play.field.fight.turn,
    "foes": lambda play: len(play.field.foes),
    "gap": lambda play: play.field.gap(play.field.party),
    "to_refuge": lambda play: play.field.to_refuge() or 0,
    "running": lambda play: play.field.fight.running,
    "shouted": lambda play: play.field.fight.shouted_on is not None,
    "anyone_held": lambda play: any(one.stance.held_by for one in play.field.party),
}


def _friends(play: Play) -> list[Person]:
    return [child for child in play.able_children if child.id != play.state.lead]


class Facts:
    """Answers conditions and fills placeholders. It only reads the game."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._people = people_of(play.scenario)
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
        play = self._play
        if name in play.scenario.cast:
            return play.character(name)
        if role := play.scenario.roles.get(name):
            return next((child for child in play.able_children if self.fits(role, child)), None)
        if name == "hero":
            return play.hero
        if name == "actor":
            return play.actor
        if name == "friend":
            return next(iter(_friends(play)), None)
        if name == "reader":
            return next((child for child in play.able_children if child.can_read), None)
        return play.find(name)

    def value(self, name: str) -> Value:
        reader = self._readers.get(name)
        if reader is None:
            reader = self._readers[name] = self._reader_of(name)
        return reader()

    def _reader_of(self, name: str) -> Callable[[], Value]:
        play = self._play
        progress, (owner, _, fact) = play.progress, name.rpartition(".")
        if name in play.scenario.variables:
            default = play.scenario.variables[name]
            return lambda: progress.variables.get(name, default)
        if name in self._people:
            return partial(self._named, name)
        if name in _STORY:
            return partial(_STORY[name], play)
        if owner in self._people and fact in _PERSON:
            read, nothing = _PERSON[fact], _NOTHING[PERSON_FACTS[fact].kind]
            return lambda: read(play, person) if (person := self.person(owner)) else nothing
        if owner in case.QUESTION and fact in play.scenario.questions:
            return partial(case.QUESTION[owner], play, fact)
        if owner == "visits":
            return lambda: progress.visits.get(fact, 0)
        if owner == "since":
            return partial(city.days_since, play, fact)
        if owner == "ending":
            return lambda: play.state.life.endings.get(fact, "")
        if owner == "rumor":
            return lambda: progress.rumors.get(fact, Truth.FALSE).value
        if owner == "fight":
            return lambda: _FIGHT[fact](play) if play.state.fight else 0
        return lambda: _PERSON[fact](play, self._candidate or play.hero)

    def _named(self, name: str) -> bool:
        play, candidate = self._play, self._candidate
        if candidate and name == "friend":
            return candidate.is_player and candidate is not play.hero
        if candidate and name == "reader":
            return candidate.is_player and candidate.can_read
        person = self.person(name)
        if candidate or person is None:
            return person is not None and person is candidate
        if person.id == play.state.lead and name not in ROLES and name not in play.scenario.roles:
            return False
        return person.able and _is_here(play, person)

    def subject(self, name: str) -> Subject | None:
        if name not in self._people:
            return None
        if person := self.person(name):
            self._play.allowance.write(person.name)
            return self._play.subject(person)
        self._play.slips.append(f"{self._play.frame.scene}: {{{name}}}")
        hero = new_paris().heroes.get(name)
        return Subject(hero.name, hero.pronouns) if hero else Subject("somebody")

    def shown(self, name: str) -> str:
        # Counted piece by piece, so that a passage past the limit is never put together.
        return self._play.allowance.write(self._in_words(name))

    def _in_words(self, name: str) -> str:
        play = self._play
        if name not in play.scenario.variables and (words := self._shown_its_own_way(name)):
            return words
        value = self.value(name)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, frozenset):
            return listed(self._members(name, value)) or "nothing"
        return str(value)

    def _members(self, name: str, ids: frozenset[str]) -> list[str]:
        """A list, by the names that a player knows its members by."""
        play, (owner, _, fact) = self._play, name.rpartition(".")
        if fact in ("items", "carries"):
            holders = [self.person(owner)] if owner else play.party
            things = sorted(item for one in holders if one for item in one.items)
            return item_names.tallied(play, things)
        return [one.replace("_", " ") for one in sorted(ids)]

    def _shown_its_own_way(self, name: str) -> str:
        play = self._play
        if name.rpartition(".")[2] in _IN_CENTS and isinstance(cents := self.value(name), int):
            return dollars(cents)
        match name:
            case "time":
                return clock_time(play.state.clock)
            case "weekday":
                return WEEKDAYS[play.state.clock.weekday()].title()
            case "place":
                return play.place.name
            case "district":
                return new_paris().districts[play.place.district].name
            case "pack":
                return listed([play.called(child) for child in play.able_children]) or "you"
            case "friends":
                if not _friends(play):
                    self._play.slips.append(f"{play.frame.scene}: {{friends}}")
                return listed([child.name for child in _friends(play)]) or "nobody"
            case "killed" | "hospitalized":
                lost = [
                    c for c in play.state.pack if (c.dead if name == "killed" else c.in_hospital)
                ]
                return listed([child.name for child in lost]) or "nobody"
            case "paper":
                held = play.state.bundles
                return new_paris().papers[held[-1].paper].name if held else "the paper"
            case "stolen":
                return theft.in_words(play, play.state.thefts) or "nothing"
        return ""
