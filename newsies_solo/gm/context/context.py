"""What every procedure is handed: the state, the scenario, the dice and the wiring."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import takewhile
from typing import Protocol

from newsies_solo.gm.context.allowance import Allowance
from newsies_solo.gm.context.sieve import Sieve
from newsies_solo.gm.context.tables import Wiring
from newsies_solo.gm.model.events import DayBegan, Event, Happened, Incident, Narrated, TableRolled
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.model.life import Passage
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.mystery import Case
from newsies_solo.gm.model.person import Person, cast_member
from newsies_solo.gm.model.state import Frame, Progress, State
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import Dice, Pool, Roll
from newsies_solo.rules.lodge import BREAKFAST_TIME
from newsies_solo.rules.money import Currency
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.declarations import After, Deadline, Place
from newsies_solo.scenario.format.parts import AlmanacDay
from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.language.conditions import Condition, Expression
from newsies_solo.scenario.language.dice_terms import DiceTerm
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.scenario.language.styled import one_paragraph, unstyled
from newsies_solo.scenario.language.text import Scope, Text
from newsies_solo.scenario.loading.library import Library
from newsies_solo.world.models import Good, World

_AGAINST_THE_PACK = (Role.FOE, Role.STRAY)
_subject = lru_cache(maxsize=256)(Subject)
"""The same few are spoken of again and again."""
Dated = tuple[str, Deadline, datetime | None]
"""A deadline with its id, and its time if it has one."""


class Readers(Scope, Protocol):
    """What the names in a scenario stand for. gm/facts has the one that is handed in."""

    def fits(self, condition: Condition | None, candidate: Person) -> bool:
        """Whether a role's condition, or a check's `who`, holds of this person."""

    def person(self, name: str) -> Person | None: ...

    def value(self, expression: Expression, thrown: Mapping[DiceTerm, int]) -> int:
        """`thrown` has what each of its dice came to."""


class Context:
    def __init__(
        self,
        scenario: Scenario,
        state: State,
        dice: Dice,
        library: Library,
        wiring: Wiring[Context],
        readers_for: Callable[[Context], Readers],
    ) -> None:
        self.state, self.dice, self.library, self.wiring = state, dice, library, wiring
        self._outermost, self._readers_for = scenario, readers_for
        self.events: list[Event] = []
        self.tell: Callable[[Event], None] = self.events.append
        self.slips: list[str] = []
        """Placeholders that spoke of somebody who was not there."""

        # No save holds what follows, so none of it may bear on the state after a checkpoint.
        self.allowance = Allowance(state.clock)
        self.last_choice = ""
        """The label that the player picked, for as long as what happens follows from it."""
        self.telling = 0
        """How often the text in hand has been told, which picks among its wordings."""
        self.by_luck = False
        """The beat in hand was bought with chits."""
        self.made_easy = False
        """Its target was lowered for a chit."""
        self.unattended = False
        """A routine is running, so no roll waits for the player."""
        self.untold: Passage | None = None
        """The same days, in which everyday money is only added up."""
        self.newsworthy = False
        """What happens is an author's doing, and is told though a routine is running."""
        self.stops_needlessly = False
        """For favors that can hardly help, as the game that wrote an older save did."""
        self.held_back: Collection[str] = ()
        """Deadlines that were not due when the step in hand was saved, and so wait for its end."""
        self.broke_in: dict[str, None] = {}
        """The deadlines that have come due since the game was opened, in order."""
        self.only_looking = False
        self.candidate: Person | None = None
        """The one of whom a role's condition, or a check's `who`, is being asked."""
        self.right_answers: list[str] = []
        """To the riddle that is being asked. They are kept out of its prompt."""
        self.news: tuple[date, Modifier] | None = None
        """Kept for `trade`."""
        self.laid_out: object = None
        """Kept for `battlefield`."""
        self.turn_to_the_top()

    def supposing(self, state: State) -> Context:
        """For a look at the same game in another state."""
        other = Context(
            self._outermost, state, self.dice, self.library, self.wiring, self._readers_for
        )
        other.only_looking = True
        return other

    def turn_to_the_top(self) -> None:
        """From now on, names mean what they do in the scenario on top of the stack."""
        self.scenario: Scenario = self.scenario_named(self.frame.scenario)
        self.progress: Progress = self.state.progress[self.scenario.id]
        self.mode: Mode = self._mode()
        self.case: Case = self.progress.case
        self.world: World = self.scenario.world
        self.money: Currency = self.world.look.money
        """Words a sum."""
        self.facts: Readers = self._readers_for(self)
        self.holds = self.facts.holds
        self.look_over_the_goods()
        self._strangers: dict[str, Person] = {}
        self.deadline_sieve = Sieve(self.scenario, self.scenario.deadlines, self.holds)
        self.circumstance_sieve = Sieve(self.scenario, self.scenario.circumstances, self.holds)
        self.look_over_the_deadlines()

    def look_over_the_deadlines(self) -> None:
        """A threat counts once it is made. None of the city's fires in an adventure's free time."""
        threats = self.case.threats
        due = {name: threat.due for name, threat in threats.items()}
        self.deadlines: dict[str, Dated] = {
            name: (name, deadline, due.get(name) or self._time_of(deadline))
            for name, deadline in self.scenario.deadlines.items()
            if self.mode is not Mode.FREE_TIME
            and (name in threats or not deadline.held_by)
            and (not deadline.after or self._is_counting(name, deadline.after))
        }
        self.clock_stoppers = [
            (name, at)
            for name, one, at in self.deadlines.values()
            if at and not (one.after and self.scenario.is_a_life)
        ]
        """In a life, one with `after` waits for a pause, and so spoils no night or day's work."""
        self.deadlines_today: tuple[date, list[Dated]] | None = None
        """Kept for `deadlines`, until the next beat."""

    def _time_of(self, deadline: Deadline) -> datetime | None:
        if after := deadline.after:
            day = self.progress.last_entered[after.scene] + timedelta(after.days)
            return datetime.combine(day, BREAKFAST_TIME)
        return deadline.at and self.dated(deadline.at)

    def _is_counting(self, name: str, after: After) -> bool:
        began, fired = self.progress.last_entered.get(after.scene), self.progress.fired_on.get(name)
        return began is not None and (fired is None or fired < began + timedelta(after.days))

    def look_over_the_goods(self) -> None:
        """`goods` is all that the pack may hold here, whichever story it came from."""
        brought = {item: souvenir.good for item, souvenir in self.state.souvenirs.items()}
        self.goods: dict[str, Good] = brought | self.scenario.every_good

    def scenario_named(self, name: str) -> Scenario:
        """The one that the game began with, or one from the library."""
        return self._outermost if name == self._outermost.id else self.library.scenario(name)

    def push(self, frame: Frame) -> None:
        if len(self.state.stack) >= limits.CALL_DEPTH:
            raise StoryError(f"Scenes call each other more than {limits.CALL_DEPTH} deep.")
        self.state.stack.append(frame)

    @property
    def depth(self) -> int:
        """How many scenes of this scenario lie on top of the stack."""
        return len(
            list(takewhile(lambda one: one.scenario == self.scenario.id, self.state.stack[::-1]))
        )

    def _mode(self) -> Mode:
        if self.state.free_until:
            return Mode.FREE_TIME
        return Mode.LIFE if self.scenario.is_a_life else Mode.ADVENTURE

    def dated(self, moment: datetime) -> datetime:
        """An adventure that is begun on another day takes its dates along. A life keeps its own."""
        if self.scenario.is_a_life:
            return moment
        return moment + (self.progress.began - self.scenario.manifest.start.at.date())

    @property
    def frame(self) -> Frame:
        return self.state.stack[-1]

    @property
    def scene(self) -> Scene:
        return self.scenario.scenes[self.state.stack[-1].scene]

    @property
    def place(self) -> Place:
        return self.scenario.locations[self.state.place]

    @property
    def hero(self) -> Person:
        lead = self.state.lead
        for child in self.state.pack:
            if child.id == lead:
                return child
        return self.state.pack[0]

    @property
    def actor(self) -> Person:
        name = self.state.actor
        if name in self.scenario.cast:
            return self.character(name)
        return self.find(name) or self.hero

    @property
    def children(self) -> list[Person]:
        """Those who are here, awake or not, with the one who leads first."""
        lead = self.state.lead
        here = [child for child in self.state.pack if not (child.apart or child.gone)]
        if here and here[0].id != lead:
            here.sort(key=lambda child: child.id != lead)
        return here

    @property
    def able_children(self) -> list[Person]:
        return [child for child in self.children if not child.condition.helpless]

    @property
    def companions(self) -> list[Person]:
        if not (names := self.progress.companions):
            return []
        met = [self.progress.cast[name] for name in names]
        return [person for person in met if not person.apart and not person.gone]

    @property
    def party(self) -> list[Person]:
        return self.children + self.companions

    @property
    def elsewhere(self) -> list[Person]:
        """The rest of a pack that has split, and of those who go with it."""
        companions = [self.progress.cast[name] for name in self.progress.companions]
        return [one for one in (*self.state.pack, *companions) if one.apart and not one.gone]

    def find(self, person_id: str) -> Person | None:
        """Anybody who is in the state, by id."""
        for child in self.state.pack:
            if child.id == person_id:
                return child
        extras = self.state.fight.extras if self.state.fight else {}
        return self.progress.cast.get(person_id) or extras.get(person_id)

    def character(self, name: str) -> Person:
        """One of the cast, or a stock character, to look at. Looking leaves the state alone."""
        if name in self.progress.recruited and (child := self.find(self.progress.recruited[name])):
            return child
        person = self.progress.cast.get(name) or self._strangers.get(name)
        if person is None:
            person = self._strangers[name] = cast_member(self.scenario, name)
        return person

    def meet(self, name: str) -> Person:
        """One of the cast, to change."""
        person = self.character(name)
        return person if person.is_player else self.progress.cast.setdefault(name, person)

    def meet_if_cast(self, person: Person) -> Person:
        """Anybody, to change."""
        return self.meet(person.id) if person.id in self.scenario.cast else person

    @contextmanager
    def considering(self, candidate: Person | None) -> Iterator[None]:
        """Meanwhile, a person's facts that stand bare are this one's."""
        before, self.candidate = self.candidate, candidate
        try:
            yield
        finally:
            self.candidate = before

    def subject(self, person: Person) -> Subject:
        fight, foe = self.state.fight, False
        for stance in fight.stances if fight else ():
            if stance.id == person.id:
                foe = stance.role in _AGAINST_THE_PACK
        return _subject(person.name, person.pronouns, person.id == self.state.lead, foe=foe)

    def called(self, person: Person) -> str:
        return "you" if person.id == self.state.lead else person.name

    def is_everybody(self, people: Sequence[Person], *, with_companions: bool = False) -> bool:
        """Whether they can be called 'you all'. Companions may be left out, unless asked for."""
        if len(people) < 2:
            return False
        named = {person.id for person in people}
        pack = {child.id for child in self.state.pack if not child.gone}
        if named == pack | {one.id for one in self.companions}:
            return self.state.lead in named
        return named == pack and not with_companions

    def note(
        self,
        incident: Incident,
        who: Person | Iterable[Person] = (),
        whom: Person | None = None,
        thing: str = "",
        *,
        daily: bool = False,
        wordings: tuple[str, ...] = (),
    ) -> None:
        people = (who,) if isinstance(who, Person) else tuple(who)
        subjects = tuple(map(self.subject, people))
        if not self.unattended:
            self.allowance.write(thing + "".join([one.name for one in people]))
        other = self.subject(whom) if whom else None
        everybody = self.is_everybody(people, with_companions=True)
        turn = self.state.today.toordinal() if daily else None
        self.tell(Happened(incident, subjects, other, thing, everybody, turn, wordings))

    @property
    def almanac_today(self) -> AlmanacDay | None:
        """None if the story leaves today's weather to the dice."""
        days = self.scenario.manifest.almanac
        passed = (self.state.today - self.progress.began).days
        return days[passed] if 0 <= passed < len(days) else None

    def tell_the_day(self, *, first: bool = False) -> None:
        sky, written = self.state.sky, self.almanac_today
        wordings = self.world.weather[sky]
        if self.mode is Mode.LIFE:
            wordings = self.world.weather_by_month.get((self.state.today.month, sky), wordings)
        # A life may enter the story on a day whose weather is settled already.
        if written and written.text and written.weather is sky:
            wordings = (written.text,)
        self.tell(DayBegan(self.state.clock, sky, wordings, first))

    def slip(self, name: str) -> None:
        """The text has spoken of somebody who is not there."""
        self.slips.append(f"{self.frame.scene}: {{{name}}}")

    def words(self, text: Text | None) -> str:
        if text is None:
            return ""
        if self.only_looking:
            # A look at the notebook must not fail, whatever an author has put in it.
            self.allowance = Allowance(self.state.clock)
        try:
            words = text.fixed or text.render(self.facts, self.state.seed + self.telling)
            return self.allowance.write(words)
        except StoryError as error:
            if self.only_looking:
                return str(error)
            raise

    def line(self, text: Text | None) -> str:
        """The same, as one paragraph."""
        if text is None:
            return ""
        if text.fixed_line and not self.only_looking:
            return self.allowance.write(text.fixed_line)
        words = self.words(text)
        return one_paragraph(words) if "\n" in words else words

    def narrate(self, text: Text | None) -> None:
        if words := self.words(text):
            self.tell(Narrated(words))

    def next_key(self, path: str) -> str:
        """Names the dice for this part of the story, and how often it has been rolled before."""
        count = self.progress.rolls[path] = self.progress.rolls.get(path, 0) + 1
        return f"story/{path}/{count}"

    def show_roll(
        self, purpose: str, roll: Roll, result: object, *, secret: bool = False, whole: bool = False
    ) -> None:
        """Unless it is shown `whole`, it folds away, so what it causes must be told as well."""
        self.tell(TableRolled(purpose, roll, str(result), secret, folded=not whole))

    def roll(self, pool: Pool, key: str) -> Roll:
        return self.dice.roll(pool, key)

    def item_name(self, item: str) -> str:
        """As far as the pack knows."""
        own, good = self.scenario.items.get(item), self.goods.get(item)
        if own and own.unknown and (vague := self.line(own.unknown)):
            return unstyled(vague)
        return good.name if good else bare(item).replace("_", " ")
