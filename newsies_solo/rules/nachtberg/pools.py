"""The variant with no dice, in which a skill's points are a pool that is spent."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from newsies_solo.rules.nachtberg.dossier import Competence


class Outlay(NamedTuple):
    points: int
    bennies: int = 0


def asked_for(difficulty: int) -> int:
    """Nothing for a plain task, 1 for a vampire's stare, 2 to survive the worst there is."""
    return (difficulty + 1) // 2


def price(asked: int, rating: Competence, bonus: int = 0) -> int:
    """A speciality saves a point, as does each +1 that a roll would have had."""
    return max(0, asked - bool(rating.speciality) - bonus)


def outlay(cost: int, left: int, bennies: int) -> Outlay | None:
    """Bennies make up what the pool lacks. None if even they cannot."""
    points = min(cost, left)
    return Outlay(points, cost - points) if cost - points <= bennies else None


def to_survive(difficulties: Iterable[int]) -> int:
    return asked_for(max(difficulties))


def to_win(difficulties: Collection[int]) -> int:
    """One plain foe costs nothing, and each further one a point."""
    return sum(difficulties) + len(difficulties) - 1
