"""Dice as they stand in an expression: the book's `2d` and `1sd`, or `1d20`."""

import re
from dataclasses import dataclass

from newsies_solo.rules.dice import FACES, MAX_DICE, MAX_SIDES, Pool, parse_pool

_QUOTED_OR_DICE = re.compile(
    r"""(['"]).*?\1|(?<![\w.])(?P<count>[0-9]+) ?(?P<kind>[fwns]?d)(?P<sides>[0-9]*)(?!\w)""",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class DiceTerm:
    """Two that are written alike are still rolled apart. Only six-sided ones have a `pool`."""

    written: str
    count: int
    sides: int
    pool: Pool

    def __repr__(self) -> str:
        return self.written

    @property
    def reach(self) -> tuple[int, int]:
        """The least and the most that they can come to."""
        if not self.pool:
            return self.count, self.count * self.sides
        readings = [self.pool[0].read(face) for face in FACES]
        return self.count * min(readings), self.count * max(readings)


def _term(found: re.Match[str]) -> DiceTerm:
    written, count, sides = found[0], int(found["count"]), int(found["sides"] or len(FACES))
    if not 1 <= count <= MAX_DICE:
        raise ValueError(f"{written} cannot be rolled. Roll from 1 to {MAX_DICE} dice.")
    if not 2 <= sides <= MAX_SIDES:
        raise ValueError(f"{written} cannot be rolled. A die has from 2 to {MAX_SIDES:,} sides.")
    if sides == len(FACES):
        return DiceTerm(written, count, sides, parse_pool(f"{count}{found['kind']}"))
    if found["kind"].lower() != "d":
        raise ValueError(f"Only dice of six sides are swell, weak or fool. Write {count}d{sides}.")
    return DiceTerm(written, count, sides, Pool())


def without_dice(source: str) -> tuple[str, dict[str, DiceTerm]]:
    """With a name in place of each term, so that `ast` can read it. No id has capitals."""
    terms: dict[str, DiceTerm] = {}

    def named(found: re.Match[str]) -> str:
        if not found["count"]:
            return found[0]
        terms[name := f"DICE_{len(terms)}"] = _term(found)
        return name

    return _QUOTED_OR_DICE.sub(named, source), terms
