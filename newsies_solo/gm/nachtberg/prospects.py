"""The chance of winning a whole fight, found by following every way that it can go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.nachtberg.queries import steady
from newsies_solo.gm.nachtberg.standoff import Standoff
from newsies_solo.rules.nachtberg.combat import Healths, forecast
from newsies_solo.scenario.format.activities import Combat

_MOST_TO_FOLLOW = 10_000
"""Ends of rounds, for one menu. A crowd has more than a player should wait for."""


class _TooManyWays(Exception):
    pass


class CombatProspects:
    """After the order, the party goes for the weakest foe until the end, and spends no benny."""

    def __init__(self, context: Context, combat: Combat, foes: Sequence[Person]) -> None:
        self._context, self._combat, self._foes = context, combat, foes
        self._people = [*steady(context), *foes]
        self._known: dict[Healths, float] = {}
        """By everybody's health, once the sides have closed. It serves for the whole fight."""
        self._menu: Standoff | None = None
        self._followed = 0

    def of_winning(self, fight: Standoff, ends: Counter[Healths]) -> float | None:
        """Given how this round can end. None if there are too many ways to follow."""
        if fight is not self._menu:
            self._menu, self._followed = fight, 0
        try:
            return self._on_average(self._among_all(fight, ends))
        except _TooManyWays:
            return None

    def _among_all(self, fight: Standoff, ends: Counter[Healths]) -> dict[Healths, int]:
        """A standoff leaves out the fallen."""
        self._followed += len(ends)
        if self._followed > _MOST_TO_FOLLOW:
            raise _TooManyWays
        place_of = {id(one): place for place, one in enumerate(fight.people)}
        places = [place_of.get(id(one)) for one in self._people]
        return {
            tuple(0 if place is None else end[place] for place in places): ways
            for end, ways in ends.items()
        }

    def _on_average(self, ends: dict[Healths, int]) -> float:
        """With no end at all, neither side can harm the other, which is no victory."""
        won = 0.0
        for end, ways in ends.items():
            if end not in self._known:
                self._known[end] = self._from(end)
            won += ways * self._known[end]
        return min(1.0, won / sum(map(float, ends.values()))) if ends else 0.0

    def _from(self, healths: Healths) -> float:
        if not any(healths[-len(self._foes) :]):
            return 1.0
        if not any(healths[: -len(self._foes)]):
            return 0.0
        with self._supposing(healths):
            fight = Standoff(self._context, self._combat, self._foes, closed=True)
        plainly = fight.assaults(fight.plain_tactics)
        ends = forecast(plainly, fight.healths, fight.dossiers)
        del ends[fight.healths]  # A round in which nobody is hurt is only fought again.
        return self._on_average(self._among_all(fight, ends))

    @contextmanager
    def _supposing(self, healths: Healths) -> Iterator[None]:
        """Who holds the silver, and an author's `edge`, depend on who is hurt."""
        wounds = [one.wounds for one in self._people]
        for person, health in zip(self._people, healths, strict=True):
            person.wounds = person.dossier.full_health - health
        try:
            yield
        finally:
            for person, before in zip(self._people, wounds, strict=True):
                person.wounds = before
