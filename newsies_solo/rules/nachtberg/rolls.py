"""One die, plus a rating, less a difficulty: 4 or more succeeds."""

from collections.abc import Collection
from fractions import Fraction

from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import FACES
from newsies_solo.rules.nachtberg.dossier import Dossier
from newsies_solo.rules.nachtberg.skills import Aptitude, Calling
from newsies_solo.rules.odds import Odds, chance

TARGET = 4
COURAGE = ((Aptitude.WILL,), ("courage",))
"""The skill and the speciality that face a terror."""


def succeeds(die: int, bonus: int) -> bool:
    return die + bonus >= TARGET


def odds_with(bonus: int) -> Odds:
    return chance(Fraction(sum(succeeds(die, bonus) for die in FACES), len(FACES)))


def at_home(dossier: Dossier, worlds: Collection[Calling]) -> tuple[Modifier, ...]:
    """What a background adds to a roll about these worlds."""
    own = dossier.background
    return (Modifier(own.noun, 1),) if own and own in worlds else ()
