"""A round of a fight: who strikes when, what a blow does, and every way that it can come out."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.dice import FACES
from newsies_solo.rules.nachtberg.arms import Method
from newsies_solo.rules.nachtberg.dossier import Dossier
from newsies_solo.rules.nachtberg.rolls import TARGET

MOST_AT_ONCE = 3

Healths = tuple[int, ...]
"""Everybody's, by their places in the fight."""


class Assault(NamedTuple):
    """An attack that is meant. It falls on the first of `targets` who is still standing."""

    who: int
    method: Method
    targets: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()


class Strike(NamedTuple):
    """An assault that has found its target."""

    assault: Assault
    whom: int
    target: Dossier

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        rating = Modifier("rating", self.assault.method.rating)
        every = (rating, Modifier("difficulty", -self.target.difficulty), *self.assault.modifiers)
        return tuple(one for one in every if one.amount)

    def hits(self, die: int) -> bool:
        return die + bonus_of(self.modifiers) >= TARGET

    def damage(self, die: int) -> int:
        """The points over 4, plus the weapon's bonus on any hit."""
        if not (self.hits(die) and can_wound(self.assault.method, self.target)):
            return 0
        return die + bonus_of(self.modifiers) - TARGET + self.assault.method.bonus


def can_wound(method: Method, target: Dossier) -> bool:
    return method.silver or not target.silver_only


def numbers(party: int, foes: int) -> Modifier:
    """On the party's blows in a melee."""
    return Modifier("outnumbered", -1) if foes > party else Modifier("numbers", int(party > foes))


def at_once(foes: int) -> Modifier:
    """On each blow of one who strikes at several."""
    return Modifier(f"{foes} at once", -foes if foes > 1 else 0)


def in_order(assaults: Iterable[Assault]) -> list[list[Assault]]:
    """By rating, the highest first. Those in one list strike at the same moment."""
    ordered = sorted(assaults, key=lambda assault: -assault.method.rating)
    return [list(equal) for _, equal in groupby(ordered, lambda assault: assault.method.rating)]


def strikes(
    moment: Iterable[Assault], healths: Healths, everybody: Sequence[Dossier]
) -> list[Strike]:
    """All of them land, even that of somebody who falls to another of them."""
    return [
        Strike(assault, standing[0], everybody[standing[0]])
        for assault in moment
        if healths[assault.who] and (standing := [one for one in assault.targets if healths[one]])
    ]


def after(healths: Healths, whom: int, damage: int) -> Healths:
    return (*healths[:whom], max(0, healths[whom] - damage), *healths[whom + 1 :])


def fought(
    assaults: Iterable[Assault],
    healths: Healths,
    everybody: Sequence[Dossier],
    die_for: Callable[[Strike], int],
) -> Healths:
    for moment in in_order(assaults):
        for strike in strikes(moment, healths, everybody):
            healths = after(healths, strike.whom, strike.damage(die_for(strike)))
    return healths


def forecast(
    assaults: Iterable[Assault], healths: Healths, everybody: Sequence[Dossier]
) -> Counter[Healths]:
    """Every way that the round can end, by how many throws of the dice lead to it."""
    ends = Counter({healths: 1})
    for moment in in_order(assaults):
        # Those in which the same blows are struck are followed together.
        alike: dict[tuple[bool, ...], Counter[Healths]] = {}
        for before, ways in ends.items():
            alike.setdefault(tuple(map(bool, before)), Counter())[before] = ways
        ends = Counter()
        for group in alike.values():
            struck = strikes(moment, next(iter(group)), everybody)
            unrolled = len(FACES) ** (len(moment) - len(struck))
            ends.update({end: ways * unrolled for end, ways in _suffered(group, struck).items()})
    return ends


def _suffered(ends: Counter[Healths], struck: Iterable[Strike]) -> Counter[Healths]:
    for strike in struck:
        damages, before, ends = Counter(map(strike.damage, FACES)), ends, Counter()
        for healths, ways in before.items():
            for damage, faces in damages.items():
                ends[after(healths, strike.whom, damage)] += ways * faces
    return ends


def likelihood(ends: Mapping[Healths, int], holds: Callable[[Healths], bool]) -> Fraction:
    return Fraction(sum(ways for end, ways in ends.items() if holds(end)), sum(ends.values()))
