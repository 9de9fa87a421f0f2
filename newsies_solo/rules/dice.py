"""The four kinds of dice, pools of them, and rolls (1.2)."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import groupby
from random import Random
from typing import NamedTuple, Protocol

MAX_DICE = 40
MAX_SIDES = 1_000
FACES = range(1, 7)


class Die(IntEnum):
    """Every die has six faces. Its kind says how a face is read."""

    FOOL = 0
    WEAK = 1
    NORMAL = 2
    SWELL = 3

    def read(self, face: int) -> int:
        return _READINGS[self][face - 1]

    def shifted(self, steps: int) -> "Die":
        """Upgraded or downgraded; the ends stay put (3.2.1)."""
        return Die(max(Die.FOOL, min(Die.SWELL, self + steps)))


_READINGS = (
    (1, 2, 3, 4, 4, 4),
    (1, 2, 3, 4, 5, 5),
    (1, 2, 3, 4, 5, 6),
    (6, 6, 3, 4, 5, 6),
)
_SUFFIXES = {Die.FOOL: "fd", Die.WEAK: "wd", Die.NORMAL: "d", Die.SWELL: "sd"}
_BY_SUFFIX = {suffix: die for die, suffix in _SUFFIXES.items()} | {"nd": Die.NORMAL}
_TERM = re.compile(r"[\s+,]*([0-9]{1,6})\s*([fwns]?d)(?![a-z0-9])\s*")


class Pool(tuple[Die, ...]):
    """Dice that are rolled together, written like 2wd+1d."""

    __slots__ = ()

    def shifted(self, steps: int) -> "Pool":
        return Pool(die.shifted(steps) for die in self)

    def __str__(self) -> str:
        return "+".join(f"{len(list(run))}{_SUFFIXES[die]}" for die, run in groupby(self)) or "-"


@lru_cache(maxsize=1024)
def parse_pool(text: str) -> Pool:
    """Read '2wd+1d' or, as the book prints it, '2 wd, 1 d'."""
    dice: list[Die] = []
    lowered, position = text.lower(), 0
    while term := _TERM.match(lowered, position):
        if len(dice) + int(term[1]) > MAX_DICE:
            raise ValueError(f"A pool holds at most {MAX_DICE} dice.")
        dice += [_BY_SUFFIX[term[2]]] * int(term[1])
        position = term.end()
    if position < len(lowered) or not dice:
        raise ValueError(f"{text[:40]!r} is not a pool of dice. Write it like 3wd or 2wd+1d.")
    return Pool(dice)


ONE_DIE = parse_pool("1d")
TWO_DICE = parse_pool("2d")
THREE_DICE = parse_pool("3d")
SIX_DICE = parse_pool("6d")


class Tally(NamedTuple):
    """All that the rules need to know about some rolled dice (3.2.3, 3.2.4)."""

    total: int
    all_ones: bool
    all_sixes: bool

    def joined(self, other: "Tally") -> "Tally":
        return Tally(
            self.total + other.total,
            self.all_ones and other.all_ones,
            self.all_sixes and other.all_sixes,
        )


NO_DICE = Tally(0, True, True)


class Roll(NamedTuple):
    """A pool and the faces that it landed on."""

    pool: Pool
    faces: tuple[int, ...]

    @property
    def readings(self) -> list[int]:
        return [_READINGS[die][face - 1] for die, face in zip(self.pool, self.faces, strict=True)]

    @property
    def total(self) -> int:
        return _tally(self).total

    @property
    def tally(self) -> Tally:
        return _tally(self)

    @property
    def lot(self) -> int:
        """The faces as one number from 0 up, each as likely as the next."""
        return sum((face - 1) * 6**place for place, face in enumerate(reversed(self.faces)))

    def only(self, places: Iterable[int]) -> "Roll":
        chosen = list(places)
        return Roll(Pool([self.pool[i] for i in chosen]), tuple([self.faces[i] for i in chosen]))

    def replaced(self, places: Iterable[int], new: "Roll") -> "Roll":
        faces = list(self.faces)
        for place, face in zip(places, new.faces, strict=True):
            faces[place] = face
        return Roll(self.pool, tuple(faces))

    def joined(self, other: "Roll") -> "Roll":
        return Roll(Pool((*self.pool, *other.pool)), self.faces + other.faces)


@lru_cache(maxsize=1 << 15)
def _tally(roll: Roll) -> Tally:
    """Ones are judged as read, so a swell die is never one; sixes as they landed."""
    total, count = sum(roll.readings), len(roll.faces)
    return Tally(total, total == count, sum(roll.faces) == 6 * count)


class Dice(Protocol):
    """Where faces come from. The key names what the roll is for."""

    def roll(self, pool: Pool, key: str) -> Roll: ...


_FOR_ONE_OF_MANY_SIDES = parse_pool("18d")


def many_sided(dice: Dice, count: int, sides: int, key: str) -> int:
    """The total of dice like 2d20. Each is read off so many of ours that no face is favored."""
    lots = len(FACES) ** len(_FOR_ONE_OF_MANY_SIDES)
    rolls = (dice.roll(_FOR_ONE_OF_MANY_SIDES, f"{key}/{number}") for number in range(count))
    return sum(roll.lot * sides // int(lots) + 1 for roll in rolls)


class KeyedDice:
    """Dice whose faces depend only on the seed and the key, so no detour can re-roll them."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._stream = Random(0)

    def roll(self, pool: Pool, key: str) -> Roll:
        if not pool:
            return Roll(pool, ())
        self._stream.seed(f"{self._seed}/{key}")
        # random() is the one method whose sequence Python keeps from version to version.
        draw = self._stream.random
        return Roll(pool, tuple([int(draw() * 6) + 1 for _ in pool]))
