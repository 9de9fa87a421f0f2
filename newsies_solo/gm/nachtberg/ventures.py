"""One person's try at something: the figures that go into it, and its die."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from newsies_solo.gm.checks import near_misses
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.model.events import DieRolled, Throw
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Promise, Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure
from newsies_solo.gm.nachtberg import bennies
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.nachtberg.dossier import Competence
from newsies_solo.rules.nachtberg.rolls import TARGET, odds_with, succeeds
from newsies_solo.rules.nachtberg.skills import Aptitude
from newsies_solo.rules.odds import Odds
from newsies_solo.scenario.format.beats import Beat


class Venture(NamedTuple):
    person: Person
    way: Competence
    difficulty: int
    helps: tuple[Modifier, ...] = ()
    """A background, and the author's modifiers."""

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        own = Modifier("rating", self.way.level), Modifier("difficulty", -self.difficulty)
        return tuple(one for one in (*own, *self.helps) if one.amount)

    @property
    def bonus(self) -> int:
        return bonus_of(self.modifiers)

    @property
    def odds(self) -> Odds:
        return odds_with(self.bonus)


class Tried(NamedTuple):
    rolled: DieRolled
    near_miss: int | None = None


def open_to(
    person: Person,
    skills: Iterable[Aptitude],
    specialities: Collection[str],
    difficulty: int,
    helps: tuple[Modifier, ...] = (),
) -> list[Venture]:
    ways = person.dossier.ways(skills, specialities)
    return [Venture(person, way, difficulty, helps) for way in ways]


def best(ventures: Iterable[Venture]) -> Venture:
    return max(ventures, key=lambda one: one.bonus)


def throw(
    context: Context, person: Person, label: str, modifiers: tuple[Modifier, ...], key: str
) -> Procedure[DieRolled]:
    """The caller tells it."""
    die = yield from roll_for(context, person, ONE_DIE, key, label)
    thrown = Throw(context.subject(person), label, die, modifiers)
    return DieRolled(thrown, TARGET, succeeds(die.total, bonus_of(modifiers)))


def _prices(context: Context, beat: Beat, person: Person, missed_by: int) -> tuple[Option, ...]:
    offers = near_misses.offers_within(context, beat, person, lambda within: missed_by <= within)
    return tuple(offers)


def roll(
    context: Context,
    venture: Venture,
    key: str,
    *,
    promise: Promise | None = None,
    stake: str = "",
    beat: Beat | None = None,
    path: str = "",
) -> Procedure[Tried]:
    """A failure may be rolled again once, for a benny, or mended by one of the beat's prices."""
    person, label = venture.person, venture.way.label
    for attempt in ("first", "again"):
        rolled = yield from throw(context, person, label, venture.modifiers, f"{key}/{attempt}")
        context.tell(rolled)
        if promise:
            context.tell(Settled(promise, rolled.passed))
        if rolled.passed:
            break
        prices = _prices(context, beat, person, TARGET - rolled.throw.total) if beat else ()
        again = attempt == "first" and person.bennies and venture.odds.passing
        if not (again or prices):
            break
        odds = venture.odds if again else None
        answer = yield bennies.offer(context, person, odds, stake=stake, others=prices, about=path)
        if answer == KEEP:
            break
        if answer != bennies.REROLL:
            return Tried(rolled, int(OptionId.parse(answer).argument))
        bennies.spend(context, person)
        promise = NachtbergPromise.BENNY
    return Tried(rolled)
